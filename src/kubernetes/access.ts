// Which server a kubeconfig leads to, and as whom. The rules are those of client-go's tools/clientcmd.
import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { z } from 'zod'
import { fromBase64, toBase64 } from '../base/data.ts'
import { isFile, readText } from '../base/files.ts'
import { basicAuth, loginIn } from '../base/http.ts'
import { run, type Env } from '../base/process.ts'
import { parseFields } from '../base/yaml/parse.ts'
import type { Context } from '../settings/context.ts'
import { selectEntries, type KubeconfigEntry, type KubeOverrides } from './kubeconfig.ts'

const SERVICE_ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount'
const LOGIN_LIMIT_MS = 60_000

/** Go reads a null, and a field that is left out, as the empty value. */
const text = z
  .string()
  .nullish()
  .transform((value) => value ?? '')
const list = <T extends z.ZodType>(item: T) =>
  z
    .array(item)
    .nullish()
    .transform((value) => value ?? [])

const clusterSchema = z.object({
  server: text,
  'certificate-authority': text,
  'certificate-authority-data': text,
  'insecure-skip-tls-verify': z.boolean().nullish(),
  'tls-server-name': text,
  'proxy-url': text,
  extensions: list(z.object({ name: text, extension: z.unknown() })),
})
const execSchema = z.object({
  apiVersion: text,
  command: z.string(),
  args: list(z.string()),
  env: list(z.object({ name: text, value: text })),
  provideClusterInfo: z.boolean().nullish(),
})
const userSchema = z.object({
  token: text,
  tokenFile: text,
  username: text,
  password: text,
  'client-certificate': text,
  'client-certificate-data': text,
  'client-key': text,
  'client-key-data': text,
  as: text,
  'as-uid': text,
  'as-groups': list(z.string()),
  'as-user-extra': z.record(z.string(), z.array(z.string())).nullish(),
  'auth-provider': z.object({ name: text, config: z.object({ 'id-token': text }).nullish() }).nullish(),
  exec: execSchema.nullish(),
})
const credentialSchema = z.object({
  status: z.object({
    token: z.string().nullish(),
    clientCertificateData: z.string().nullish(),
    clientKeyData: z.string().nullish(),
    expirationTimestamp: z.coerce.date().nullish(),
  }),
})

type User = z.infer<typeof userSchema>

export type KubeContext = Pick<Context, 'env' | 'signal'> & { secrets: { add(secret: string): void } }

export interface Access {
  server: string
  /** The kubeconfig's own proxy, which wins over the environment's. */
  proxy: string
  tls: { ca?: string; cert?: string; key?: string; servername?: string; rejectUnauthorized: boolean }
  /** The value of the `Authorization` header. A token file is read each time, since it may be rotated. */
  authorization?: () => string
  /** The `Impersonate-*` headers. */
  impersonation: Record<string, string | string[]>
  /** Of a login, in milliseconds since 1970. */
  expires: number
}

/** Where an object goes that names no namespace. In a pod that is the pod's, whichever cluster is in use. */
export function findDefaultNamespace(overrides: KubeOverrides, env: Env): string {
  const ofContext = text.parse(selectEntries(overrides, env).context.fields?.namespace)
  return overrides.namespace || ofContext || readPod(env)?.namespace || 'default'
}

/** Rejects when the kubeconfig cannot be read, or its login fails. */
export async function readAccess(context: KubeContext, overrides: KubeOverrides): Promise<Access> {
  const { env } = context
  const entries = selectEntries(overrides, env)
  if (entries.brokenFile) throw new Error(`${entries.brokenFile} is not a kubeconfig`)
  if (entries.context.name && !entries.context.fields)
    throw new Error(`the kubeconfig has no context "${entries.context.name}"`)
  const cluster = parseEntry('cluster', entries.cluster, clusterSchema)
  const user = parseEntry('user', entries.user, userSchema)

  const pod = overrides.server || cluster.server ? undefined : readPod(env)
  const address = overrides.server || cluster.server || pod?.server || env.KUBERNETES_MASTER
  if (!address) throw new Error('no cluster is configured')
  const server = address.includes('://') ? address : `http://${address}`
  const login = loginIn(new URL(server))
  const plain: Access = {
    server,
    proxy: cluster['proxy-url'],
    tls: { rejectUnauthorized: true },
    authorization: login ? () => login : undefined,
    impersonation: impersonate(overrides, user),
    expires: Infinity,
  }
  // client-go sends none of the user's credentials over plain HTTP.
  if (!server.startsWith('https:')) return plain

  const caFile = overrides.caFile || pod?.caFile
  const trust =
    overrides.insecure || caFile
      ? { ca: caFile && readFileSync(caFile, 'utf8'), rejectUnauthorized: !overrides.insecure }
      : {
          ca: readPem(
            cluster['certificate-authority-data'],
            cluster['certificate-authority'],
            cluster.folder,
          ),
          rejectUnauthorized: !cluster['insecure-skip-tls-verify'],
        }
  const servername = overrides.tlsServerName || (overrides.server ? '' : cluster['tls-server-name'])
  const cert = readPem(user['client-certificate-data'], user['client-certificate'], user.folder)
  const key = readPem(user['client-key-data'], user['client-key'], user.folder)
  const access = { ...plain, tls: { ...trust, cert, key, servername: servername || undefined } }

  const tokenFile = user.tokenFile ? resolve(user.folder, user.tokenFile) : pod?.tokenFile
  const authorization = chooseAuthorization(overrides.token, tokenFile, user)
  if (authorization) return { ...access, authorization }
  // client-go runs the plugin only when nothing else identifies the user.
  if (cert || !user.exec) return access
  const { command } = user.exec
  const plugin = { ...user.exec, command: command.includes('/') ? resolve(user.folder, command) : command }
  const config = cluster.extensions.find(({ name }) => name === 'client.authentication.k8s.io/exec')
  return logIn(context, access, plugin, config?.extension)
}

