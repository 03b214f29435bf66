// Runs the built action as a runner does, and the built command line as a shell does.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parse } from 'yaml'
import { bin, folder, HELMS, ROOT } from './bed.js'
import { helmDiffFolder } from './helm-diff.js'

/** FROM_SOURCE=1 skips the bundle, for a quick loop while editing. */
const ENTRIES = process.env.FROM_SOURCE
  ? { action: 'src/action/main.ts', cli: 'src/cli/main.ts' }
  : { action: 'dist/index.js', cli: 'dist/cli/index.js' }
const COMPILE_CACHE = join(ROOT, 'node_modules/.cache/source')
const DECLARED = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8')).inputs
export const SYSTEM_TOOLS = {
  'helm-version': 'system',
  'helmfile-version': 'system',
  'helm-diff-version': 'system',
  'sops-version': 'system',
  'kustomize-version': 'system',
}

/** The environment of a machine that has the bed's tools, and nothing of the user's. */
export function machine({ helm = HELMS[0], helmDiff = true } = {}) {
  const home = folder()
  // helmfile does not see a plugin whose folder is a link.
  mkdirSync(join(home, helmDiff ? 'plugins/diff' : 'plugins'), { recursive: true })
  for (const name of helmDiff ? ['plugin.yaml', 'bin'] : [])
    symlinkSync(join(helmDiffFolder(), name), join(home, 'plugins/diff', name))
  const programs = [process.env.OTHER_HELMFILE, helm.path, bin('node')].filter(Boolean)
  const path = [...programs.map((program) => dirname(program)), '/usr/bin', '/bin'].join(':')
  return { PATH: path, HOME: home, HELM_PLUGINS: join(home, 'plugins') }
}

/** `through` is a command that starts Node, such as one that takes rights away. */
function start(entry, args, { through = [], ...options }) {
  const [program, ...words] = [...through, bin('node'), join(ROOT, entry), ...args]
  const child = spawn(program, words, {
    ...options,
    env: { ...options.env, ...(process.env.FROM_SOURCE && { NODE_COMPILE_CACHE: COMPILE_CACHE }) },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text))
  return { child, output, ended: once(child, 'close').then(([code]) => ({ code, ...output })) }
}

/**
 * Gives the `child`, its `output` so far, and `ended`, which resolves as `runAction` does. Tools are `system`
 * unless the inputs say otherwise; a list is given as an array. `event` is `{ name, payload }`.
 */
export function startAction(workspace, inputs = {}, { env = {}, event, through, ...onMachine } = {}) {
  const files = folder({
    output: '',
    summary: '',
    env: '',
    path: '',
    event: JSON.stringify(event?.payload ?? {}),
  })
  const temp = folder()
  const defaults = Object.entries(DECLARED).map(([name, { default: value = '' }]) => [name, value])
  const given = { ...Object.fromEntries(defaults), 'github-token': '', ...SYSTEM_TOOLS, ...inputs }
  const variables = Object.entries(given).map(([name, value]) => [
    `INPUT_${name.toUpperCase()}`,
    [value].flat().join('\n'),
  ])
  const run = start(ENTRIES.action, [], {
    cwd: workspace,
    through,
    env: {
      ...machine(onMachine),
      ...Object.fromEntries(variables),
      GITHUB_WORKSPACE: workspace,
      GITHUB_REPOSITORY: 'acme/deploy',
      GITHUB_EVENT_NAME: event?.name ?? 'push',
      GITHUB_EVENT_PATH: join(files, 'event'),
      GITHUB_OUTPUT: join(files, 'output'),
      GITHUB_STEP_SUMMARY: join(files, 'summary'),
      GITHUB_ENV: join(files, 'env'),
      GITHUB_PATH: join(files, 'path'),
      RUNNER_TEMP: temp,
      RUNNER_TOOL_CACHE: folder(),
      ...env,
    },
  })
  const ended = run.ended.then(({ code, stdout, stderr }) => {
    const read = (name) => readFileSync(join(files, name), 'utf8')
    const outputs = pairsIn(read('output'))
    if (!existsSync(outputs.report ?? '')) throw new Error(`The action wrote no report:\n${stdout}${stderr}`)
    const report = JSON.parse(readFileSync(outputs.report, 'utf8'))
    return {
      ...{ code, outputs, report, temp },
      log: stdout + stderr,
      summary: read('summary'),
      annotations: annotationsIn(stdout),
      exported: { env: pairsIn(read('env')), path: read('path').split('\n').filter(Boolean) },
      /** `rule file:line` of each finding. */
      places: report.findings.map(({ rule, file, line }) => (file ? `${rule} ${file}:${line}` : rule)),
      /** By release name. */
      statuses: Object.fromEntries(report.releases.map(({ name, status }) => [name, status])),
    }
  })
  return { ...run, ended }
}

export function runAction(workspace, inputs, options) {
  return startAction(workspace, inputs, options).ended
}

/** Gives `code`, `stdout` and `stderr`. */
export function runCli(cwd, args, { env = {}, ...onMachine } = {}) {
  const tools = Object.entries(SYSTEM_TOOLS).map(([name, value]) => `--${name}=${value}`)
  return start(ENTRIES.cli, [...tools, ...args], { cwd, env: { ...machine(onMachine), ...env } }).ended
}

/** Runs a shell script in which `helmfile-gate` is the command line. Gives what `runCli` gives. */
export function runScript(cwd, script, env = {}) {
  const tools = Object.entries(SYSTEM_TOOLS).map(([name, value]) => `--${name}=${value}`)
  const wrapper = `#!/bin/sh\nexec "$NODE" "$ENTRY" ${tools.join(' ')} "$@"\n`
  const own = machine()
  const PATH = `${folder({ 'helmfile-gate': wrapper })}:${own.PATH}`
  const through = ['/bin/sh', '-ec', `export NODE="$0" ENTRY="$1"\n${script}`]
  return start(ENTRIES.cli, [], { through, cwd, env: { ...own, PATH, ...env } }).ended
}

function pairsIn(text) {
  return Object.fromEntries(
    [...text.matchAll(/^(.+?)<<(.+)\n([\s\S]*?)\n\2$/gm)].map(([, name, , value]) => [name, value]),
  )
}

function annotationsIn(stdout) {
  const unescape = (text) => text.replace(/%(0D|0A|3A|2C|25)/g, decodeURIComponent)
  return [...stdout.matchAll(/^::(error|warning|notice)(?: (.*?))?::(.*)$/gm)].map(
    ([, severity, list = '', text]) => ({
      severity,
      ...Object.fromEntries(
        list
          .split(',')
          .filter(Boolean)
          .map((pair) => pair.split(/=(.*)/, 2).map(unescape)),
      ),
      message: unescape(text),
    }),
  )
}
