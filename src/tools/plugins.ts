// One private plugin directory. Helm 4 loses downloader plugins when HELM_PLUGINS is a list, and
// helmfile before 1.6 does not follow a link to a plugin, so everything in it is a copy.
import { constants, existsSync, readdirSync } from 'node:fs'
import { cp, mkdir, mkdtemp, realpath, unlink, writeFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { basename, delimiter, dirname, join } from 'node:path'
import { listOf, textOf, type Fields } from '../base/data.ts'
import { badInput, Failure } from '../base/failure.ts'
import { namesIn, readText } from '../base/files.ts'
import { run, type Env } from '../base/process.ts'
import { hideUserInfo } from '../base/secrets/secrets.ts'
import { parseFields } from '../base/yaml/parse.ts'
import { folderWith } from './cache.ts'
import { givenChecksum, withArchive } from './fetch.ts'
import { assetName } from './publishers.ts'
import { pathVariable, versionIn } from './system.ts'
import { isWithin, type InstallContext, type Program } from './tools.ts'

const INSTALL_LIMIT_MS = 10 * 60_000

interface Plugin {
  name: string
  version: string | undefined
  folder: string
}

/** The plugins that helm finds in this environment. */
export function listPlugins(env: Env, system: string = process.platform): Plugin[] {
  return pluginDirectories(env, system).flatMap(pluginsIn)
}

export function pluginDirectories(env: Env, system: string = process.platform): string[] {
  const home = env.HOME ?? homedir()
  const fallback = { darwin: join(home, 'Library'), win32: env.APPDATA }[system] ?? join(home, '.local/share')
  const data = env.HELM_DATA_HOME || join(env.XDG_DATA_HOME || fallback, 'helm')
  return (env.HELM_PLUGINS || join(data, 'plugins')).split(delimiter)
}

/** Makes the directory from helm-diff's folder, the `helm-plugins` input and the user's plugins, in that rank. */
export async function makePluginDirectory(
  context: InstallContext,
  helm: Program,
  helmDiff: string | undefined,
  wanted: string[],
): Promise<string> {
  const directory = join(await mkdtemp(join(context.dir, 'helm-')), 'plugins')
  await mkdir(directory)
  if (helmDiff) await copy(helmDiff, join(directory, 'diff'))
  for (const line of wanted) await installPlugin(context, helm, line, directory)

  const names = new Set(pluginsIn(directory).map(({ name }) => name))
  for (const { name, folder } of listPlugins(context.env)) {
    if (names.has(name)) continue
    names.add(name)
    const same = join(directory, basename(folder))
    await copy(folder, existsSync(same) ? await mkdtemp(`${same}-`) : same)
  }
  if (isWithin(helm.version, '>=4')) await separateGetters(directory)
  return directory
}

/**
 * Helm 4 drops the command of an older plugin that also downloads, such as helm-secrets from its git URL
 * (fromMetadataLegacy in internal/plugin/metadata.go). As two plugins, it keeps both.
 */
async function separateGetters(directory: string): Promise<void> {
  const plugins = pluginsIn(directory)
  for (const { name, folder } of plugins) {
    const { downloaders, ...rest } = parseFields(readText(join(folder, 'plugin.yaml')) ?? '')
    if (listOf(downloaders).length === 0 || !(rest.command ?? rest.platformCommand)) continue
    const describe = async (where: string, fields: Fields) => {
      // It may be a link into the user's own directory.
      await unlink(join(where, 'plugin.yaml'))
      await writeFile(join(where, 'plugin.yaml'), JSON.stringify(fields))
    }
    if (!plugins.some((other) => other.name === `${name}-getter`)) {
      const getter = await mkdtemp(`${folder}-getter-`)
      await copy(folder, getter)
      await describe(getter, { ...rest, name: `${name}-getter`, downloaders })
    }
    await describe(folder, rest)
  }
}

async function installPlugin(
  context: InstallContext,
  helm: Program,
  line: string,
  directory: string,
): Promise<void> {
  const [, url = line, version = 'latest'] = /^(.+)@([^@/:]+)$/.exec(line) ?? []
  const pin = version === 'latest' ? [] : ['--version', version]
  const install = async (source: string, flags: string[]) => {
    const before = pluginsIn(directory)
    await helmInstall(context, helm, [...flags, '--', source], directory, line)
    const twice = pluginsIn(directory).find(({ name, folder }) =>
      before.some((other) => other.name === name && other.folder !== folder),
    )
    if (twice)
      throw badInput(
        `helm-plugins: ${hideUserInfo(line)} is a second plugin named "${twice.name}". Remove that line.`,
      )
  }

  context.log.info(`Installing the plugin ${hideUserInfo(line)}`)
  if (url.startsWith('oci://')) return install(pin.length > 0 ? `${url}:${version}` : url, [])
  if (!/^https?:\/\/[^?]+\.(tgz|tar\.gz)(\?|$)/.test(url)) return install(url, pin)

  const checksum = givenChecksum(context, url)
  if (!checksum)
    throw new Failure(
      'install-failed',
      `helm-plugins: nothing is installed without a checksum. Add a line for ${assetName(url)} to the checksums input.`,
    )
  return withArchive(context, url, checksum, async (unpacked) => {
    // helm names a plugin's folder after its source, and an archive need have no top folder.
    const named = await mkdtemp(join(dirname(unpacked), 'plugin-'))
    await copy(folderWith(unpacked, ['plugin.yaml'], assetName(url)), named)
    await install(named, [])
  })
}

async function helmInstall(
  context: InstallContext,
  helm: Program,
  args: string[],
  directory: string,
  line: string,
) {
  const path = pathVariable(context.env)
  const env = {
    ...context.env,
    [path]: [dirname(helm.path), context.env[path]].filter(Boolean).join(delimiter),
    HELM_PLUGINS: directory,
    // Helm 4 installs some kinds of source under the data home, whatever HELM_PLUGINS says.
    HELM_DATA_HOME: dirname(directory),
    HELM_CACHE_HOME: join(dirname(directory), 'cache'),
    GIT_TERMINAL_PROMPT: '0',
  }
  // Helm 4 asks for a signature, which a git repository cannot have.
  const unsigned = isWithin(helm.version, '>=4') ? ['--verify=false'] : []
  const options = { env, signal: context.signal, timeoutMs: INSTALL_LIMIT_MS }
  const { code, stdout, stderr } = await run(helm.path, ['plugin', 'install', ...unsigned, ...args], options)
  if (code !== 0) {
    const said = `${stdout}${stderr}`.replace(/^WARNING: Skipping plugin signature.*/m, '').trim()
    throw new Failure(
      'install-failed',
      hideUserInfo(`Cannot install the plugin ${line}: ${said.slice(-2000)}`),
    )
  }

  for (const entry of readdirSync(directory, { withFileTypes: true })) {
    if (!entry.isSymbolicLink()) continue
    const link = join(directory, entry.name)
    const source = await realpath(link)
    await unlink(link)
    await copy(source, link)
  }
}

function pluginsIn(directory: string): Plugin[] {
  return namesIn(directory).flatMap((entry) => {
    const folder = join(directory, entry)
    const { name, version } = parseFields(readText(join(folder, 'plugin.yaml')) ?? '')
    return name ? [{ name: textOf(name), version: versionIn(textOf(version)), folder }] : []
  })
}

async function copy(from: string, to: string): Promise<void> {
  await cp(await realpath(from), to, { recursive: true, mode: constants.COPYFILE_FICLONE })
}
