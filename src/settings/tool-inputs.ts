// The inputs that say which tools are installed, and from where. They are the end of input-table.ts's table.
import { BUILT_IN } from '../tools/tools.ts'
import { checksums, oneOf, perLine, shaped, toolVersion } from './input-parsers.ts'

const describeVersion = (tool: keyof typeof BUILT_IN, system = 'the one on the path') =>
  `An exact version, \`latest\`, or \`system\` for ${system}. \`auto\` is the version in \`.tool-versions\` or mise's config, else ${BUILT_IN[tool][0]}.`

export const TOOL_INPUTS = {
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
