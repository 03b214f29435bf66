// The version steps in the history of chart repositories, and each chart as it was then. It only reads the clones.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import semver from 'semver'
import { parseFields } from '../src/base/yaml/parse.ts'
import { CACHE, readMetadata } from './corpus-cache.js'

const SINCE = '2022-01-01'
const git = (clone, ...args) =>
  execFileSync('git', ['-C', clone, ...args], { maxBuffer: 2 ** 30, stdio: 'pipe' })

/** Each commit that changed the version of a chart in a folder such as `charts/name`. */
export function listSteps(clone) {
  const cached = join(CACHE, `steps-${git(clone, 'rev-parse', 'HEAD').toString().trim()}.json`)
  if (!existsSync(cached)) {
    const flags = ['--first-parent', '--no-renames', `--since=${SINCE}`, '--format=commit %H', '-p', '-U0']
    const log = git(clone, 'log', ...flags, '--', ':(glob)*/*/Chart.yaml').toString()
    const steps = log.split(/^commit /m).flatMap((text) =>
      text.split(/^diff --git a\//m).flatMap((diff) => {
        const [from, to] = ['-', '\\+'].map((sign) =>
          semver.valid(new RegExp(`^${sign}version: *["']?([^\\s"']+)`, 'm').exec(diff)?.[1]),
        )
        const path = dirname(diff.split(' ')[0])
        return from && to && semver.gt(to, from) ? { commit: text.slice(0, 40), path, from, to } : []
      }),
    )
    mkdirSync(CACHE, { recursive: true })
    writeFileSync(cached, JSON.stringify(steps))
  }
  return JSON.parse(readFileSync(cached, 'utf8')).map((step) => ({
    ...{ ...step, clone, name: basename(step.path) },
    size: semver.diff(step.from, step.to),
  }))
}

/** The same steps on every run: `each` of each size, after the first `skip`, and a chart only once for a size. */
export function pickSteps(steps, each, skip) {
  const hash = ({ commit, path }) => createHash('sha256').update(`${commit}${path}`).digest('hex')
  const shuffled = steps.map((step) => ({ ...step, hash: hash(step) }))
  shuffled.sort((a, b) => (a.hash < b.hash ? -1 : 1))
  return ['major', 'minor', 'patch'].flatMap((size) => {
    const byChart = Map.groupBy(
      shuffled.filter((step) => step.size === size),
      ({ name }) => name,
    )
    const inTurns = [...byChart.values()].flatMap((own) => own.map((step, turn) => ({ ...step, turn })))
    return inTurns.sort((a, b) => a.turn - b.turn).slice(skip, skip + each)
  })
}

/** The path of the chart in the cache, as it was before or after the step. `all` has its dependencies' versions. */
export function cacheSide(step, side, all) {
  const copy = join(CACHE, `${step.name}-${step.commit.slice(0, 8)}-${side}`, 'chart')
  if (!existsSync(copy)) {
    rmSync(`${copy}.part`, { recursive: true, force: true })
    assemble(step, side === 'before' ? `${step.commit}^` : step.commit, `${copy}.part`, all)
    renameSync(`${copy}.part`, copy)
  }
  return copy
}

/** A dependency is taken from the clones, in the version that the chart names, and is dropped if none has that. */
function assemble({ clone, path }, commit, copy, all) {
  mkdirSync(copy, { recursive: true })
  execFileSync('tar', ['-xC', copy], { input: git(clone, 'archive', `${commit}:${path}`) })
  const metadata = readMetadata(copy)
  const lock = join(copy, 'Chart.lock')
  const locked = existsSync(lock) ? parseFields(readFileSync(lock, 'utf8')).dependencies : []
  for (const name of ['requirements.yaml', 'requirements.lock', 'Chart.lock'])
    rmSync(join(copy, name), { force: true })
  const dependencies = (metadata.dependencies || []).flatMap((dependency) => {
    const inner = join(copy, 'charts', dependency.name)
    const { version } = locked?.find(({ name }) => name === dependency.name) ?? dependency
    const fitting = all.filter(({ name, to }) => name === dependency.name && to === version)
    const source = fitting.find((step) => step.clone === clone) ?? fitting[0]
    if (source && !existsSync(inner)) assemble(source, source.commit, inner, all)
    return existsSync(inner) ? { ...dependency, repository: '', version: readMetadata(inner).version } : []
  })
  writeFileSync(join(copy, 'Chart.yaml'), JSON.stringify({ ...metadata, dependencies, deprecated: false }))
}

/** The longest values file with which the repository tested the chart before the step, if it has one. */
export function readTestValues({ clone, commit, path, name }) {
  const places = [`${path}/ci/`, `.vib/${name}/runtime-parameters.yaml`]
  const [longest] = git(clone, 'ls-tree', '-l', `${commit}^`, '--', ...places)
    .toString()
    .split('\n')
    .map((line) => line.split(/\s+/))
    .filter(([, , , , file]) => file?.endsWith('.yaml'))
    .sort((a, b) => b[3] - a[3])
  return longest && parseFields(git(clone, 'cat-file', 'blob', longest[2]).toString())
}
