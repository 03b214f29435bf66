// Completes the context of a run once its tools are there.
import { leaveDoubtsTo } from '../base/yaml/parse.ts'
import { helmYamlReader } from '../helm/read-yaml.ts'
import { SopsDecryptor } from '../helmfile/sops/decryptor.ts'
import type { ReportBuilder } from '../report/builder.ts'
import type { Context } from '../settings/context.ts'
import { fitHelmfileFlags } from '../settings/helmfile-flags.ts'
import { EVERY_ENVIRONMENT } from '../settings/inputs.ts'
import { listEnvironments } from '../stack/environments.ts'

export async function completeContext(
  equipped: Omit<Context, 'decryptor'>,
  builder: ReportBuilder,
): Promise<Context> {
  const { options, tools } = equipped
  const context = { ...equipped, decryptor: new SopsDecryptor() }
  leaveDoubtsTo(helmYamlReader(context))
  const fitted = { ...options, helmfileFlags: await fitHelmfileFlags(context) }
  if (!tools.helmfile || !options.environments.includes(EVERY_ENVIRONMENT))
    return { ...context, options: fitted }
  const { environments, unchecked } = await listEnvironments({ ...context, options: fitted })
  builder.environments = environments
  builder.add({ unchecked })
  return { ...context, options: { ...fitted, environments: [EVERY_ENVIRONMENT, ...environments] } }
}
