import fc from 'fast-check'
import { expect, it } from 'vitest'
import { fullName } from '../core/names'
import { LANGUAGES } from '../core/text'
import { characterSchema, type Character } from '../game/character/schema'
import { createRulebook } from '../game/rulebook'
import { deriveSheet } from '../game/sheet'
import { arbitrariesOf } from '../game/testing/arbitraries'
import { K100 } from '../k100/edition'
import { K20 } from '../k20/edition'
import { describeChangeWithOffers } from '../wording/conversion'
import { UNFILLED } from '../wording/testing/gaps'
import { changesOfKind } from './changes'
import { convertCharacter } from './character'

const SETTING = { id: '11111111-1111-4111-8111-111111111111', language: 'hu' } as const
const RULES = createRulebook(K20)

const anyHatterek = fc
  .subarray(K100.catalog.hatterek.all, { maxLength: 4 })
  .map((picked) => picked.map(({ id, name, kind }) => ({ id, name, category: kind })))
const anyCharacter = fc
  .tuple(arbitrariesOf(K100).anyCharacter, anyHatterek)
  .map(([character, hatterek]): Character => ({ ...character, hatterek }))

/** Each entry's name, and the level or fok that it is held at. */
const entriesOf = ({ skills, fortelyok, weapons, hatterek }: Character) => [
  ...skills.map((entry) => ({ name: fullName(entry), value: entry.level })),
  ...fortelyok.map((entry) => ({ name: fullName(entry), value: entry.fok })),
  ...[...weapons, ...hatterek].map(({ name }) => ({ name, value: 0 })),
]

it('drops nothing in silence, and leaves the original alone', () => {
  fc.assert(
    fc.property(anyCharacter, (original) => {
      const untouched = structuredClone(original)
      const { character, changes } = convertCharacter(original, SETTING)
      const kept = entriesOf(character)
      for (const entry of entriesOf(original))
        if (!changes.some(({ params }) => params.name === entry.name)) expect(kept).toContainEqual(entry)
      for (const { params } of changesOfKind(changes, 'renamed'))
        expect([RULES.races.get(character.race)?.name, ...kept.map(({ name }) => name)]).toContain(params.to)
      for (const { params } of changesOfKind(changes, 'lost')) expect(character.notes).toContain(params.name)
      expect(original).toEqual(untouched)
    }),
  )
})

it("gives a copy that passes k20's schema and derives, whatever is picked", () => {
  fc.assert(
    fc.property(anyCharacter, fc.infiniteStream(fc.boolean()), (original, picks) => {
      const offered = convertCharacter(original, SETTING).changes.flatMap(({ successors }) => successors)
      const choices = offered.filter(() => picks.next().value).map(({ key }) => key)
      const { character, changes, values } = convertCharacter(original, SETTING, choices)
      expect(characterSchema(K20).parse(character)).toEqual(character)
      expect(values[0]).toMatchObject({ id: 'kp', after: deriveSheet(RULES, character).budgets.kp.left })
      for (const { id } of character.skills) expect(RULES.skills.get(id), id).toBeDefined()
      for (const { id } of character.fortelyok) expect(RULES.fortelyok.get(id), id).toBeDefined()
      for (const change of changes)
        for (const language of LANGUAGES) expect(describeChangeWithOffers(change, language)).not.toMatch(UNFILLED)
    }),
  )
})
