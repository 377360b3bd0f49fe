import { describe, expect, it } from 'vitest'
import { EDITIONS, editionNamed } from '../../editions'
import { ATTRIBUTES } from '../attributes'
import { fokOf, skillLevel } from '../character/knowledge'
import { levelledUp } from '../character/ledger'
import { characterSchema } from '../character/schema'
import { rollCast } from '../magic/cast-results'
import { planCast } from '../magic/cast-plan'
import { resolveCasting } from '../magic/casting-checks'
import { afterImpact } from '../magic/impact'
import { knownSpells } from '../magic/known-spells'
import { createRulebook, fortelyOf, type Rulebook } from '../rulebook'
import { deriveSheet, meleeWeapons, rangedWeapons, type Sheet } from '../sheet'
import type { Archetype } from './archetype'
import { worksWithGear } from './gear-needs'
import { finishCharacter, generateCharacter } from './generate'
import { seededRandom } from './seeded-random'
import { suggestedArchetypes } from './suggestions'

const ID = '00000000-0000-4000-8000-000000000001'
const ARCHETYPES = suggestedArchetypes('en')
const LEVELS = Array.from({ length: 21 }, (_, index) => index + 1)
const SEEDS = [1, 2, 3, 4, 5]
const named = (id: string) => ARCHETYPES.find((archetype) => archetype.id === id)!
const sheetOf = (rules: Rulebook, archetype: Archetype, level: number, seed: number, race?: string) =>
  deriveSheet(rules, generateCharacter(rules, { id: ID, kind: 'jk', archetype, level, seed, race }))

/** What was paid for and does nothing, and what is carried and cannot be used. */
function wasteOf(sheet: Sheet): string[] {
  const { rules, character, weapons } = sheet
  const shots = rangedWeapons(weapons)
  const { te, ve } = meleeWeapons(weapons)[0]!.equipped
  return [
    ...character.fortelyok.filter((entry) => !worksWithGear(sheet, fortelyOf(rules, entry), entry.fok)),
    ...[...te.terms, ...ve.terms].filter(({ suppressed }) => suppressed && suppressed.reason !== 'worse-counts'),
    ...character.skills.filter(
      ({ id }) => rules.skills.get(id)?.harcmodor === 'ranged' && !shots.some(({ weapon }) => weapon.harcmodor === id),
    ),
    ...shots
      .filter(({ weapon }) => weapon.type === 'bow')
      .filter(
        ({ entry, weapon }) =>
          (entry.builtForEro ?? 0) !== Math.max(0, Math.min(character.attributes.ero, weapon.maxEroBonus!)),
      )
      .map(({ entry }) => entry),
    ...(character.shield && fokOf(character, 'pajzshasznalat') === 0 ? [{ name: 'shield' }] : []),
    ...(character.cm > 0 !== shots.length > 0 && character.level > 3 ? [{ name: 'CM' }] : []),
  ].map(({ name }) => name!)
}

