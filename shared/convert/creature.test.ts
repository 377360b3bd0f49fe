import { expect, it } from 'vitest'
import { starterCreature } from '../game/creatures/starters'
import { K100 } from '../k100/edition'
import { convertCharacter } from './character'

const ID = '00000000-0000-4000-8000-000000000001'

it("puts a creature on the new edition's scale, and says so", () => {
  const wolf = starterCreature(K100, 'wolf', ID, ([hu]) => hu)
  const { character, changes } = convertCharacter(wolf, { id: ID, language: 'hu' })
  expect(character.creature).toEqual({ ...wolf.creature, ke: 4, te: 20, ve: 34, ep: 23 })
  expect(changes.map(({ code }) => code)).toContain('creature-rescaled')
})

it('offers a creature nothing that is for people', () => {
  const { changes } = convertCharacter(
    starterCreature(K100, 'wolf', ID, ([hu]) => hu),
    { id: ID, language: 'hu' },
  )
  expect(changes.flatMap(({ successors }) => successors)).toEqual([])
  expect(changes.map(({ code }) => code)).not.toContain('renamed')
})
