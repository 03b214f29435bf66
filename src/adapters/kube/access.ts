// Which server helm talks to, and as whom. The rules are those of client-go's tools/clientcmd.
import { readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, dirname, join, resolve } from 'node:path'
import { z } from 'zod'
import { parseFields } from '../../yaml/parse.ts'
import { isFile, readText } from '../../support/files.ts'
import type { Env } from '../../support/process.ts'
import { flagValue, parseFlags } from '../helm/call.ts'

const SERVICE_ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount'
const GO_TRUE = /^(1|t|true)$/i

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
const contextSchema = z.object({ cluster: text, user: text, namespace: text })
// Only the entries in use are parsed further, so that an odd one for another cluster does no harm.
const entries = list(z.looseObject({ name: z.coerce.string() }))
const fileSchema = z.object({ 'current-context': text, clusters: entries, users: entries, contexts: entries })

export type ExecPlugin = z.infer<typeof execSchema>

export interface Access {
  server: string
  /** Where a release goes that names no namespace. */
  namespace: string
  /** The kubeconfig's own proxy, which wins over the environment's. */
  proxy: string
  tls: { ca?: string; cert?: string; key?: string; servername?: string; rejectUnauthorized: boolean }
  /** The value of the `Authorization` header. A token file is read each time, since it may be rotated. */
  authorization?: () => string
  /** Present only when nothing else identifies the user, for otherwise client-go does not run it. */
  exec?: ExecPlugin & { config?: unknown }
  /** The `Impersonate-*` headers. */
  impersonation: Record<string, string | string[]>
}

/** Throws when the kubeconfig cannot be read, or asks for a login that only Go has. */
export function readAccess(connection: string[], env: Env): Access {
  const { flags } = parseFlags(connection)
  const setting = (flag: string, variable: string) => flagValue({ flags }, flag) ?? env[variable] ?? ''
  const files = readKubeconfigs(flagValue({ flags }, '--kubeconfig'), env)

  const contextName =
    setting('--kube-context', 'HELM_KUBECONTEXT') ||
    (files.map((file) => file['current-context']).find(Boolean) ?? '')
  const context = findEntry(files, 'context', contextName, contextSchema)
  if (contextName && !context.found) throw new Error(`the kubeconfig has no context "${contextName}"`)
  const cluster = findEntry(files, 'cluster', context.cluster, clusterSchema)
  const user = findEntry(files, 'user', context.user, userSchema)

  const givenServer = setting('--kube-apiserver', 'HELM_KUBEAPISERVER')
  const pod = givenServer || cluster.server ? undefined : readPodAccess(env)
  const address = givenServer || cluster.server || pod?.server
  if (!address) throw new Error('no cluster is configured')
  const server = address.includes('://') ? address : `http://${address}`
  const namespace = env.HELM_NAMESPACE || context.namespace || pod?.namespace || 'default'

  const groupFlags = flags.filter(({ name }) => name === '--kube-as-group').map(({ value = '' }) => value)
  const groups = [groupFlags, env.HELM_KUBEASGROUPS?.split(',').filter(Boolean), user['as-groups']].find(
    (given) => given?.length,
  )
  const as = setting('--kube-as-user', 'HELM_KUBEASUSER') || user.as
  const common = {
    server,
    namespace,
    proxy: cluster['proxy-url'],
    impersonation: impersonate(as, groups, user),
  }
  // client-go sends no credentials over plain HTTP.
  if (!server.startsWith('https:')) return { ...common, tls: { rejectUnauthorized: true } }

  const insecureFlag = flags.findLast(({ name }) => name === '--kube-insecure-skip-tls-verify')
  const insecure = GO_TRUE.test(
    insecureFlag ? (insecureFlag.value ?? 'true') : (env.HELM_KUBEINSECURE_SKIP_TLS_VERIFY ?? ''),
  )
  const caFile = setting('--kube-ca-file', 'HELM_KUBECAFILE') || pod?.caFile
  const trust =
    insecure || caFile
      ? { ca: caFile && readFileSync(caFile, 'utf8'), rejectUnauthorized: !insecure }
      : {
          ca: readPem(
            cluster['certificate-authority-data'],
            cluster['certificate-authority'],
            cluster.folder,
          ),
          rejectUnauthorized: !cluster['insecure-skip-tls-verify'],
        }
  const servername =
    setting('--kube-tls-server-name', 'HELM_KUBETLS_SERVER_NAME') ||
    (givenServer ? '' : cluster['tls-server-name'])
  const cert = readPem(user['client-certificate-data'], user['client-certificate'], user.folder)
  const key = readPem(user['client-key-data'], user['client-key'], user.folder)
  const tls = { ...trust, cert, key, servername: servername || undefined }

  const tokenFile = user.tokenFile ? resolve(user.folder, user.tokenFile) : pod?.tokenFile
  const authorization = chooseAuthorization(setting('--kube-token', 'HELM_KUBETOKEN'), tokenFile, user)
  if (authorization || cert || !user.exec) return { ...common, tls, authorization }
  const { command } = user.exec
  const exec = {
    ...user.exec,
    command: command.includes('/') ? resolve(user.folder, command) : command,
    config: cluster.extensions.find(({ name }) => name === 'client.authentication.k8s.io/exec')?.extension,
  }
  return { ...common, tls, exec }
}

