/** The value kept under a key, made on first use. */
export function remember<K, V>(memory: Map<K, V>, key: K, make: () => V): V {
  if (!memory.has(key)) memory.set(key, make())
  return memory.get(key) as V
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>()
  for (const item of items) remember(groups, keyOf(item), () => []).push(item)
  return groups
}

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
