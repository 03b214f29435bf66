// Roles and their bindings, and what extends the API server: webhooks and CRDs.
import type * as admission from 'kubernetes-types/admissionregistration/v1.js'
import type * as extensions from 'kubernetes-types/apiextensions/v1.js'
import type * as rbac from 'kubernetes-types/rbac/v1.js'
import * as is from '../formats.ts'
import { refuse, type Around, type FieldError } from '../schema.ts'
import { define, exactlyOne } from './define.ts'

const RBAC_GROUP = 'rbac.authorization.k8s.io'

function* checkPolicyRule(rule: rbac.PolicyRule, { object }: Around): Generator<FieldError> {
  const { apiGroups = [], resources = [], nonResourceURLs = [] } = rule
  if (nonResourceURLs.length > 0) {
    if (object.kind === 'Role')
      yield refuse('nonResourceURLs', 'is only for a ClusterRole. Move the rule to one.')
    else if (apiGroups.length + resources.length > 0)
      yield refuse('nonResourceURLs', 'needs a rule of its own, with no apiGroups or resources.')
    return
  }
  if (apiGroups.length === 0) yield refuse('apiGroups', 'is required. Write [""] for the core group.')
  if (resources.length === 0) yield refuse('resources', 'is required. Set it.')
}

function* checkSubject(
  { kind, name, namespace, apiGroup }: rbac.Subject,
  { object }: Around,
): Generator<FieldError> {
  if (kind !== 'ServiceAccount') {
    if (apiGroup && apiGroup !== RBAC_GROUP) yield refuse('apiGroup', `must be ${RBAC_GROUP}.`)
    return
  }
  const wrong = name && is.dnsName(name)
  if (wrong) yield refuse('name', wrong)
  if (apiGroup) yield refuse('apiGroup', 'must be empty for a ServiceAccount. Remove it.')
  if (!namespace && object.kind === 'ClusterRoleBinding')
    yield refuse('namespace', 'is required for a ServiceAccount in a ClusterRoleBinding. Set it.')
}

function* checkDefinition({
  metadata,
  spec,
}: Partial<extensions.CustomResourceDefinition>): Generator<FieldError> {
  const { names, group, versions = [] }: Partial<extensions.CustomResourceDefinitionSpec> = spec ?? {}
  if (metadata?.name && names?.plural && group && metadata.name !== `${names.plural}.${group}`)
    yield refuse(['metadata', 'name'], 'must be spec.names.plural, a dot, and spec.group.')
  if (versions.length > 0 && versions.filter(({ storage }) => storage).length !== 1)
    yield refuse(['spec', 'versions'], 'must have exactly one version with "storage: true".')
}

const webhook = define<admission.ValidatingWebhook>({
  required: ['name', 'clientConfig', 'sideEffects', 'admissionReviewVersions'],
  notEmpty: ['failurePolicy'],
  formats: {
    name: (name) =>
      is.dnsName(name) ??
      (name.split('.').length < 3 ? 'must be a domain of at least three parts.' : undefined),
    timeoutSeconds: is.between(1, 30),
  },
})
const binding = define<rbac.RoleBinding>({ required: ['roleRef'] })

export const ACCESS_CHECKS = {
  'rbac.PolicyRule': define<rbac.PolicyRule>({ required: ['verbs'], check: checkPolicyRule }),
  'rbac.RoleBinding': binding,
  'rbac.ClusterRoleBinding': binding,
  'rbac.RoleRef': define<rbac.RoleRef>({
    required: ['kind', 'name'],
    formats: { apiGroup: is.choice(RBAC_GROUP), kind: is.choice('Role', 'ClusterRole') },
    *check({ kind }, { object }) {
      if (kind === 'Role' && object.kind === 'ClusterRoleBinding')
        yield refuse('kind', 'must be ClusterRole. Bind a Role with a RoleBinding.')
    },
  }),
  'rbac.Subject': define<rbac.Subject>({
    required: ['kind', 'name'],
    formats: { kind: is.choice('ServiceAccount', 'User', 'Group') },
    check: checkSubject,
  }),
  'admissionregistration.ValidatingWebhook': webhook,
  'admissionregistration.MutatingWebhook': webhook,
  'admissionregistration.WebhookClientConfig': define<admission.WebhookClientConfig>({
    check: (config) => exactlyOne(config, ['url', 'service']),
  }),
  'admissionregistration.ServiceReference': define<admission.ServiceReference>({
    required: ['name', 'namespace'],
  }),
  'apiextensions.CustomResourceDefinition': define<extensions.CustomResourceDefinition>({
    required: ['spec'],
    check: checkDefinition,
  }),
  'apiextensions.CustomResourceDefinitionSpec': define<extensions.CustomResourceDefinitionSpec>({
    required: ['group', 'names', 'scope', 'versions'],
    formats: { scope: is.choice('Namespaced', 'Cluster') },
  }),
}
