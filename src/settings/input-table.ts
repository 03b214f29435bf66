// The inputs. `node scripts/generate.js` writes action.yml and docs/inputs.md from this table.
import { COMMAND_NAMES, COMMANDS, MODES, type Command } from '../base/commands.ts'
import { alternatives } from '../base/words.ts'
import { BUILT_IN } from '../tools/tools.ts'
import { parseHelmfileFlags } from './helmfile-flags.ts'
import {
  checksums,
  distinctLines,
  folder,
  match,
  oneOf,
  onOrOff,
  optional,
  perLine,
  shaped,
  toolVersion,
  variables,
  type Parser,
} from './input-parsers.ts'

const describeVersion = (tool: keyof typeof BUILT_IN, system = 'the one on the path') =>
  `An exact version, \`latest\`, or \`system\` for ${system}. \`auto\` is the version in \`.tool-versions\` or mise's config, else ${BUILT_IN[tool][0]}.`

/** Which tools are installed, and from where. */
const TOOL_INPUTS = {
  helmVersion: {
    name: 'helm-version',
    default: 'auto',
    parse: toolVersion,
    description: describeVersion('helm'),
  },
  helmfileVersion: {
    name: 'helmfile-version',
    default: 'auto',
    parse: toolVersion,
    description: describeVersion('helmfile'),
  },
  helmDiffVersion: {
    name: 'helm-diff-version',
    default: 'auto',
    parse: toolVersion,
    description: describeVersion('helm-diff', 'the plugin that helm has'),
  },
  sopsVersion: {
    name: 'sops-version',
    default: 'auto',
    parse: toolVersion,
    description: `${describeVersion('sops')} It is installed only for a stack with \`secrets:\`.`,
  },
  kustomizeVersion: {
    name: 'kustomize-version',
    default: 'auto',
    parse: toolVersion,
    description: `${describeVersion('kustomize')} But \`auto\` first takes one on the path. It is installed only when helmfile calls it.`,
  },
  controlPlane: {
    name: 'control-plane',
    default: 'download',
    parse: oneOf(['download', 'system']),
    description: 'For `rehearse`. `download`, or `system` for the `etcd` and `kube-apiserver` on the path.',
  },
  helmPlugins: {
    name: 'helm-plugins',
    parse: perLine((lines) => lines),
    description: 'Further helm plugins, as lines of `url@version`.',
  },
  checksums: {
    name: 'checksums',
    parse: checksums,
    description: 'Lines of `<sha256>  <asset file name>`. They win over built-in and published checksums.',
  },
  downloadMirror: {
    name: 'download-mirror',
    parse: shaped(/^(https?:\/\/\S*[^\s/])\/*$/, 'an http or https URL'),
    description: 'With a mirror, `https://host/path` is fetched from `<mirror>/host/path`.',
  },
} as const

export interface Input {
  /** Its name in action.yml, and its flag on the command line. */
  name: string
  /** The letter of its short flag. */
  short?: string
  default?: string
  /** An expression that only a runner can fill in. */
  actionDefault?: string
  /** The commands that it is for. Any other refuses it, since its user counts on it, unless it is off. */
  commands?: readonly Command[]
  /** The config may give it, since it only describes the stack. `paths` are relative to the config there. */
  inConfig?: true | 'paths'
  parse: Parser<unknown>
  description: string
}

export const DEFAULT_CONFIG = '.helmfile-gate.yaml'
const SELECTOR = /^[^\s,=!]+!?=[^\s,=!]+(?:,[^\s,=!]+!?=[^\s,=!]+)*$/
const OBJECTS = /^(?:\*|[^\s/]+\/[^\s/]+)$/
const CHANGING = COMMAND_NAMES.filter((name) => COMMANDS[name].cluster === 'changes')

/** Each key is the input's field in `Options`. */
const TABLE = {
  command: {
    name: 'command',
    default: 'validate',
    parse: oneOf(COMMAND_NAMES),
    description: `${alternatives(COMMAND_NAMES)}. Only ${alternatives(CHANGING)} can change a cluster.`,
  },
  workingDirectory: {
    name: 'working-directory',
    default: '.',
    short: 'C',
    parse: folder,
    description: 'Where helmfile runs. The other paths are relative to it.',
  },
  files: {
    name: 'file',
    inConfig: 'paths',
    short: 'f',
    parse: distinctLines,
    description: 'State files or folders, one a line. Without it, helmfile looks for its own.',
  },
  environments: {
    name: 'environment',
    inConfig: true,
    short: 'e',
    parse: distinctLines,
    description:
      'The helmfile environment. `validate` takes several, one a line, or `*` for every one that the helmfile declares.',
  },
  selectors: {
    name: 'selector',
    inConfig: true,
    short: 'l',
    parse: perLine((lines) => lines.map((line) => match(line, SELECTOR, 'like tier=web,name!=old')[0])),
    description: 'helmfile selectors, one a line. Selecting no release is a failure.',
  },
  helmfileFlags: {
    name: 'helmfile-flags',
    inConfig: true,
    parse: perLine(parseHelmfileFlags),
    description:
      'Further flags of `helmfile apply`, one a line, such as `--wait` or `--set image.tag=abc`. Those that shape what is rendered reach validation too. One that would undo the order or print secrets is refused.',
  },
  chartsFile: {
    name: 'charts-file',
    inConfig: 'paths',
    parse: optional(),
    description: 'A chart catalogue to validate, with or without a helmfile.',
  },
  mode: {
    name: 'mode',
    default: 'render',
    commands: ['validate'],
    parse: oneOf(MODES),
    description:
      'For `validate`. `offline` contacts no chart repository, `resolve` checks that each pin exists, and `render` checks everything. Only `render` runs hooks or needs release values.',
  },
  enabledOnly: {
    name: 'enabled-only',
    inConfig: true,
    default: 'false',
    parse: onOrOff,
    description: 'Leave out releases and catalogue entries that are switched off.',
  },
  checkImages: {
    name: 'check-images',
    inConfig: true,
    default: 'false',
    parse: onOrOff,
    description:
      "Ask each registry whether the pods' images exist, with the job's Docker logins. With a comparison, only the images that change are asked for.",
  },
  manifestsDir: {
    name: 'manifests-dir',
    commands: ['validate', 'plan', 'apply', 'rehearse'],
    parse: optional(),
    description:
      "Write each release's manifests below this folder, for other tools, with secrets, random values and times hidden. It never removes or overwrites a file that it did not write.",
  },
  config: {
    name: 'config',
    default: DEFAULT_CONFIG,
    parse: optional(DEFAULT_CONFIG),
    description:
      "The file of rule severities, exceptions, lockstep contracts, clusters, and inputs that describe the stack. The default is optional, and is looked for in the working directory and then at the repository's root.",
  },
  failOn: {
    name: 'fail-on',
    default: 'error',
    parse: oneOf(['error', 'warning', 'never']),
    description:
      '`error`, `warning` or `never`. `apply` never starts on a pin that does not resolve or render, and a failed apply always fails.',
  },
  kubeconfig: {
    name: 'kubeconfig',
    parse: optional(),
    description:
      "The content of a kubeconfig, plain or base64, for the commands that use a cluster. Without it, the environment's.",
  },
  kubeContext: {
    name: 'kube-context',
    parse: optional(),
    description: 'The kubeconfig context to use for every release.',
  },
  kubeVersion: {
    name: 'kube-version',
    inConfig: true,
    parse: shaped(/^v?(1\.\d+(?:\.\d+)?)(?:[-+]\S+)?$/, 'a Kubernetes version such as 1.34'),
    description: "The Kubernetes version to render and rehearse for. Without it, the cluster's, else helm's.",
  },
  apiVersions: {
    name: 'api-versions',
    inConfig: true,
    parse: perLine((lines) => lines.flatMap((line) => line.split(',').flatMap((api) => api.trim() || []))),
    description: 'Further APIs to render against, one a line, such as `monitoring.coreos.com/v1`.',
  },
  planDigest: {
    name: 'plan-digest',
    default: 'none',
    commands: ['apply'],
    parse: optional('none'),
    description:
      '`apply` changes nothing unless its own plan has this digest. An empty value is refused, so that a misspelt job output cannot open the gate.',
  },
  approval: {
    name: 'approval',
    default: 'none',
    commands: CHANGING,
    parse: oneOf(['none', 'pull-request', 'environment']),
    description:
      '`pull-request` deploys only what the plan comment of a merged pull request showed, and needs `pull-requests: read`. `environment` checks that a person approved this run for `github-environment`, and needs `actions: read`. `none` checks nothing.',
  },
  githubEnvironment: {
    name: 'github-environment',
    commands: CHANGING,
    parse: optional(),
    description: 'For `approval: environment`, the GitHub environment of this job.',
  },
  allowDataLoss: {
    name: 'allow-data-loss',
    commands: ['validate', 'plan', 'rehearse', ...CHANGING],
    parse: perLine((lines) =>
      lines.map((line) => match(line, OBJECTS, 'like PersistentVolumeClaim/data')[0]),
    ),
    description:
      'Consent for this run to delete the data of these objects, as lines of `Kind/name`, where `*` stands for any text.',
  },
  waitForRollout: {
    name: 'wait-for-rollout',
    default: 'true',
    commands: ['plan', 'apply', 'rollback'],
    parse: onOrOff,
    description:
      "Pass only when the workloads that were changed are ready, and stop as soon as one cannot become so. A release's own `timeout` and `wait: false` hold. `plan` counts a rollout that was never confirmed as a change.",
  },
  onFailure: {
    name: 'on-failure',
    default: 'stop',
    commands: ['apply'],
    parse: oneOf(['stop', 'rollback']),
    description:
      '`stop`, or `rollback` to undo a failed apply, the failed release included. The step fails either way.',
  },
  redeploy: {
    name: 'redeploy',
    default: 'changed',
    commands: ['plan', 'apply'],
    parse: oneOf(['changed', 'drifted', 'all']),
    description:
      'Which releases are deployed: the `changed` ones, also the `drifted` ones that were edited by hand, or `all`, as in `helmfile sync`. The last two overwrite such edits. The digest covers it, so give it to both `plan` and `apply`.',
  },
  runId: {
    name: 'run-id',
    commands: ['rollback'],
    parse: shaped(/^([\da-z][\da-z-]{0,60})$/, 'last, or an id from the history command'),
    description:
      'For `rollback`. An id from `history` undoes that run and all later ones, and `last` the newest run that changed something. Without it, this workflow run, or `last` where there is none.',
  },
  dryRun: {
    name: 'dry-run',
    default: 'false',
    commands: ['rollback', 'destroy'],
    parse: onOrOff,
    description: '`rollback` and `destroy` show their diff and change nothing.',
  },
  lockTimeout: {
    name: 'lock-timeout',
    default: '600',
    commands: CHANGING,
    parse: (text: string) => Number(match(text, /^\d{1,6}$/, 'a whole number of seconds')[0]),
    description: 'Seconds to wait for another run that holds one of the same releases.',
  },
  prune: {
    name: 'prune',
    default: 'false',
    commands: ['plan', 'apply', 'destroy'],
    parse: onOrOff,
    description:
      'Uninstall the releases that this stack has deployed and no longer declares, once all else has passed. It never acts under a selector. The digest covers them, so give it to both `plan` and `apply`.',
  },
  helmTest: {
    name: 'helm-test',
    default: 'false',
    commands: ['plan', 'apply'],
    parse: onOrOff,
    description:
      'Run the chart tests of each changed release after the rollouts. A failure fails the apply, and `on-failure` applies. `plan` counts tests that have yet to pass as a change.',
  },
  upgradeCrds: {
    name: 'upgrade-crds',
    default: 'false',
    parse: onOrOff,
    description:
      "Apply a chart's `crds/` before its release, which helm does only once. The plan shows them and its digest covers them, so give it to both `plan` and `apply`.",
  },
  podLogs: {
    name: 'pod-logs',
    default: 'true',
    parse: onOrOff,
    description: "Show the last lines of a container's log when a rollout or a hook fails.",
  },
  baseRef: {
    name: 'base-ref',
    commands: ['validate', 'rehearse'],
    parse: shaped(/^([^\s-]\S*)$/, 'a git revision'),
    description:
      "A git revision. `validate` shows what changes against it. `rehearse` installs it first, and takes the pull request's base without it.",
  },
  comment: {
    name: 'comment',
    default: 'false',
    parse: onOrOff,
    description: 'Keep one pull request comment up to date. It needs `pull-requests: write`.',
  },
  githubToken: {
    name: 'github-token',
    actionDefault: '${{ github.token }}',
    parse: optional(),
    description:
      'For the comment, for `approval`, and to fetch a base that the checkout lacks. It never reaches helmfile.',
  },
  env: {
    name: 'env',
    parse: variables,
    description:
      'Further variables for helmfile, as lines of `NAME=value`. Those of the step reach it too, but their values are hidden.',
  },
  secretEnv: {
    name: 'secret-env',
    parse: variables,
    description: 'Like `env`, and the values are hidden wherever they appear.',
  },
  allowUntrustedCode: {
    name: 'allow-untrusted-code',
    default: 'false',
    parse: onOrOff,
    description:
      "Load a fork's helmfile on `pull_request_target` or `workflow_run`, although its programs then run with the repository's secrets.",
  },
  ...TOOL_INPUTS,
} as const satisfies Record<string, Input>

type Table = typeof TABLE
export const INPUTS: Record<keyof Table, Input> = TABLE
export const CONFIG_INPUTS = Object.values(INPUTS).filter(({ inConfig }) => inConfig)
export type InputName = Table[keyof Table]['name']

/** The inputs, read and checked once. The working directory is absolute, and other paths are relative to it. */
export type Options = { readonly [Key in keyof Table]: ReturnType<Table[Key]['parse']> }
