import { expect, it } from 'vitest'
import { characterSchema } from '../game/character/schema'
import { ID } from '../game/testing/characters'
import { K100 } from '../k100/edition'
import { convertCharacter } from './character'

const convert = (wounds: object) =>
  convertCharacter(characterSchema(K100).parse({ id: ID, name: 'Örs', wounds }), { id: ID, language: 'hu' })

it('leaves the dead dead', () => {
  expect(convert({ ep: 30, state: 'dead' }).character.wounds).toMatchObject({ ep: 0, state: 'dead' })
})

it('wakes the unconscious, and says so', () => {
  const { character, changes } = convert({ state: 'unconscious' })
  expect(character.wounds.state).toBeUndefined()
  expect(changes.map(({ code }) => code)).toContain('wounds-cleared')
})