/** The server of the cluster that the runner is a pod of. */
export function findPodServer({ KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port = '443' }: Env) {
  return host ? `https://${host.includes(':') ? `[${host}]` : host}:${port}` : ''
}

/** A runner inside a cluster needs no kubeconfig, since its pod has a service account. */
function readPod(env: Env) {
  const [server, tokenFile] = [findPodServer(env), join(SERVICE_ACCOUNT, 'token')]
  if (!server || !env.KUBERNETES_SERVICE_PORT || !isFile(tokenFile)) return undefined
  const namespace = env.POD_NAMESPACE || readText(join(SERVICE_ACCOUNT, 'namespace'))?.trim()
  return { server, namespace, caFile: join(SERVICE_ACCOUNT, 'ca.crt'), tokenFile }
}

/** Only the entries in use are parsed, so that an odd one for another cluster does no harm. */
function parseEntry<T>(kind: string, { name, fields = {}, folder }: KubeconfigEntry, schema: z.ZodType<T>) {
  const parsed = schema.safeParse(fields)
  if (!parsed.success) throw new Error(`the ${kind} "${name}" of the kubeconfig cannot be read`)
  return { ...parsed.data, folder }
}

function readPem(data: string, file: string, folder: string): string | undefined {
  if (data) return fromBase64(data)
  return file ? readFileSync(resolve(folder, file), 'utf8') : undefined
}

function chooseAuthorization(
  given: string | undefined,
  tokenFile: string | undefined,
  user: User,
): Access['authorization'] {
  if (given) return () => `Bearer ${given}`
  if (tokenFile && isFile(tokenFile)) return () => `Bearer ${readFileSync(tokenFile, 'utf8').trim()}`
  const provider = user['auth-provider']
  const token = user.token || provider?.config?.['id-token']
  if (token) return () => `Bearer ${token}`
  if (provider) throw new Error(`the kubeconfig logs in with the auth-provider ${provider.name}`)
  return user.username ? () => basicAuth(user.username, user.password) : undefined
}

function impersonate({ as, asGroups }: KubeOverrides, user: User): Access['impersonation'] {
  const [name, groups] = [as || user.as, asGroups?.length ? asGroups : user['as-groups']]
  if (!name) return {}
  const extras = Object.entries(user['as-user-extra'] ?? {}).map(([key, values]): [string, string[]] => [
    `impersonate-extra-${encodeURIComponent(key)}`,
    values,
  ])
  return {
    'impersonate-user': name,
    ...(groups.length > 0 && { 'impersonate-group': groups }),
    ...(user['as-uid'] && { 'impersonate-uid': user['as-uid'] }),
    ...Object.fromEntries(extras),
  }
}

/** Runs an exec plugin, by the protocol of client.authentication.k8s.io. */
async function logIn(
  { env, signal, secrets }: KubeContext,
  access: Access,
  exec: z.infer<typeof execSchema>,
  config: unknown,
): Promise<Access> {
  const { server, proxy, tls } = access
  const cluster = {
    server,
    'tls-server-name': tls.servername,
    'insecure-skip-tls-verify': !tls.rejectUnauthorized || undefined,
    'certificate-authority-data': tls.ca && toBase64(tls.ca),
    'proxy-url': proxy || undefined,
    config,
  }
  const spec = { interactive: false, ...(exec.provideClusterInfo && { cluster }) }
  const exit = await run(exec.command, exec.args, {
    env: {
      ...env,
      ...Object.fromEntries(exec.env.map(({ name, value }) => [name, value])),
      KUBERNETES_EXEC_INFO: JSON.stringify({ kind: 'ExecCredential', apiVersion: exec.apiVersion, spec }),
    },
    signal,
    timeoutMs: LOGIN_LIMIT_MS,
  })
  // What the plugin printed is left out of both errors, because it may be a credential.
  if (exit.code !== 0) throw new Error(`the login plugin ${exec.command} ended with exit code ${exit.code}`)
  const status = credentialSchema.safeParse(parseFields(exit.stdout)).data?.status
  if (!status?.token && !status?.clientKeyData)
    throw new Error(`the login plugin ${exec.command} printed no credential`)

  const { token, clientCertificateData, clientKeyData, expirationTimestamp } = status
  secrets.add(token ?? '')
  return {
    ...access,
    tls: { ...tls, cert: clientCertificateData || undefined, key: clientKeyData || undefined },
    authorization: token ? () => `Bearer ${token}` : access.authorization,
    expires: expirationTimestamp?.getTime() ?? Infinity,
  }
}
