// The commands. A new one is an entry here and a file in commands/, which commands/run.ts lists.
import type { FailureReason } from './failure.ts'

interface CommandTraits {
  /** One line for the help and the manual. */
  summary: string
  /** The flags of each example in the help. */
  examples: string[]
  /** What a verdict calls a run of it. */
  noun: string
  /** The reason that it gives for an error that has none of its own. */
  failureReason: FailureReason
  /** What it needs besides helm. */
  tools: ('helmfile' | 'helm-diff')[]
  /** What it does with the user's cluster. With `none`, no program that it starts gets the kubeconfig. */
  cluster: 'none' | 'reads' | 'changes'
  /** Whether its releases end with an outcome, such as `installed`, instead of a prediction. */
  deploys: boolean
}

const TABLE = {
  setup: {
    summary: 'Install the tools and make them usable.',
    examples: ['--helm-version 3.19.0'],
    noun: 'Setup',
    failureReason: 'install-failed',
    tools: ['helmfile', 'helm-diff'],
    cluster: 'none',
    deploys: false,
  },
  validate: {
    summary: 'Check every pin, render the releases, and check their manifests. It needs no cluster.',
    examples: ['-C deploy -e staging -e production', '--base-ref main', '--mode offline'],
    noun: 'Validation',
    failureReason: 'validation-failed',
    tools: ['helmfile'],
    cluster: 'none',
    deploys: false,
  },
  plan: {
    summary: 'Validate, then show what would change in the cluster.',
    examples: ['-e production', '-e production -l tier=web --format json'],
    noun: 'Plan',
    failureReason: 'plan-failed',
    tools: ['helmfile'],
    cluster: 'reads',
    deploys: false,
  },
  apply: {
    summary: 'Validate, then apply one release at a time.',
    examples: ['-e production --plan-digest "$DIGEST"', '-e staging --helmfile-flags=--wait'],
    noun: 'Apply',
    failureReason: 'apply-failed',
    tools: ['helmfile', 'helm-diff'],
    cluster: 'changes',
    deploys: true,
  },
  rollback: {
    summary: 'Undo a run, last release first.',
    examples: [
      '-e production --dry-run',
      '-e production --run-id 20261230-013908-7ace28',
      '-e production -l name=web',
    ],
    noun: 'Rollback',
    failureReason: 'rollback-failed',
    tools: ['helmfile'],
    cluster: 'changes',
    deploys: true,
  },
  destroy: {
    summary: 'Uninstall the selected releases, last release first.',
    examples: ['-e preview --dry-run', "-e preview --allow-data-loss '*' --yes"],
    noun: 'Destroy',
    failureReason: 'apply-failed',
    tools: ['helmfile'],
    cluster: 'changes',
    deploys: true,
  },
  history: {
    summary: 'List the recorded runs, newest first. It only reads.',
    examples: ['-e production', '-e production --format json'],
    noun: 'History',
    failureReason: 'plan-failed',
    tools: ['helmfile'],
    cluster: 'reads',
    deploys: false,
  },
  rehearse: {
    summary: 'Validate, then deploy to a throwaway control plane.',
    examples: ['-e production --base-ref main --kube-version 1.34'],
    noun: 'Rehearsal',
    failureReason: 'validation-failed',
    tools: ['helmfile'],
    cluster: 'none',
    deploys: true,
  },
} satisfies Record<string, CommandTraits>

export type Command = keyof typeof TABLE
export const COMMANDS: Record<Command, CommandTraits> = TABLE
export const COMMAND_NAMES = Object.keys(COMMANDS) as Command[]

export const MODES = ['offline', 'resolve', 'render'] as const
export type Mode = (typeof MODES)[number]
