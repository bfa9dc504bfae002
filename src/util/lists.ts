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

/** Caches the result for each argument object, until that object is garbage collected. */
export function memoize<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const cache = new WeakMap<K, V>()
  return (key) => {
    let value = cache.get(key)
    if (value === undefined) cache.set(key, (value = compute(key)))
    return value
  }
}

/** Returns a function that computes its value on the first call and caches it. */
export function lazy<V extends object>(compute: () => V): () => V {
  let value: V | undefined
  return () => (value ??= compute())
}

/** Caches the promise for each key. A rejected promise is evicted, so that the next caller tries again. */
export function loadOnce<V>(cache: Map<string, Promise<V>>, key: string, load: () => Promise<V>): Promise<V> {
  const cached = cache.get(key)
  if (cached) return cached
  const loading = load()
  cache.set(key, loading)
  loading.catch(() => cache.delete(key))
  return loading
}

/** Drops falsy entries, such as the `false` in `[isLate && 'Hurry.']`. */
export function present(texts: (string | false | undefined)[]): string[] {
  return texts.flatMap((text) => text || [])
}
