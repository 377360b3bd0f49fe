import { describe, expect, it } from 'vitest'
import { matching } from '../../core/names'
import { EDITIONS } from '../../editions'
import { ATTRIBUTES } from '../attributes'
import { fokOf, skillLevel } from '../character/knowledge'
import { levelledUp } from '../character/ledger'
import { newCharacter } from '../character/new-character'
import { characterSchema, type Character } from '../character/schema'
import { houseRulesSchema } from '../house-rules'
import { createRulebook, weaponOf, type Rulebook } from '../rulebook'
import { deriveSheet, meleeWeapons } from '../sheet'
import { alternativesOf, archetypeSchema } from './archetype'
import { generateGroup } from './group'
import { bestSkills } from './best-skills'
import { archetypeFrom } from './from-character'
import { finishCharacter, generateCharacter, type GenerationRequest } from './generate'
import { archetypesWanting } from './keywords'
import { realWeaponsOf, unspentOfNote } from './unspent'
import { seededRandom } from './seeded-random'
import { COMMON_PASTIMES, PASTIMES } from './pastimes'
import { applyProposal, proposalLines } from './proposal'
import { suggestedArchetypes } from './suggestions'

const ID = '00000000-0000-4000-8000-000000000001'
const ARCHETYPES = suggestedArchetypes('en')
const LEVELS = Array.from({ length: 21 }, (_, index) => index + 1)
/** EXHAUSTIVE=1 takes every archetype at every level and race. */
const SAMPLED = process.env.EXHAUSTIVE ? 1 : 0.02
const named = (id: string) => ARCHETYPES.find((archetype) => archetype.id === id)!

function faultsOf(rules: Rulebook, character: Character) {
  const { problems, budgets } = deriveSheet(rules, character)
  return [
    ...problems.map(({ key }) => key),
    ...(budgets.kp.left > 10 ? [`${budgets.kp.left} KP left`] : []),
    ...(realWeaponsOf(character).length > 0 && character.equipment.length > 0 && character.name ? [] : ['bare']),
  ]
}

it('wishes only for what some edition has', () => {
  const pastimes = [COMMON_PASTIMES, ...PASTIMES.values()]
  expect([...PASTIMES.keys()]).toEqual(ARCHETYPES.map(({ id }) => id))
  const unknown = (list: 'skills' | 'fortelyok' | 'melee' | 'ranged' | 'hatterek', wishes: string[]) =>
    wishes
      .flatMap((wish) => alternativesOf(wish).ids)
      .filter((id) => !EDITIONS.some(({ catalog }) => catalog[list].get(id)))
  expect([
    ...unknown('skills', [
      ...pastimes.flatMap(({ skills }) => skills),
      ...ARCHETYPES.flatMap(({ skills }) => skills.map(({ wish }) => wish)),
    ]),
    ...unknown(
      'fortelyok',
      pastimes.flatMap(({ fortelyok }) => fortelyok),
    ),
    ...(['fortelyok', 'melee', 'ranged', 'hatterek'] as const).flatMap((list) =>
      unknown(
        list,
        ARCHETYPES.flatMap((archetype) => archetype[list]),
      ),
    ),
  ]).toEqual([])
  expect(ARCHETYPES.map((archetype) => archetypeSchema.parse(archetype))).toEqual(ARCHETYPES)
})

