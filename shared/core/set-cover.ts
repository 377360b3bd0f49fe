// The fewest of some sets that together hold everything wanted. A set is a bit mask.

export interface SetCover {
  /** Infinity if all of them together fall short. */
  fewest(wanted: bigint): number
  /** The positions of a smallest cover; of several, the one with the earliest sets. */
  first(wanted: bigint): number[] | undefined
}

export function setCoverOf(sets: bigint[]): SetCover {
  const distinct = [...new Set(sets)]
  const union = distinct.reduce((all, set) => all | set, 0n)
  const known = new Map([[0n, 0]])
  const leftBy = new Map<bigint, bigint[]>()

  function fewest(wanted: bigint): number {
    let least = known.get(wanted)
    if (least !== undefined) return least
    least = Infinity
    if ((wanted & union) === wanted) {
      // Some set must hold the lowest bit, so only those are tried.
      const bit = wanted & -wanted
      const complements = leftBy.get(bit) ?? distinct.filter((set) => set & bit).map((set) => ~set)
      leftBy.set(bit, complements)
      for (const left of complements) least = Math.min(least, 1 + fewest(wanted & left))
    }
    known.set(wanted, least)
    return least
  }

  function first(wanted: bigint): number[] | undefined {
    const size = fewest(wanted)
    if (size === Infinity) return undefined
    const position = sets.findIndex((set) => fewest(wanted & ~set) < size)
    const set = sets[position]
    return set === undefined ? [] : [position, ...(first(wanted & ~set) ?? [])]
  }

  return { fewest, first }
}
