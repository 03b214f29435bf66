import { FAILURE_REASONS } from '../support/failure.ts'

/** The rules that a config file can tune, by the step that reports them. docs/rules.md describes each. */
export const RULES = {
  pins: [
    'pin-not-found',
    'pin-not-exact',
    'pin-mismatch',
    'pin-unauthorized',
    'pin-unreachable',
    'pin-corrupt',
    'pin-ignored',
    'lock-stale',
    'repo-unknown',
    'repo-conflict',
    'chart-shadowed',
    'catalogue-invalid',
  ],
  stack: [
    'helmfile-error',
    'state-skipped',
    'no-releases',
    'render-failed',
    'render-inexact',
    'base-unusable',
  ],
  manifests: [
    'crd-order',
    'stale-crd',
    'injector-order',
    'grpc-probe-tls',
    'grpc-probe-field',
    'probe-port',
    'service-port',
    'scrape-port',
    'ca-on-plaintext',
    'conflict',
    'unused-value',
    'empty-required',
    'empty-render',
  ],
  lockstep: ['lockstep-mismatch', 'lockstep-stale'],
  rehearsal: ['rehearsal-failed'],
} as const

/** What ends a run, or is said about the run itself. No config changes these. */
export const FIXED_RULES = [...FAILURE_REASONS, 'comment-failed'] as const

export const TUNABLE_RULES = Object.values(RULES).flat()

export type ManifestRule = (typeof RULES.manifests)[number]
export type Rule = (typeof TUNABLE_RULES)[number] | (typeof FIXED_RULES)[number]
