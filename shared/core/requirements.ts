export interface Group<Leaf> {
  type: 'any' | 'all'
  of: Tree<Leaf>[]
}
export type Tree<Leaf> = Leaf | Group<Leaf>

export const isGroup = <Leaf extends object>(tree: Tree<Leaf>): tree is Group<Leaf> => 'of' in tree

/** The requirements that fail, with an "all" group cut down to its failing parts. */
export function unmet<Leaf extends object>(requirements: Tree<Leaf>[], holds: (leaf: Leaf) => boolean): Tree<Leaf>[] {
  return requirements.flatMap((requirement): Tree<Leaf>[] => {
    if (!isGroup(requirement)) return holds(requirement) ? [] : [requirement]
    if (requirement.type === 'all') return unmet(requirement.of, holds)
    return requirement.of.some((option) => unmet([option], holds).length === 0) ? [] : [requirement]
  })
}
