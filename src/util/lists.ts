export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)]
}

export function sum<T>(items: readonly T[], valueOf: (item: T) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0)
}

export function chunk<T>(items: readonly T[], size: number): T[][] {
  const count = Math.ceil(items.length / size)
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size))
}

/** Map.groupBy, which Node 20 lacks. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}

/** Computes once for each object, and forgets with the object. */
export function memoize<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>()
  return (key) => {
    let value = known.get(key)
    if (value === undefined) known.set(key, (value = compute(key)))
    return value
  }
}

/** Computes on the first call, and gives that value from then on. */
export function lazy<V extends object>(compute: () => V): () => V {
  let value: V | undefined
  return () => (value ??= compute())
}

/** Loads once for each key. A failure is forgotten, so that the next caller tries again. */
export function loadOnce<V>(known: Map<string, Promise<V>>, key: string, load: () => Promise<V>): Promise<V> {
  const earlier = known.get(key)
  if (earlier) return earlier
  const loading = load()
  known.set(key, loading)
  loading.catch(() => known.delete(key))
  return loading
}

/** Drops the entries that a condition left out, as in `[isLate && 'Hurry.']`. */
export function present(texts: (string | false | undefined)[]): string[] {
  return texts.flatMap((text) => text || [])
}
