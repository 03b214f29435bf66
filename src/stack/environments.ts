// What `environment: '*'` stands for.
import { relative } from 'node:path'
import { settle } from '../base/async.ts'
import { fieldsOf } from '../base/data.ts'
import type { Unchecked } from '../base/finding.ts'
import { settingsAt } from '../helmfile/states.ts'
import { readEveryState } from '../helmfile/trace.ts'
import type { Context } from '../settings/context.ts'
import { EVERY_ENVIRONMENT } from '../settings/inputs.ts'
import { listTargets } from './targets.ts'

/** A key such as `{{ .Environment.Name }}:`, which declares whatever environment is asked for. */
const ANY_NAME = /^[ "']*\{\{[-\s$]*\.Environment\.Name\b[^{}]*\}\}["']?:/m
/** A template can make up a new name from each one that it is asked for. */
const MAX_ROUNDS = 5

/**
 * Those that a state file or a base declares, and those that the input names besides. A template may declare an
 * environment, or include a file, only in some environments, so the files are read again in each that is found.
 */
export async function listEnvironments(
  context: Context,
): Promise<{ environments: string[]; unchecked: Unchecked[] }> {
  const { options, env, root } = context
  const found = new Set(options.environments.filter((name) => name !== EVERY_ENVIRONMENT))
  const read = new Set<string>()
  const open = new Set<string>()
  let unread = [...new Set(['default', ...found])]
  for (let round = 0; round < MAX_ROUNDS && unread.length > 0; round++) {
    for (const environment of unread) {
      read.add(environment)
      const targets = listTargets({ ...options, environments: [environment] }, env)
      const readers = await settle(targets.map((target) => readEveryState(context, target)))
      const states = readers.flatMap(({ states }) => states)
      for (const { part, value } of states.flatMap((state) => settingsAt(state, 'environments'))) {
        const takesAny = ANY_NAME.test(part.source)
        if (takesAny) open.add(relative(root, part.file))
        for (const name of Object.keys(fieldsOf(value)))
          // Of a part that helmfile did not get to render, only the names that are spelled out count.
          if (!/[{[]/.test(name) && !(takesAny && name === environment)) found.add(name)
      }
    }
    unread = [...found].filter((name) => !read.has(name))
  }

  const environments = found.size > 0 ? [...found] : ['default']
  return {
    environments,
    unchecked: [...open].map((file) => ({
      cause: `${file} declares whichever environment it is asked for, so * stands only for ${environments.join(', ')}. Name the others on further lines of environment.`,
    })),
  }
}
