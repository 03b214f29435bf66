// What the throwaway control plane reports.
import { describeRules } from '../rule.ts'

export const rehearsalRules = describeRules('rehearsal', [
  {
    id: 'rehearsal-failed',
    severity: 'error',
    docs: {
      finds:
        "The throwaway control plane refused a release's install, upgrade or removal. An unknown field that the server only drops is a warning.",
      example: `
spec:
  selector:
    matchLabels: { app: shop } # was "app: web", and a Deployment's selector is immutable`,
      fix: 'Correct what the message names. If the real cluster has an object that the rehearsal lacks, [supply it](rehearse.md#supply-what-the-real-cluster-has).',
    },
  },
])
