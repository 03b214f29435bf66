// A first run on a repository as it is: its own tool versions, all its environments, and kustomize.
import { runAction, runCli } from '../support/action.js'
import { bin, folder, HELMS } from '../support/bed.js'
import { chartAt } from '../support/charts.js'
import { repository } from '../support/git.js'
import { ARCH, digestOf, OS, pack, serveMirror } from '../support/mirror.js'

const APP = chartAt('app', { name: 'app', version: '1.0.0' })
const releases = (name, chart = './app') => `releases: [{ name: ${name}, chart: ${chart} }]\n`
const AUTO = { 'helm-version': 'auto', 'helmfile-version': 'auto' }
const launcher = (path) => `#!/bin/sh\nexec '${path}' "$@"\n`

async function mirrorOf(helm) {
  const { url, checksums, site } = await serveMirror({ helm, small: true })
  return { site, inputs: { 'download-mirror': url, checksums } }
}

describe('tool versions', () => {
  test('follow the repository, and one that is not supported gets a notice on its line', async () => {
    const { inputs } = await mirrorOf(HELMS[1])
    const dir = repository({
      ...APP,
      'deploy/helmfile.yaml': releases('web', '../app'),
      '.tool-versions': 'helm 3.19.0\nhelmfile 0.171.0\n',
    })
    const run = await runAction(dir, { ...AUTO, ...inputs, 'working-directory': 'deploy' })
    expect(run.report).toMatchObject({ result: 'passed', tools: { helm: '3.19.0', helmfile: '1.5.2' } })
    expect(run.places).toEqual(['tool-version .tool-versions:2'])
    expect(run.report.findings[0].message).toContain('helmfile 1.1 or later')
  })

  test('one that does not exist fails on its line', async () => {
    const { inputs } = await mirrorOf(HELMS[0])
    const dir = folder({
      ...APP,
      'helmfile.yaml': releases('web'),
      'mise.toml': '[tools]\nhelm = "3.99.0"\n',
    })
    expect((await runAction(dir, { ...AUTO, ...inputs })).places).toEqual(['install-failed mise.toml:2'])
  })

  test("setup follows them too, but not a fork's in a run that has the repository's secrets", async () => {
    const dir = repository({ '.tool-versions': 'helm 3.19.0\n' })
    const payload = { pull_request: { head: { repo: { full_name: 'stranger/deploy' } }, base: {} } }
    for (const [name, helm] of [
      ['pull_request', HELMS[1]],
      ['pull_request_target', HELMS[0]],
    ]) {
      const inputs = { command: 'setup', 'helm-version': 'auto', ...(await mirrorOf(helm)).inputs }
      expect((await runAction(dir, inputs, { event: { name, payload } })).report.tools.helm).toBe(
        helm.version,
      )
    }
  })
})

describe('kustomize', () => {
  const PATCHED = `releases:
  - name: web
    chart: ./app
    strategicMergePatches: [{ apiVersion: v1, kind: ConfigMap, metadata: { name: web }, data: { a: b } }]
  - { name: plain, chart: ./app }
`
  test('is downloaded only when helmfile calls it, and the job has none', async () => {
    const { site, inputs } = await mirrorOf(HELMS[0])
    const asset = `kustomize_v5.8.1_${OS}_${ARCH}.tar.gz`
    const archive = pack({ kustomize: launcher(bin('kustomize')) })
    site.files[`github.com/kubernetes-sigs/kustomize/releases/download/kustomize/v5.8.1/${asset}`] = archive
    const given = { ...inputs, 'helmfile-version': 'auto', 'kustomize-version': 'auto' }
    given.checksums += `\n${digestOf(archive)}  ${asset}`
    const dir = folder({ ...APP, 'helmfile.yaml': PATCHED })
    const programs = folder({ helm: launcher(HELMS[0].path), helmfile: launcher(bin('helmfile')) })
    const run = async (more, env = { PATH: `${programs}:/usr/bin:/bin` }) => {
      site.requests.length = 0
      const { report } = await runAction(dir, { ...given, ...more }, { env })
      const downloads = site.requests.filter((path) => path.includes('kustomize')).length
      return [report.failureReason ?? 'passed', report.tools.kustomize, downloads]
    }

    expect(await run()).toEqual(['passed', '5.8.1', 1])
    expect(await run({ selector: 'name=plain' })).toEqual(['passed', undefined, 0])
    expect(await run({}, {})).toEqual(['passed', undefined, 0])
    expect(await run({ 'kustomize-version': '5.8.1' }, {})).toEqual(['passed', '5.8.1', 1])
    expect(await run({ 'helmfile-version': 'system' })).toEqual(['validation-failed', undefined, 0])
    const checksums = `${inputs.checksums}\n${'0'.repeat(64)}  ${asset}`
    expect(await run({ checksums })).toEqual(['install-failed', undefined, 1])
  })
})

describe("environment: '*'", () => {
  const every = (files, more) => runAction(folder({ ...APP, ...files }), { environment: '*', ...more })

  test('is those of bases, templates and nested files, even one that only some environments include', async () => {
    const { report } = await every({
      'envs.yaml.gotmpl': 'environments:\n{{- range list "staging" "production" }}\n  {{ . }}:\n{{- end }}\n',
      'helmfile.yaml.gotmpl': `bases: [envs.yaml.gotmpl]
---
{{ if eq .Environment.Name "default" }}{{ fail "name an environment" }}{{ end }}
{{ if eq .Environment.Name "production" }}helmfiles: [extra.yaml]{{ end }}
${releases('web')}`,
      'extra.yaml': `environments: { production: {}, canary: {} }\n---\n${releases('extra')}`,
    })
    expect(report.environments).toEqual(['staging', 'production', 'canary'])
    const checked = report.releases.map(({ environment, name }) => `${environment}/${name}`)
    expect(checked).toEqual(['staging/web', 'production/extra', 'production/web'])
  })

  test('is default only where that is declared, or none is', async () => {
    const withEnvironments = (names) => ({
      'helmfile.yaml': `environments: { ${names} }\n---\n${releases('web')}`,
    })
    for (const [names, environments] of [
      ['', ['default']],
      ['default: {}, a: {}', ['default', 'a']],
      ['a: {}', ['a']],
    ])
      expect((await every(withEnvironments(names))).report).toMatchObject({ result: 'passed', environments })
  })

  test('says so when a file declares whichever is asked for, and takes further names', async () => {
    const files = {
      'helmfile.yaml.gotmpl': `environments:\n  {{ .Environment.Name }}: {}\n---\n${releases('web')}`,
    }
    const { report } = await every(files, { environment: ['*', 'preview'] })
    expect(report).toMatchObject({ result: 'passed', environments: ['preview'] })
    expect(JSON.stringify(report.unchecked)).toContain('whichever environment')
  })

  test('reports a helmfile that does not load, and other commands refuse it', async () => {
    expect((await every({ 'helmfile.yaml.gotmpl': '{{ nope }}' })).places).toEqual([
      'helmfile-error helmfile.yaml.gotmpl:1',
    ])
    const { code, stdout } = await runCli(folder({ 'helmfile.yaml': '' }), [
      'rehearse',
      '-e',
      '*',
      '--control-plane=system',
    ])
    expect([code, stdout]).toEqual([2, expect.stringContaining('* is for validate')])
  })
})