describe.each(EDITIONS)('$id', (edition) => {
  const rules = createRulebook(edition)

  it.each(ARCHETYPES)('buys a $id nothing that its gear makes useless', { timeout: 600_000 }, (archetype) => {
    const random = seededRandom(11)
    const races = process.env.EXHAUSTIVE ? rules.races.all.map(({ id }) => id) : [undefined]
    const levels = LEVELS.filter((level) => process.env.EXHAUSTIVE || level <= 4 || random(archetype.id + level) < 0.3)
    const waste = races.flatMap((race) =>
      levels.flatMap((level) => {
        const seed = Math.floor(1000 * random(`${archetype.id}/${race}/${level}`))
        return wasteOf(sheetOf(rules, archetype, level, seed, race)).map((name) => `${race}/${level}/${seed}: ${name}`)
      }),
    )
    expect(waste).toEqual([])
  })

  it("passes over what a campaign's own archetype wishes for in vain", () => {
    const vain = [
      'fegyverrantas',
      'harci-anatomia',
      'pajzshasznalat',
      'gyors-loves',
      'merevvertviselet',
      'harci-akrobatika',
    ]
    const skills = ['ijaszat', 'akrobatika', 'osszpontositas'].map((wish) => ({ wish, pace: 1 }))
    const own = { ...named('guard'), id: 'own', skills, fortelyok: vain, melee: ['kard-ketkezes'] }
    const bought = (archetype: Archetype) => {
      const { character } = sheetOf(rules, archetype, 12, 1)
      return vain.filter((id) => fokOf(character, id) > 0)
    }
    expect(bought(own)).toEqual([])
    expect(
      bought({ ...own, melee: ['kard-rovid'], ranged: ['rovid-ij'], shield: 'kozepes', armour: undefined }),
    ).toEqual(vain.filter((id) => id !== 'merevvertviselet'))
  })

  it.each(['bandit', 'thief', 'assassin'])('lets a %s hit something from afar', (id) => {
    for (const seed of SEEDS)
      expect(rangedWeapons(sheetOf(rules, named(id), 10, seed).weapons)[0]!.equipped.ce.total).toBeGreaterThan(3)
  })

  it('teaches a knight to fight from the saddle', () => {
    for (const seed of SEEDS)
      expect(fokOf(sheetOf(rules, named('knight'), 8, seed).character, 'lovas-harc')).toBeGreaterThan(0)
  })

  it('gives weaknesses, gifts and hobbies that differ', () => {
    const crowd = ARCHETYPES.flatMap((archetype) => [1, 2].map((seed) => sheetOf(rules, archetype, 18, seed).character))
    const share = (holds: (character: (typeof crowd)[number]) => boolean) => crowd.filter(holds).length / crowd.length
    const weak = share(({ attributes }) => ATTRIBUTES.some((id) => attributes[id] < 0))
    expect(weak).toBeGreaterThan(0.4)
    expect(weak).toBeLessThan(0.85)
    expect(share(({ attributes }) => ATTRIBUTES.some((id) => attributes[id] > 4))).toBeGreaterThan(0.15)
    // By now a character has half of all the Szabad fortélyok of k100.
    for (const id of ['tanc', 'kezmuves-szakacs'])
      expect(
        share((character) => fokOf(character, id) > 0),
        id,
      ).toBeLessThan(0.6)
  })

  it('writes a spell in every Arkánum, whose cast changes its target', () => {
    const victim = { ...sheetOf(rules, named('commoner'), 1, 1).character }
    victim.wounds = { ...victim.wounds, ep: 5 }
    for (const { id } of rules.skills.all.filter(({ group }) => group === 'arkanum')) {
      const skills = ['tradicio:Magasmágia', id, 'osszpontositas'].map((wish) => ({ wish, pace: 1 }))
      const sheet = sheetOf(rules, { ...named('mage'), skills }, 8, 1)
      const caster = { id: 'caster', name: 'Caster', sheet, isFriend: true }
      const target = { id: 'target', name: 'Target', sheet: deriveSheet(rules, victim), isFriend: true }
      const spells = knownSpells(sheet)
      expect(spells, id).not.toEqual([])
      for (const { key, name } of spells) {
        const plan = planCast({ caster, find: () => target, isFighting: true }, { spell: key, targets: [target.id] })
        const [impact] = rollCast(plan, (highest) => highest, []).impacts
        expect(afterImpact({ rules, character: victim }, impact!), name).not.toEqual(victim)
      }
    }
  })

  it.each([3, 6, 12, 21])('writes a mage of level %i spells that do something, and that he can cast', (level) => {
    for (const seed of [1, 2, 3]) {
      const sheet = sheetOf(rules, named('mage'), level, seed)
      const spells = sheet.character.caster!.spells!
      expect(characterSchema(edition).parse(sheet.character)).toEqual(sheet.character)
      expect(spells.some(({ damage }) => damage)).toBe(true)
      for (const spell of spells) {
        expect(rules.skills.find(spell.name)).toBeUndefined()
        expect(spell.damage ?? spell.healing ?? spell.effect).toBeDefined()
        expect(resolveCasting(sheet, { own: spell }).chance, spell.name).toBeGreaterThanOrEqual(0.3)
      }
    }
  })
})

describe('k20', () => {
  const rules = createRulebook(editionNamed('k20'))

  // Seven fighters of level 8 that players made have TÉ 34 to 55 and VÉ 51 to 76, and the best of them two attacks.
  it.each([
    ['soldier', 43, 72],
    ['knight', 42, 72],
    ['guard', 43, 64],
    ['bandit', 38, 53],
    ['assassin', 34, 53],
  ])("makes a %s of level 8 a match for players' fighters", (id, te, ve) => {
    for (const seed of SEEDS) {
      const { equipped, attacks } = meleeWeapons(sheetOf(rules, named(id), 8, seed).weapons)[0]!
      expect(equipped.te.total).toBeGreaterThanOrEqual(te)
      expect(equipped.ve.total).toBeGreaterThanOrEqual(ve)
      expect(attacks.total).toBeGreaterThanOrEqual(2)
    }
  })

  it('covers a knight enough for his Merevvértviselet', () => {
    for (const level of [3, 8, 14]) {
      const { armour, character } = sheetOf(rules, named('knight'), level, 1)
      expect(fokOf(character, 'merevvertviselet')).toBe(3)
      expect(armour!.cover.total).toBeGreaterThanOrEqual(70)
    }
  })

  it('gives a soldier his shield with the level-up that trains him for it', () => {
    const recruit = sheetOf(rules, named('soldier'), 2, 1).character
    expect(recruit.shield).toBeUndefined()
    expect(finishCharacter(rules, levelledUp(recruit), named('soldier'), 1).shield).toEqual({
      size: 'kozepes',
      place: 'hand',
    })
  })

  it("aims a mage's spells with CM, at the Mágiatáv that he has learnt", () => {
    const sheet = sheetOf(rules, named('mage'), 12, 1)
    expect(skillLevel(sheet, 'magikus-celzas')).toBeGreaterThan(8)
    expect(sheet.character.cm).toBeGreaterThan(0)
    expect(rangedWeapons(sheet.weapons).map(({ oszto }) => oszto.total)).toEqual([
      fokOf(sheet.character, 'magiatav-noveles') + 1,
    ])
    expect(sheet.character.caster!.spells![0]).toMatchObject({ name: 'Tűznyíl', aimed: 'nyil', damage: { fire: true } })
  })
})
