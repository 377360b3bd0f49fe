interface Group<Leaf> {
  type: 'any' | 'all'
  of: Tree<Leaf>[]
}
export type Tree<Leaf> = Leaf | Group<Leaf>

export const isGroup = <Leaf extends object>(tree: Tree<Leaf>): tree is Group<Leaf> => 'of' in tree

/** The requirements that fail, with an "all" group cut down to its failing parts. */
export function unmet<Leaf extends object>(requirements: Tree<Leaf>[], holds: (leaf: Leaf) => boolean): Tree<Leaf>[] {
  const isMet = (tree: Tree<Leaf>): boolean =>
    isGroup(tree) ? (tree.type === 'all' ? tree.of.every(isMet) : tree.of.some(isMet)) : holds(tree)
  return requirements
    .filter((tree) => !isMet(tree))
    .flatMap((tree) => (isGroup(tree) && tree.type === 'all' ? unmet(tree.of, holds) : [tree]))
}
