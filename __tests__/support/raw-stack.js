// A stack whose releases render the very objects that a test gives them.
import { stringify } from 'yaml'
import { write } from './bed.js'
import { chartAt } from './charts.js'
import { newStack } from './deploy.js'

const TEMPLATE = '{{- range .Values.objects }}\n---\n{{ toYaml . }}\n{{- end }}\n'

export const configMap = (name, data = { v: '1' }, annotations) => ({
  ...{ apiVersion: 'v1', kind: 'ConfigMap' },
  ...{ metadata: { name, annotations }, data },
})

export const claim = (name, annotations) => ({
  ...{ apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name, annotations } },
  spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
})

/** `set(...files)` writes one state file for each list of releases, and a release has `objects` in place of values. */
export async function newRawStack(cluster, helm) {
  const stack = await newStack(cluster, helm)
  const { dir, namespace } = stack
  write(
    dir,
    chartAt('raw', { name: 'raw', version: '1.0.0', files: { 'templates/configmap.yaml': TEMPLATE } }),
  )
  const declare = ({ objects = [], ...release }) => ({
    namespace,
    chart: './raw',
    values: [{ objects }],
    ...release,
  })
  return {
    ...stack,
    set: (...files) =>
      write(dir, {
        'helmfile.yaml': stringify({ helmfiles: files.map((_, index) => `state-${index}.yaml`) }),
        ...Object.fromEntries(
          files.map((releases, index) => [
            `state-${index}.yaml`,
            stringify({ releases: releases.map(declare) }, { aliasDuplicateObjects: false }),
          ]),
        ),
      }),
    /** No kubelet runs, so nothing is waited for. */
    apply: (inputs) => stack.run('apply', { 'wait-for-rollout': 'false', ...inputs }),
    kubectl: (...args) => cluster.kubectl(...args, '-n', namespace),
    /** The live objects of a kind, by name. */
    async list(kind) {
      const { items } = JSON.parse(await cluster.kubectl('get', kind, '-n', namespace, '-o', 'json'))
      return Object.fromEntries(items.map((item) => [item.metadata.name, item]))
    },
  }
}
