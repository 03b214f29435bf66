// The pull request comment. Its first line is a marker, by which the next run finds it.
import { sha256 } from '../base/data.ts'
import { askGitHub, explainRefusal, isForbidden, readLogin, type GitHubAccess } from './api.ts'

interface Comment {
  pullRequest: number
  /** Runs with the same key share one comment. */
  key: string
  body: string
  /** A merge approves it, so it must stay as it was then. */
  isPlan?: boolean
}

const MARKER = /^<!-- helmfile-gate \w+ -->\r?\n/
const NOT_WRITTEN = 'The pull request comment was not written:'
const OF_A_FORK = " A fork's pull request always has a read-only token; the job summary has the same report."

/** Writes or updates the comment. Gives the sentence for a notice when it could not, and never throws. */
export async function upsertComment(access: GitHubAccess, comment: Comment): Promise<string | undefined> {
  const marker = `<!-- helmfile-gate ${sha256(comment.key).slice(0, 32)} -->`
  const body = `${marker}\n${comment.body}`
  try {
    // Each try looks again first, so a comment whose answer was lost is not written twice.
    return await askGitHub(access, async (github, repository) => {
      const { issues, pulls } = github.rest
      const issue = { ...repository, issue_number: comment.pullRequest }
      const all = await github.paginate(issues.listComments, { ...issue, per_page: 100 })
      const marked = all.filter((other) => other.body?.startsWith(marker))
      const login = marked.length > 0 ? await readLogin(github) : undefined
      const own = marked.find(({ user }) => user?.login === login)

      if (comment.isPlan) {
        const { data } = await pulls.get({ ...repository, pull_number: comment.pullRequest })
        if (data.merged_at)
          return `${NOT_WRITTEN} the pull request is merged, and a merge approves only a plan that was shown before it.`
      }
      if (!own) await issues.createComment({ ...issue, body })
      else if (own.body !== body) await issues.updateComment({ ...repository, comment_id: own.id, body })
      return undefined
    })
  } catch (error) {
    const cause = explainRefusal(error, access.signal, 'pull-requests: write')
    return `${NOT_WRITTEN} ${cause}${isForbidden(error) ? OF_A_FORK : ''}`
  }
}

/** The `body` that `upsertComment` was given. Nothing for a comment of another kind. */
export function readOwnBody(text: string): string | undefined {
  return MARKER.test(text) ? text.replace(MARKER, '') : undefined
}
