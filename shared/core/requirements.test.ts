import { describe, expect, it } from 'vitest'
import { unmet, type Tree } from './requirements'

type Leaf = { met: boolean }
const [yes, no] = [{ met: true }, { met: false }]
const any = (...of: Tree<Leaf>[]): Tree<Leaf> => ({ type: 'any', of })
const all = (...of: Tree<Leaf>[]): Tree<Leaf> => ({ type: 'all', of })
const failing = (...needs: Tree<Leaf>[]) => unmet<Leaf>(needs, ({ met }) => met)

describe('unmet requirements', () => {
  it('cut an "all" group down to what fails', () => {
    expect(failing(yes, all(yes, no))).toEqual([no])
  })

  it('leave out an "any" group once one option holds', () => {
    expect(failing(any(no, all(yes, yes)))).toEqual([])
  })

  it('keep a failing "any" group whole', () => {
    expect(failing(any(no, all(yes, no)))).toEqual([any(no, all(yes, no))])
  })
})
