/** Like `Promise.all`, but nothing is still running when it rejects. */
export async function settle<T>(work: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(work)
  return Promise.all(work)
}

/** For work that runs in the background for a while: if it fails meanwhile, that must not end the process. */
export function awaitedLater<T>(work: Promise<T>): Promise<T> {
  work.catch(() => undefined)
  return work
}