describe.each(EDITIONS)('$id', (edition) => {
  const rules = createRulebook(edition)
  const make = (order: Partial<GenerationRequest>, under = rules) =>
    generateCharacter(under, { id: ID, kind: 'jk', archetype: named('guard'), level: 4, seed: 1, ...order })
  const teOf = (character: Character) => meleeWeapons(deriveSheet(rules, character).weapons)[0]!.equipped.te.total

  it.each(ARCHETYPES)('makes a legal, spent $id at every level and race', { timeout: 600_000 }, (archetype) => {
    const random = seededRandom(7)
    const orders = rules.races.all
      .flatMap(({ id: race }) => LEVELS.map((level) => ({ race, level, key: `${archetype.id}/${race}/${level}` })))
      .filter(({ key }) => random(key) < SAMPLED)
    const faults = orders.flatMap(({ race, level, key }) => {
      const seed = Math.floor(1000 * random(`seed/${key}`))
      const character = make({ archetype, race, level, seed, kind: seed % 2 ? 'jk' : 'njk' })
      expect(characterSchema(edition).parse(character)).toEqual(character)
      const [played, unarmoured] = [teOf(character), teOf({ ...character, armour: undefined })]
      expect(unarmoured - played, key).toBeLessThanOrEqual(0.15 * Math.abs(unarmoured))
      expect(unspentOfNote(deriveSheet(rules, character)), key).toEqual([])
      return faultsOf(rules, character).map((fault) => `${key}/${seed}: ${fault}`)
    })
    expect(orders.length).toBeGreaterThan(0)
    expect(faults).toEqual([])
  })

  it.each(['soldier', 'mage'])('makes no level of a %s weaker than the one below', (id) => {
    const sheets = LEVELS.map((level) => deriveSheet(rules, make({ archetype: named(id), level })))
    for (const [index, above] of sheets.slice(1).entries()) {
      const below = sheets[index]!
      const { skills, fortelyok, attributes } = below.character
      expect(skills.filter((entry) => skillLevel(above, entry.id, entry.subject) < entry.level)).toEqual([])
      expect(fortelyok.filter((entry) => fokOf(above.character, entry.id, entry.subject) < entry.fok)).toEqual([])
      expect(ATTRIBUTES.filter((each) => above.character.attributes[each] < attributes[each])).toEqual([])
      for (const value of ['te', 've'] as const)
        expect(meleeWeapons(above.weapons)[0]!.bare[value].total).toBeGreaterThanOrEqual(
          meleeWeapons(below.weapons)[0]!.bare[value].total,
        )
    }
  })

  it('trains a knight for plate, and gives him a lance and a horse', () => {
    const { armour, weapons, equipment } = make({ archetype: named('knight') })
    expect(armour?.structure).toBe('lemez')
    expect(weapons.map((weapon) => weaponOf(rules, weapon).harcmodor)).toContain('landzsavivas')
    expect(equipment[0]?.name).toContain('horse')
  })

  it('puts the bow in the hand of an archer, and not of a bandit', () => {
    const inHand = (id: string) => make({ archetype: named(id) }).weapons.find(({ hand }) => hand)?.kind
    expect([inHand('archer'), inHand('bandit')]).toEqual(['ranged', undefined])
  })

  it('builds an empty sheet that was levelled up as if it began there', () => {
    const empty = (level: number) => newCharacter(edition, { id: ID, name: 'Üres', kind: 'jk', level })
    const finished = finishCharacter(rules, levelledUp(empty(3)), named('guard'), 1)
    expect({ ...finished, milestones: [] }).toEqual(finishCharacter(rules, empty(4), named('guard'), 1))
    expect(faultsOf(rules, finished)).toEqual([])
    expect(unspentOfNote(deriveSheet(rules, empty(3))).map(({ end }) => end)).toEqual(['kp', 'attributePoints'])
  })

  it("lists a guard's weapon first, varies a priest's god, and gives a mage formulas", () => {
    const character = make({})
    expect(bestSkills({ rules, character }, named('guard'))[0]?.id).toBe(
      weaponOf(rules, character.weapons[0]!).harcmodor,
    )
    const faithOf = (seed: number) =>
      make({ archetype: named('priest'), seed }).skills.find(({ id }) => id === 'tradicio')?.subject
    expect(new Set([1, 2, 3, 4, 5, 6].map(faithOf)).size).toBeGreaterThan(2)
    expect(make({ archetype: named('mage') }).caster?.spells?.length).toBeGreaterThan(0)
    expect(character.caster).toBeUndefined()
  })

  it("finds an archetype's entries first, and only its own traditions", () => {
    const wanting = archetypesWanting(rules, [])
    const skills = rules.skills.all.map(({ id, name }) => ({ label: name, sets: wanting(id) }))
    const found = matching(skills, 'őr').map(({ label }) => label)
    expect(found).toContain('Észlelés')
    expect(found.indexOf('Észlelés')).toBeLessThan(found.indexOf('Orvoslás'))
    const traditionsOf = (name: string) =>
      rules.traditions.all.filter((each) => wanting('tradicio', each.name).includes(name))
    expect(traditionsOf('Varázsló')).toMatchObject([{ id: 'magasmagia' }])
    expect(traditionsOf('Pap')).toMatchObject([{ gods: expect.any(Array) }])
  })

  it('repeats a seed, and varies with another', () => {
    expect(make({})).toEqual(make({}))
    expect(make({ seed: 2 }).skills).not.toEqual(make({}).skills)
  })

  it("puts a fighter's KP into fighting first", () => {
    const sheet = deriveSheet(rules, make({ archetype: named('soldier'), level: 8 }))
    const [weapon] = sheet.character.weapons
    expect(skillLevel(sheet, weaponOf(rules, weapon!).harcmodor)).toBe(8)
    expect(weapon!.mesterfegyver).toBe(2)
    expect(sheet.budgets.hm.spent.total).toBeGreaterThan(0.8 * sheet.budgets.hm.total.total)
  })

  it('keeps to every option of the house rules', () => {
    for (const [option, { choices }] of Object.entries(edition.options)) {
      const house = houseRulesSchema(edition).parse({ options: { [option]: choices.at(-1)!.value } })
      const under = createRulebook(edition, house)
      for (const level of [1, 5]) expect(faultsOf(under, make({ level }, under))).toEqual([])
    }
  })

  it.each(ARCHETYPES)('finishes a begun $id, and spends its level-up, line by line', (archetype) => {
    const begun = newCharacter(edition, { id: ID, name: 'Félkész', kind: 'jk', level: 5 })
    begun.skills.push({ id: 'hajozas', name: 'Hajózás', level: 6 })
    const finished = finishCharacter(rules, begun, archetype, 3)
    expect(faultsOf(rules, finished)).toEqual([])
    expect(skillLevel({ rules, character: finished }, 'hajozas')).toBeGreaterThanOrEqual(6)
    const accepted = structuredClone(begun)
    applyProposal(accepted, proposalLines(rules, begun, finished))
    expect(accepted).toEqual(finished)
    const own = archetypeFrom({ rules, character: finished }, { id: 'own', name: 'Own' })
    expect(faultsOf(rules, finishCharacter(rules, levelledUp(finished), own, 3))).toEqual([])
  })

  it('leaves out a declined line, and takes a changed one', () => {
    const draft = newCharacter(edition, { id: ID, name: 'Félkész', kind: 'jk', level: 5 })
    const lines = proposalLines(rules, draft, finishCharacter(rules, draft, named('thief'), 1))
    applyProposal(draft, lines, { 'skill/lopas/': 0, 'skill/zarnyitas/': 2 })
    expect(draft.skills.filter(({ id }) => ['lopas', 'zarnyitas'].includes(id))).toMatchObject([
      { id: 'zarnyitas', level: 2 },
    ])
  })

  it('makes more of a saved character, with its house skill', () => {
    const house = houseRulesSchema(edition).parse({
      skills: [{ id: 'custom-sakk', name: 'Sakk', category: 'szekunder' }],
    })
    const under = createRulebook(edition, house)
    const model = make({ archetype: named('archer') }, under)
    model.skills.push({ id: 'custom-sakk', name: 'Sakk', level: 7 })
    const archetype = archetypeSchema.parse(
      archetypeFrom({ rules: under, character: model }, { id: 'own', name: 'Own' }),
    )
    const made = make({ archetype, level: 9, seed: 5 }, under)
    expect(faultsOf(under, made)).toEqual([])
    expect(made.weapons.map(({ id }) => id)).toEqual(model.weapons.map(({ id }) => id))
    expect(made.skills).toContainEqual(expect.objectContaining({ id: 'custom-sakk', category: 'szekunder' }))
    expect(skillLevel({ rules: under, character: made }, 'custom-sakk')).toBeGreaterThan(7)
  })

  it('gives a band no number or name that the roster has', () => {
    const names = (naming: 'numbered' | 'named', roster: string[]) =>
      generateGroup(rules, { archetype: named('guard'), level: 1, seed: 1, count: 3, naming }, roster, () => ID).map(
        ({ name }) => name,
      )
    expect(names('numbered', ['Guard 2', 'Guard 7 (captain)', 'Guardian 9'])).toEqual([
      'Guard 8',
      'Guard 9',
      'Guard 10',
    ])
    const first = names('named', [])
    expect(new Set([...first, ...names('named', first)]).size).toBe(6)
  })
})
