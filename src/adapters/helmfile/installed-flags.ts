// Holds `helmfile-flags` against the help of the helmfile that is installed, whichever version that is.
import type { Context } from '../../model/context.ts'
import type { HelmfileFlags } from '../../model/options.ts'
import { badInput } from '../../support/failure.ts'
import { run } from '../../support/process.ts'
import { didYouMean } from '../../support/words.ts'

/** Refuses a flag that it lacks, and sorts those that flags.ts does not list by the commands that have them. */
export async function fitHelmfileFlags({
  options,
  tools,
  env,
  signal,
}: Pick<Context, 'options' | 'tools' | 'env' | 'signal'>): Promise<HelmfileFlags> {
  const { unlisted = [], ...listed } = options.helmfileFlags
  const given = [...Object.values(listed).flat(), ...unlisted]
  const { helmfile } = tools
  if (!helmfile || given.length === 0) return listed
  const readFlags = async (command: string) => {
    const { stdout } = await run(helmfile.path, [command, '--help'], { env, signal, timeoutMs: 60_000 })
    const [own = [], global = []] = stdout
      .split('\nGlobal Flags:')
      .map((part): string[] => part.match(/(?<=^ {2}(?:-\w,| {3}) --)[\w-]+/gm) ?? [])
    return { own, global }
  }
  const [apply, template] = await Promise.all([
    readFlags('apply'),
    unlisted.length > 0 ? readFlags('template') : undefined,
  ])
  signal.throwIfAborted()

  const nameOf = (flag: string) => flag.slice(2).split('=')[0] ?? ''
  const known = [...apply.own, ...apply.global]
  const unknown = given.map(nameOf).find((name) => !known.includes(name))
  if (unknown)
    throw badInput(
      `helmfile-flags: --${unknown} is not a flag of helmfile apply in version ${helmfile.version}.${didYouMean(unknown, known)}`,
    )
  const among = (names: string[] = []) => unlisted.filter((flag) => names.includes(nameOf(flag)))
  const render = among(template?.own)
  return {
    load: [...listed.load, ...among(apply.global)],
    render: [...listed.render, ...render],
    apply: [...listed.apply, ...among(apply.own).filter((flag) => !render.includes(flag))],
  }
}
