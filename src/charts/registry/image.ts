// An image's reference, by the grammar of github.com/distribution/reference, which the kubelet parses it with.

export interface Image {
  /** `docker.io` when the reference names none. */
  registry: string
  repository: string
  /** The digest if there is one, since that wins; else the tag, or `latest`. */
  version: string
}

export interface ImageFault {
  /** It completes a sentence whose subject is the image, and holds none of its text. */
  problem: string
  /** The piece of the reference that is wrong. */
  part: string
}

export const DIGEST = /^(?:sha256:[\da-f]{64}|sha384:[\da-f]{96}|sha512:[\da-f]{128})$/
const MAX_NAME = 255
const MAX_TAG = 128

/** As it is written, valid or not. A colon before the last slash is a registry's port. */
export function splitImage(text: string): { name: string; tag?: string; digest?: string } {
  const [tagged, digest] = cut(text, text.indexOf('@'))
  const [name, tag] = cut(tagged, tagged.indexOf(':', tagged.lastIndexOf('/') + 1))
  return { name, tag, digest }
}

export function parseImage(text: string): Image | ImageFault {
  if (/\s/.test(text)) return { problem: 'holds white space', part: text.trim() }
  if (text.includes('://')) return { problem: 'starts with a scheme, as an address does', part: text }
  if (/^[a-f\d]{64}$/.test(text)) return { problem: 'is an image ID and has no name', part: text }

  const { name, tag, digest } = splitImage(text)
  const [first, rest] = cut(name, name.indexOf('/'))
  const hasRegistry = rest !== undefined && (/[.:A-Z]/.test(first) || first === 'localhost')
  const registry = hasRegistry && first !== 'index.docker.io' ? first : 'docker.io'
  const path = hasRegistry ? rest : name
  const repository = registry === 'docker.io' && !path.includes('/') ? `library/${path}` : path

  // What is no host name may still be the first part of a path.
  if (!isHost(registry) && !isPathPart(registry))
    return { problem: 'has a registry that is no host name', part: registry }
  if (/[A-Z]/.test(path)) return { problem: 'has capitals in its repository', part: path }
  if (!path.split('/').every(isPathPart))
    return { problem: 'has a character or separator that a repository may not have', part: path }
  if (repository.length > MAX_NAME)
    return { problem: `has a repository of more than ${MAX_NAME} characters`, part: path }
  const fault =
    (tag === undefined ? undefined : checkTag(name, tag)) ??
    (digest === undefined ? undefined : checkDigest(digest))
  return fault ?? { registry, repository, version: digest ?? tag ?? 'latest' }
}

function cut(text: string, index: number): [string, string | undefined] {
  return index < 0 ? [text, undefined] : [text.slice(0, index), text.slice(index + 1)]
}

function isHost(registry: string): boolean {
  const host = registry.replace(/:\d+$/, '')
  const isLabel = (label: string) => /^[a-z\d][a-z\d-]*$/i.test(label) && !label.endsWith('-')
  return /^\[[a-f\d:]+\]$/i.test(host) || host.split('.').every(isLabel)
}

function isPathPart(part: string): boolean {
  return part.split(/__|[._]|-+/).every((word) => /^[a-z\d]+$/.test(word))
}

function checkTag(name: string, tag: string): ImageFault | undefined {
  if (tag.startsWith('sha256:')) return { problem: 'has a digest in the place of its tag', part: tag }
  if (tag.includes(':')) return { problem: 'has two tags', part: `${name}:${tag.slice(0, tag.indexOf(':'))}` }
  if (tag.length > MAX_TAG) return { problem: `has a tag of more than ${MAX_TAG} characters`, part: tag }
  return /^\w[\w.-]*$/.test(tag)
    ? undefined
    : { problem: 'has a character that a tag may not have there', part: tag }
}

function checkDigest(digest: string): ImageFault | undefined {
  if (DIGEST.test(digest)) return undefined
  return {
    problem: 'has a digest that is not "sha256:" and 64 hexadecimal digits in lower case',
    part: digest,
  }
}
