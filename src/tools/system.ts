// Programs that are installed already.
import { resolve } from 'node:path'
import semver from 'semver'
import which from 'which'
import { Failure } from '../base/failure.ts'
import { BRIEF_GO_PROGRAM, run, type Env } from '../base/process.ts'
import type { Host, Program } from './tools.ts'

const VERSION_ARGS = {
  helm: ['version', '--short'],
  helmfile: ['--version'],
  sops: ['--version'],
  kustomize: ['version'],
}

export function isOnPath(name: string, env: Env): boolean {
  return which.sync(name, { path: env[pathVariable(env)] ?? '', nothrow: true }) !== null
}

/** `input` is the input whose value is `system`. */
export function findOnPath(name: string, env: Env, input: string): string {
  const path = which.sync(name, { path: env[pathVariable(env)] ?? '', nothrow: true })
  if (path) return resolve(path)
  throw new Failure(
    'install-failed',
    `${input} is "system", but there is no ${name} on the PATH. Install it first, or leave ${input} out to have it downloaded.`,
  )
}

export async function systemProgram(name: keyof typeof VERSION_ARGS, host: Host): Promise<Program> {
  const path = findOnPath(name, host.env, `${name}-version`)
  const env = {
    ...BRIEF_GO_PROGRAM,
    ...host.env,
    HELMFILE_UPGRADE_NOTICE_DISABLED: '1',
    SOPS_DISABLE_VERSION_CHECK: '1',
  }
  const exit = await run(path, VERSION_ARGS[name], { env, signal: host.signal, timeoutMs: 60_000 })
  const version = exit.code === 0 ? versionIn(exit.stdout) : undefined
  if (version) return { path, version }
  const said = `${exit.stdout}${exit.stderr}`.trim().slice(0, 500) || `exit code ${exit.code}`
  throw new Failure('install-failed', `Cannot tell the version of ${path}: ${said}`)
}

export function versionIn(text: string): string | undefined {
  return semver.coerce(/(?<!\d)\d+\.\d\S*/.exec(text)?.[0], { includePrerelease: true })?.version
}

/** Windows spells it `Path`, and a copy of the environment is case-sensitive. */
export function pathVariable(env: Env): string {
  return 'PATH' in env || !('Path' in env) ? 'PATH' : 'Path'
}
