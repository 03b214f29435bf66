// What GitHub knows of approvals: the reviews of a workflow run, and the comments of merged pull requests.
// Whatever cannot be read ends the run as `not-approved`.
import { distinctBy } from '../base/data.ts'
import { Failure } from '../base/failure.ts'
import { askGitHub, explainRefusal, readLogin, type GitHubAccess } from './api.ts'
import { readOwnBody } from './comment.ts'

export interface MergedPullRequest {
  readonly number: number
  /** The commit that its merge, squash or rebase left at the tip of the branch. */
  readonly commit: string
  /** The comments that the action wrote there with this token's identity. */
  readComments(): Promise<string[]>
}

/** Each may cost a request, and a job's token has 1,000 an hour. */
const MAX_PULL_REQUESTS = 100
const MAX_PAGES = 10

/** The login of a person who approved this workflow run for the environment. */
export async function findApprover(access: GitHubAccess, environment: string): Promise<string | undefined> {
  const { data } = await read(access, 'actions: read', (github, repository) =>
    github.rest.actions.getReviewsForRun({ ...repository, run_id: Number(access.env.GITHUB_RUN_ID) }),
  )
  return data.find(
    ({ state, user, environments }) =>
      state === 'approved' &&
      user.type !== 'Bot' &&
      environments.some(({ name }) => name?.toLowerCase() === environment.toLowerCase()),
  )?.user.login
}

/** The last that were merged into the branch, newest first. */
export async function listMergedPullRequests(
  access: GitHubAccess,
  branch: string,
): Promise<MergedPullRequest[]> {
  const merged = await read(access, 'pull-requests: read', async (github, repository) => {
    // GitHub cannot sort by the time of the merge, but a merge is an update.
    const query = {
      state: 'closed',
      base: branch,
      sort: 'updated',
      direction: 'desc',
      per_page: 100,
    } as const
    let [found, pages] = [0, 0]
    return github.paginate(github.rest.pulls.list, { ...repository, ...query }, ({ data }, done) => {
      const page = data.filter((pull) => pull.merged_at && pull.base.ref === branch)
      if ((found += page.length) >= MAX_PULL_REQUESTS || ++pages >= MAX_PAGES) done()
      return page
    })
  })
  let login: string | undefined
  return distinctBy(merged, ({ number }) => number)
    .sort((a, b) => Date.parse(b.merged_at ?? '') - Date.parse(a.merged_at ?? ''))
    .slice(0, MAX_PULL_REQUESTS)
    .map(({ number, merge_commit_sha: commit }) => ({
      number,
      commit: commit ?? '',
      readComments: () =>
        read(access, 'pull-requests: read', async (github, repository) => {
          login ??= await readLogin(github)
          const query = { ...repository, issue_number: number, per_page: 100 }
          const comments = await github.paginate(github.rest.issues.listComments, query)
          return comments.flatMap(({ user, body = '' }) => (user?.login === login && readOwnBody(body)) || [])
        }),
    }))
}

function read<T>(access: GitHubAccess, permission: string, work: Parameters<typeof askGitHub<T>>[1]) {
  return askGitHub(access, work, { waitsForRateLimit: true }).catch((error: unknown) => {
    const cause = explainRefusal(error, access.signal, permission)
    throw new Failure('not-approved', `The approval cannot be read from GitHub: ${cause}`)
  })
}
