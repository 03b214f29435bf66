// Runs a workflow under act, on this machine and with no network. Local git repositories stand for GitHub's.
import { execFileSync } from 'node:child_process'
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse, stringify } from 'yaml'
import { run } from '../../src/base/process.ts'
import { bin, folder, ROOT, write } from './bed.js'

export const GATE = '.github/workflows/gate.yml'
export const DEPLOY = '.github/workflows/deploy.yml'
export const LOGIN = '.github/actions/cloud-login/action.yml'
export const textAt = (path) => readFileSync(join(ROOT, path), 'utf8')

const composite = (inputs, script) =>
  stringify({
    name: 'stand-in',
    description: 'stand-in',
    inputs: Object.fromEntries(Object.entries(inputs).map(([name, value]) => [name, { default: value }])),
    runs: { using: 'composite', steps: [{ shell: 'bash', run: script }] },
  })

/** GitHub's own actions cannot be downloaded here. The checkout is shallow and detached, as the real one is. */
const STAND_INS = {
  'actions/checkout': composite(
    { repository: 'acme/deploy', ref: 'HEAD', path: '.' },
    `git init --quiet '\${{ inputs.path }}' && cd '\${{ inputs.path }}'
    git remote add origin "file://$HUB/\${{ inputs.repository }}"
    git fetch --quiet --depth=1 origin '\${{ inputs.ref }}' && git checkout --quiet FETCH_HEAD`,
  ),
  'actions/upload-artifact': composite(
    { name: '', path: '' },
    `cp -R '\${{ inputs.path }}' "$ARTIFACTS/\${{ inputs.name }}"`,
  ),
}

/** No cloud is ever asked. An identity's kubeconfig is the file of that name in the folder $IDENTITIES. */
const LOGIN_STAND_IN = composite(
  Object.fromEntries(Object.keys(parse(textAt(LOGIN)).inputs).map((name) => [name, ''])),
  `echo '\${{ inputs.cloud-identity }}' >> "$IDENTITIES/logins"
  echo "KUBECONFIG=$IDENTITIES/\${{ inputs.cloud-identity }}" >> "$GITHUB_ENV"`,
)

/** Writes the files, commits all, and gives the commit's hash. */
export function commit(repository, files) {
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' }
  const git = (...args) => execFileSync('git', args, { cwd: repository, env, stdio: 'pipe' })
  write(repository, files)
  git('init')
  git('add', '--all')
  git('-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '--message=Change')
  return git('rev-parse', 'HEAD').toString().trim()
}

/** Holds this project as OWNER/helmfile-gate, at the commit `sha`, and the user's acme/deploy at `deploy`. */
export function newHub() {
  const root = folder()
  const action = join(root, 'OWNER/helmfile-gate')
  const source = (path) => `import(${JSON.stringify(join(ROOT, 'src', path, 'main.ts'))})`
  if (process.env.FROM_SOURCE)
    write(action, { 'dist/index.js': source('action'), 'dist/cli/index.js': source('cli') })
  else cpSync(join(ROOT, 'dist'), join(action, 'dist'), { recursive: true })
  const sha = commit(action, { 'action.yml': textAt('action.yml'), [LOGIN]: LOGIN_STAND_IN })
  // A later commit that must never run.
  commit(action, { 'action.yml': 'not an action' })
  // act knows no job.workflow_*, so they are filled in as GitHub would.
  const filledIn = (path) =>
    textAt(path)
      .replaceAll('${{ job.workflow_repository }}', 'OWNER/helmfile-gate')
      .replaceAll('${{ job.workflow_sha }}', sha)
  write(action, { 'action.yml': textAt('action.yml'), [GATE]: filledIn(GATE), [DEPLOY]: filledIn(DEPLOY) })
  return { root, action, sha, deploy: join(root, 'acme/deploy') }
}

/** A file of examples/workflows, with more inputs wherever it uses this project. */
export function example(name, inputs) {
  const workflow = parse(textAt(`examples/workflows/${name}`))
  for (const use of Object.values(workflow.jobs).flatMap((job) => job.steps ?? job))
    if (use.uses.startsWith('OWNER/')) Object.assign(use.with, inputs)
  return workflow
}

/** Gives the exit `code`, the `log`, each job's result in `jobs`, and a folder for each of the `artifacts`. */
export async function act(
  hub,
  workflow,
  { event = 'push', payload = {}, secrets = {}, env = {}, files, programs = [] },
) {
  const [home, artifacts] = [folder(), folder()]
  const cwd = folder({ 'event.json': JSON.stringify(payload), 'secrets.yml': stringify(secrets), ...files })
  commit(cwd, { '.github/workflows/test.yml': stringify(workflow) })
  const standIns = Object.entries(STAND_INS).map(([name, text]) => {
    const [pinned] = new RegExp(`${name}@\\w+`).exec(textAt(GATE))
    return `${pinned}=${folder({ 'action.yml': text })}`
  })
  const variables = { GITHUB_REPOSITORY: 'acme/deploy', HUB: hub.root, ARTIFACTS: artifacts, ...env }
  const args = [
    ...[event, '--eventpath=event.json', '--secret-file=secrets.yml', '--json'],
    ...['--workflows=.github/workflows/test.yml', '--platform=ubuntu-latest=-self-hosted'],
    ...['--action-offline-mode', '--no-cache-server', '--no-skip-checkout', '--container-daemon-socket=-'],
    // Without act's masking, the log shows what the action itself lets out.
    '--insecure-secrets',
    ...[...standIns, `OWNER/helmfile-gate@v2=${hub.action}`].map((pair) => `--local-repository=${pair}`),
    ...Object.entries(variables).map(([name, value]) => `--env=${name}=${value}`),
  ]
  // Of the test bed, the path has only node and the `programs`, so that a workflow has to install its tools.
  const wrap = (name) => [name, `#!/bin/sh\nexec '${bin(name)}' "$@"\n`]
  const path = folder(Object.fromEntries(['node', ...programs].map(wrap)))
  const { code, stdout, stderr } = await run(bin('act'), args, {
    cwd,
    env: { PATH: `${path}:/usr/bin:/bin`, HOME: home, ACT_DISABLE_VERSION_CHECK: '1' },
  })
  const entries = (stdout.match(/^\{.*/gm) ?? []).map((line) => JSON.parse(line))
  const ends = entries.filter(({ jobResult }) => jobResult)
  return {
    code,
    log: [...entries.map(({ msg }) => msg.trimEnd()), stderr].join('\n'),
    jobs: Object.fromEntries(ends.map((end) => [end.matrix?.environment ?? end.jobID, end.jobResult])),
    artifacts: readdirSync(artifacts)
      .sort()
      .map((name) => join(artifacts, name)),
  }
}
