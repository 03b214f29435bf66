import { checkPin } from '../../src/charts/check.ts'
import { HelmHome } from '../../src/charts/helm-home.ts'
import { parsePin } from '../../src/charts/pin.ts'
import { ChartStore } from '../../src/charts/store.ts'
import { folder } from './bed.js'
import { contextFor } from './context.js'

/** One run's store, which retries twice and at once. `check` gives each pinError as one line in `said`. */
export function pinChecker(repositories = [], { retries, offline, skipDeps, ...rest } = {}) {
  const context = contextFor({ ...rest, config: { retries: { attempts: 2, delay: 0, ...retries } } })
  const store = new ChartStore(context)
  const scope = { repositories, folders: { state: context.root, cwd: context.root } }
  const check = async (chart, version = '', more = {}) => {
    const pin = { ...parsePin(chart, version, scope), ...more }
    const result = await checkPin(pin, { store: offline ? undefined : store, repositories, skipDeps })
    const where = (at) => (at.file ? `${at.file.slice(context.root.length + 1)}:${at.line}` : at)
    return {
      ...result,
      said: result.pinErrors.map(({ rule, at, message }) => `${rule} ${where(at)}: ${message}`),
    }
  }
  return { context, store, check }
}

/** A `fault` that answers the first `times` requests whose path holds `part` with a status. */
export function failing(part, times, status, headers) {
  return (request, response) =>
    request.url.includes(part) && times-- > 0 && response.writeHead(status, headers).end()
}

/** Makes a helm home with these repositories, and points `env` at it. */
export function useHelmHome(env, repositories) {
  const home = new HelmHome(folder(), env)
  home.declare(repositories)
  Object.assign(env, home.env)
  return home
}
