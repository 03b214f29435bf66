// The objects that the real cluster already has: `rehearse.objects` in the config.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { at, fieldsOf, isFields } from '../../base/data.ts'
import { badInput, Failure, messageOf, type Place } from '../../base/failure.ts'
import { parseBody, parseManifests, toManifests, type Manifest } from '../../base/manifest.ts'
import { placeInFile } from '../../base/yaml/outline.ts'
import { lineOfError, parseAll } from '../../base/yaml/parse.ts'
import type { ControlPlane } from '../../kubernetes/control-plane.ts'
import type { Context } from '../../settings/context.ts'
import { foundationsFirst, write } from './objects.ts'
import { faultsInReply } from './rejections.ts'

const MAX_FILE_MIB = 32
/** What `kubectl get -o yaml` prints, and a server refuses in a new object. */
const SERVER_FIELDS = ['resourceVersion', 'uid', 'managedFields']

export type Supplied = Manifest & { place: Place }

/** In the order in which they can be created. */
export function readSupplied({ config, root }: Pick<Context, 'config' | 'root'>): Supplied[] {
  const objects = config.rehearse.objects.flatMap((entry, index) => {
    try {
      const found = filesIn(resolve(config.file ? dirname(config.file) : root, entry)).flatMap(objectsIn)
      if (found.length === 0) throw new Error('it holds no object in a .yaml, .yml or .json file')
      return found
    } catch (error) {
      if (error instanceof Failure) throw error
      const reason = at(error, 'code') === 'ENOENT' ? 'there is no such file or folder' : messageOf(error)
      const place = config.file ? placeInFile(config.file, ['rehearse', 'objects', index]) : undefined
      throw badInput(`Cannot use "${entry}" of rehearse.objects: ${reason}.`, place)
    }
  })
  return foundationsFirst(objects)
}

export async function createSupplied(plane: ControlPlane, objects: Supplied[]): Promise<void> {
  // A cluster that has an object has its namespace.
  for (const name of new Set(objects.map((object) => object.namespace).filter(Boolean)))
    await plane.client.send({ method: 'POST', path: '/api/v1/namespaces', body: { metadata: { name } } })
  for (const object of objects) {
    const [fault] = faultsInReply(await write(plane, object, 'default', 'apply'), true)
    if (fault) throw badInput(`In rehearse.objects, ${fault.message}`, object.place)
  }
}

function filesIn(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path]
  return readdirSync(path, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() || /\.(ya?ml|json)$/.test(entry.name))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(path, entry.name)) : join(path, entry.name)))
    .sort()
}

function objectsIn(file: string): Supplied[] {
  const stats = statSync(file)
  if (!stats.isFile()) throw new Error(`${file} is not a file`)
  if (stats.size > MAX_FILE_MIB * 2 ** 20)
    throw badInput(`A file of rehearse.objects may be at most ${MAX_FILE_MIB} MiB.`, { file })

  const text = readFileSync(file, 'utf8').replace(/^\uFEFF|\r(?=\n)/g, '')
  let next = 1
  return text.split(/^---(?=\s|$)/m).flatMap((document) => {
    const lines = document.split('\n')
    const first = next
    next += lines.length - 1
    const refuse = (reason: string, line: number) =>
      badInput(`In rehearse.objects, ${reason}.`, { file, line })

    let content: unknown
    try {
      content = parseAll(document)[0]
    } catch (error) {
      // Later lines of the message quote the file, which may hold a Secret.
      const reason = messageOf(error)
        .replace(/\n[^]*/, '')
        .replace(/ \(\d+:\d+\)$/, '')
      throw refuse(`this is not valid YAML: ${reason}`, first + (lineOfError(error) ?? 1) - 1)
    }
    if (content === undefined || content === null) return []

    const line = first + lines.findIndex((each) => /^\s*[^\s#]/.test(each))
    const objects = parseManifests(document)
    if (!isFields(content) || objects.some(({ apiVersion, kind, name }) => !apiVersion || !kind || !name))
      throw refuse('each object needs apiVersion, kind and metadata.name', line)
    return objects.flatMap(asNew).map((object) => ({ ...object, place: { file, line } }))
  })
}

function asNew(object: Manifest): Manifest[] {
  const fields = Object.entries(fieldsOf(object.outline.metadata))
  const kept = fields.filter(([key]) => !SERVER_FIELDS.includes(key))
  if (kept.length === fields.length) return [object]
  return toManifests({ ...parseBody(object), metadata: Object.fromEntries(kept) })
}