type User = z.infer<typeof userSchema>
type Kubeconfig = z.infer<typeof fileSchema> & { folder: string }

function readKubeconfigs(explicit: string | undefined, env: Env): Kubeconfig[] {
  const listed = (env.KUBECONFIG || join(env.HOME ?? homedir(), '.kube', 'config')).split(delimiter)
  return (explicit ? [explicit] : listed.filter(isFile)).map((path) => {
    const parsed = fileSchema.safeParse(parseFields(readText(path) ?? ''))
    if (!parsed.success) throw new Error(`${path} is not a kubeconfig`)
    return { ...parsed.data, folder: dirname(resolve(path)) }
  })
}

/** The first file that has the name gives the whole entry, and its relative paths start at that file. */
function findEntry<T>(
  files: Kubeconfig[],
  kind: 'cluster' | 'user' | 'context',
  name: string,
  schema: z.ZodType<T>,
) {
  const isNamed = (entry: { name: string }) => entry.name === name
  const file = files.find((candidate) => candidate[`${kind}s`].some(isNamed))
  const parsed = schema.safeParse(file?.[`${kind}s`].find(isNamed)?.[kind] ?? {})
  if (!parsed.success) throw new Error(`the ${kind} "${name}" of the kubeconfig cannot be read`)
  return { ...parsed.data, found: file !== undefined, folder: file?.folder ?? '' }
}

/** A runner inside a cluster needs no kubeconfig: helm then uses the service account of its pod. */
function readPodAccess({ KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port, POD_NAMESPACE }: Env) {
  const tokenFile = join(SERVICE_ACCOUNT, 'token')
  if (!host || !port || !isFile(tokenFile)) return undefined
  return {
    server: `https://${host.includes(':') ? `[${host}]` : host}:${port}`,
    namespace: POD_NAMESPACE || readText(join(SERVICE_ACCOUNT, 'namespace'))?.trim(),
    caFile: join(SERVICE_ACCOUNT, 'ca.crt'),
    tokenFile,
  }
}

function readPem(data: string, file: string, folder: string): string | undefined {
  if (data) return Buffer.from(data, 'base64').toString()
  return file ? readFileSync(resolve(folder, file), 'utf8') : undefined
}

function chooseAuthorization(
  given: string,
  tokenFile: string | undefined,
  user: User,
): Access['authorization'] {
  if (given) return () => `Bearer ${given}`
  if (tokenFile && isFile(tokenFile)) return () => `Bearer ${readFileSync(tokenFile, 'utf8').trim()}`
  const provider = user['auth-provider']
  const token = user.token || provider?.config?.['id-token']
  if (token) return () => `Bearer ${token}`
  if (provider) throw new Error(`the kubeconfig logs in with the auth-provider ${provider.name}`)
  if (!user.username) return undefined
  return () => `Basic ${Buffer.from(`${user.username}:${user.password}`).toString('base64')}`
}

function impersonate(name: string, groups: string[] | undefined, user: User): Access['impersonation'] {
  if (!name) return {}
  const extras = Object.entries(user['as-user-extra'] ?? {}).map(([key, values]): [string, string[]] => [
    `impersonate-extra-${encodeURIComponent(key)}`,
    values,
  ])
  return {
    'impersonate-user': name,
    ...(groups && { 'impersonate-group': groups }),
    ...(user['as-uid'] && { 'impersonate-uid': user['as-uid'] }),
    ...Object.fromEntries(extras),
  }
}
