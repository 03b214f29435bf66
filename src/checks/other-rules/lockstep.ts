// What the contracts of rules/lockstep/ report.
import { describeRules } from '../rule.ts'

export const lockstepRules = describeRules('lockstep', [
  {
    id: 'lockstep-mismatch',
    severity: 'error',
    docs: {
      finds: 'A place that must move with a pin did not. See [Lockstep](lockstep.md).',
      example: String.raw`
# .helmfile-gate.yaml
lockstep:
  - value: { file: install.sh, regex: 'crds-v([\d.]+)\.yaml' } # 1.9.0
    equals: { pin: operator } # 2.0.0`,
      fix: 'Update the line that the finding is on.',
    },
  },
  {
    id: 'lockstep-stale',
    severity: 'error',
    docs: {
      finds: 'A contract matches nothing, or its source cannot be read, so it no longer guards anything.',
      example: String.raw`
value: { file: install.sh, regex: 'crds-v([\d.]+)\.yaml' } # the file is now setup.sh`,
      fix: 'Update the contract, or remove it.',
    },
  },
])
