// Brings helmfile's `helm secrets decrypt FILE` to the relay. helmfile first looks for a plugin of that name, and
// it asks for an environment's secrets before it applies --helm-binary (pkg/state/create.go, 1.1 to 1.7).
import { mkdirSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import type { Env } from '../../base/process.ts'
import { quoteForShell } from '../../base/words.ts'
import type { Call } from '../../helm/call.ts'
import type { Context } from '../../settings/context.ts'
import { listPlugins, pluginDirectories } from '../../tools/plugins.ts'

/** From version 4 on, helmfile says `decrypt` and takes the answer as it is. */
const MANIFEST = 'name: secrets\nversion: 4.0.0\ncommand: $HELM_PLUGIN_DIR/run\n'

export function findOwnPlugin(env: Env): { version: string | undefined } | undefined {
  return listPlugins(env).find(({ name }) => name === 'secrets')
}

/** The file that a call wants decrypted; nothing for any other call. */
export function fileToDecrypt({ command, operands }: Call): string | undefined {
  return command === 'secrets decrypt' || command === 'secrets view' ? operands[0] : undefined
}

/**
 * Writes a private plugin and a `helm` beside the relay, and gives the variables that make helmfile find them.
 * That `helm` hands every other call to the real one with the user's own plugins, so hooks notice nothing.
 */
export function interceptSecrets({ env, tools }: Pick<Context, 'tools' | 'env'>, relay: string): Env {
  const bin = join(dirname(relay), 'bin')
  const plugins = join(dirname(relay), 'plugins')
  const write = (folder: string, name: string, text: string) => {
    mkdirSync(folder, { recursive: true })
    writeFileSync(join(folder, name), text, { mode: 0o700 })
  }
  const [toRelay, toHelm] = [relay, tools.helm.path].map(quoteForShell)
  write(
    bin,
    'helm',
    `#!/bin/sh
case " $*" in *" secrets decrypt /"* | *" secrets view /"*)
  for last; do :; done
  [ "\${last#/}" = "$last" ] || exec ${toRelay ?? ''} secrets decrypt "$last" </dev/null
esac
HELM_PLUGINS=\${HELM_PLUGINS%${quoteForShell(delimiter + plugins)}}
exec ${toHelm ?? ''} "$@"
`,
  )
  const PATH = [bin, env.PATH].join(delimiter)
  if (findOwnPlugin(env)) return { PATH }

  write(join(plugins, 'secrets'), 'plugin.yaml', MANIFEST)
  // A state's `helmBinary` is not looked for on the PATH, and comes this way.
  write(join(plugins, 'secrets'), 'run', `#!/bin/sh\nexec ${toRelay ?? ''} secrets "$@" </dev/null\n`)
  return { PATH, HELM_PLUGINS: [...pluginDirectories(env), plugins].join(delimiter) }
}
