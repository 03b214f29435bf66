// Logs in with a kubeconfig's exec plugin, by the protocol of client.authentication.k8s.io.
import { z } from 'zod'
import type { Context } from '../../model/context.ts'
import { parseFields } from '../../yaml/parse.ts'
import { run } from '../../support/process.ts'
import type { Access } from './access.ts'

const LIMIT_MS = 60_000

const credentialSchema = z.object({
  status: z.object({
    token: z.string().nullish(),
    clientCertificateData: z.string().nullish(),
    clientKeyData: z.string().nullish(),
    expirationTimestamp: z.coerce.date().nullish(),
  }),
})

export interface Login extends Pick<Access, 'tls' | 'authorization'> {
  /** In milliseconds since 1970. */
  expires: number
}

export async function logIn(
  { env, signal, secrets }: Pick<Context, 'env' | 'signal' | 'secrets'>,
  { exec, tls, authorization, server, proxy }: Access,
): Promise<Login> {
  if (!exec) return { tls, authorization, expires: Infinity }
  const cluster = {
    server,
    'tls-server-name': tls.servername,
    'insecure-skip-tls-verify': !tls.rejectUnauthorized || undefined,
    'certificate-authority-data': tls.ca && Buffer.from(tls.ca).toString('base64'),
    'proxy-url': proxy || undefined,
    config: exec.config,
  }
  const spec = { interactive: false, ...(exec.provideClusterInfo && { cluster }) }
  const exit = await run(exec.command, exec.args, {
    env: {
      ...env,
      ...Object.fromEntries(exec.env.map(({ name, value }) => [name, value])),
      KUBERNETES_EXEC_INFO: JSON.stringify({ kind: 'ExecCredential', apiVersion: exec.apiVersion, spec }),
    },
    signal,
    timeoutMs: LIMIT_MS,
  })
  // What the plugin printed is left out of both errors, because it may be a credential.
  if (exit.code !== 0) throw new Error(`the login plugin ${exec.command} ended with exit code ${exit.code}`)
  const status = credentialSchema.safeParse(parseFields(exit.stdout)).data?.status
  if (!status?.token && !status?.clientKeyData)
    throw new Error(`the login plugin ${exec.command} printed no credential`)

  const { token, clientCertificateData, clientKeyData, expirationTimestamp } = status
  secrets.add(token ?? '')
  return {
    tls: { ...tls, cert: clientCertificateData || undefined, key: clientKeyData || undefined },
    authorization: token ? () => `Bearer ${token}` : undefined,
    expires: expirationTimestamp?.getTime() ?? Infinity,
  }
}
