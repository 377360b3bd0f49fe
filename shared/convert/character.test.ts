import { expect, it } from 'vitest'
import { fullName } from '../core/names'
import { conversionFrom } from '../editions'
import { houseRulesSchema } from '../game/house-rules'
import { characterKit, melee, ranged, type Spec } from '../game/testing/characters'
import { K100 } from '../k100/edition'
import { K20 } from '../k20/edition'
import type { SuccessorChoices, ConvertedCharacter } from './changes'
import { convertCharacter } from './character'
import { OLD, counterpart } from './counterparts'

const { character } = characterKit(K100)
const SETTING = { id: '11111111-1111-4111-8111-111111111111', language: 'en' } as const
const convert = (spec: Spec, choices?: SuccessorChoices) => convertCharacter(character(spec), SETTING, choices)
const codes = ({ changes }: ConvertedCharacter) => changes.map(({ code }) => code)
const offers = ({ changes }: ConvertedCharacter) => changes.flatMap(({ successors }) => successors)
const skills = (copy: ConvertedCharacter) => copy.character.skills.map((each) => `${fullName(each)} ${each.level}`)
const foks = (copy: ConvertedCharacter) => copy.character.fortelyok.map((each) => `${fullName(each)} ${each.fok}`)

it('leads from k100 to k20, and no further', async () => {
  expect(conversionFrom(K100)?.to).toBe(K20)
  expect((await conversionFrom(K100)!.load()).convertCharacter).toBe(convertCharacter)
  expect(conversionFrom(K20)).toBeUndefined()
})

it('drops just what k20 has removed', () => {
  const dropped = (list: Parameters<typeof counterpart>[0]) =>
    OLD[list].all.flatMap((entry) => (counterpart(list, entry) ? [] : entry.id)).sort()
  const ids = (text: string) => text.split(/\s+/).sort()
  expect(dropped('skills')).toEqual(
    ids(`idomitas osszpontositas pszi-hasznalat
      chi-harc-aranyharang chi-harc-belso-ido chi-harc-kialtas chi-harc-harcmeditacio`),
  )
  expect(dropped('fortelyok')).toEqual(
    ids(`alakzatharc harci-laz koordinator barlangi-tajekozodas pszi-kiterjesztes tamadas-erobol kozeli-loves
      gyors-varazslo elo-fegyver sarkany-okol hidegver tiszta-fej kameleon szabotor szerencses fejlett-izleles
      fejlett-tapintas taktika-utonallas-rajtautes irastudo`),
  )
  for (const list of ['races', 'hatterek', 'melee', 'ranged'] as const) expect(dropped(list)).toEqual([])
})

it('divides HM and CM by 3, and returns the rest as KP', () => {
  const copy = convert({ hm: { te: 105, ve: 95 }, cm: 10 })
  expect(copy).toMatchObject({ kpFreed: 6, character: { id: SETTING.id, hm: { te: 35, ve: 31 }, cm: 3 } })
  expect(copy.values).toContainEqual({ id: 'te', before: 125, after: 45 })
  expect(copy.problems.map(({ code }) => code)).toContain('hm-over-limit')
})

it('renames, and keeps the level, fok, subject and gift', () => {
  const original = character({
    race: 'Félelf',
    skills: { Zúzás: 5, 'Sors Érzékelés': 2, 'Tradíció: Papi': 4 },
    fortelyok: { 'Lénylovas: griff': { fok: 1, gift: true }, Vértviselet: 2 },
    hatterek: [{ name: 'Profán' }],
  })
  original.fortelyok.push({ id: 'mesterfegyver', name: 'Mesterfegyver', subject: 'Pika', fok: 1 })
  const copy = convertCharacter(original, SETTING)
  expect(skills(copy)).toEqual(['Rombolás 5', 'Arkánum: Sors érzékelése 2', 'Tradíció: Szakrális 4'])
  expect(copy.character).toMatchObject({
    race: 'kevert-faju',
    fortelyok: [
      { id: 'hatas', subject: 'griff', gift: true },
      { id: 'merevvertviselet', fok: 2 },
      { id: 'mesterfegyver', subject: K20.catalog.melee.get('pika-keskeny-hegyu')!.name },
    ],
    hatterek: [{ id: 'magia-profan' }],
  })
  expect(codes(copy).filter((code) => code === 'renamed')).toHaveLength(8)
})

it('makes one Kézművesség of every Szakma, with a fortély for each trade that has one', () => {
  const copy = convert({
    skills: { 'Szakma: ács': 3, 'Szakma: kovács': 8, 'Szakma: gazdálkodás': 2, 'Szakma: hivatalnok': 4 },
  })
  expect(skills(copy)).toEqual(['Kézművesség 8'])
  expect(foks(copy)).toEqual(['Kézműves: Ács 1', 'Kézműves: Kovács 1', 'Gazdálkodás 1'])
  expect(copy.changes[0]).toMatchObject({ code: 'craft-dropped', successors: [{ id: 'hivatalnok' }] })
})

it("makes a race's tradition its misztérium, and offers the arkánum that came with it", () => {
  const copy = convert({ race: 'Dzsenn', skills: { 'Tradíció: Dzsenn': 10 } })
  expect(skills(copy)).toEqual(['Faj misztérium: Dzsenn 10'])
  expect(copy.changes[0]).toMatchObject({ code: 'grant-ended', successors: [{ id: 'arkanum-mentalmagia', value: 2 }] })
})

it('cuts a fok only where the top is lower, and says what is no longer free', () => {
  const copy = convert({ fortelyok: { Hangutánzás: 3, Kocsihajtás: 2, 'Harcos elme': 4, Belharc: 4, Csábítás: 1 } })
  expect(copy.character.fortelyok.map(({ fok }) => fok)).toEqual([2, 1, 3, 4, 1])
  expect(codes(copy)).toContain('now-paid')
  const injury = (fok: number) => convert({ fortelyok: { 'Tartós sérülés': fok } }).character.fortelyok[0]!.fok
  expect([1, 2, 3, 4, 5].map(injury)).toEqual([1, 1, 2, 3, 3])
})

it('records what it drops, and adds a successor only when it is picked', () => {
  const spec = {
    notes: 'Régi.',
    skills: { 'Tradíció: Fejvadász': 6, 'Pszí használat': 3 },
    fortelyok: { 'Harci láz': 2, 'Pszí kiterjesztés': 1, 'Gyors lövés': 1, 'Mágikus lövész': 2 },
    weapons: [ranged('Hajítótőr')],
  }
  const plain = convert(spec)
  expect(skills(plain)).toEqual([])
  expect(plain.kpFreed).toBe(18 + 6 + 12 + 6)
  expect(plain.character.notes).toMatch(/^Régi\.\n\n.*k100:\n- Tradíció: Fejvadász \(level 6, 18 KP\)/)

  const all = convert(spec, ['no/such', ...offers(plain).map(({ key }) => key)])
  expect(all.changes).toEqual(plain.changes)
  expect(skills(all)).toEqual(['Tradíció: Orgyilkos mágia 6', 'Harci láz 4'])
  expect(all.character.fortelyok.slice(2).map(({ id }) => id)).toEqual([
    'pszi-telepatia',
    'pszi-telekinezis',
    'analfabeta',
    'gyors-hajitas',
  ])
  expect(all.character).toMatchObject({ race: 'ember-deli', weapons: [{}, { id: 'magiatav-iii' }] })
  expect(all.kpFreed).toBeLessThan(plain.kpFreed)
})

it('rescales weapons, and replaces armour that is gone', () => {
  const { character: copy } = convert({
    weapons: [
      melee('Alabárd', { mesterfegyver: 2, hand: 'main', quality: -2 }),
      ranged('Hosszú íj', { quality: -7, builtForEro: 2, attribute: 'ero' }),
      melee('Saját bunkó', { category: 'Zúzás', stats: { harcmodor: 'zuzas', ke: 4, te: 8, ve: -1, sp: 5 } }),
    ],
    armour: { structure: 'brigantin', workmanship: 'jo', quality: 2 },
  })
  expect(copy.weapons).toMatchObject([
    { id: 'alabard-s-v', mesterfegyver: 2, hand: 'main', quality: 0 },
    { quality: -2, builtForEro: 2, attribute: undefined },
    { category: 'rombolas', stats: { harcmodor: 'rombolas', ke: undefined, te: 3, ve: 0, sp: 5 } },
  ])
  expect(copy.armour).toMatchObject({ structure: 'bor', workmanship: 'atlagos', quality: 2, fit: 'passzol' })
})

it('keeps Mesterfegyver on a weapon that is not carried', () => {
  const masteries = character({ weapons: [melee('Lándzsa', { mesterfegyver: 2 })] }).weapons
  const copy = convertCharacter({ ...character(), masteries }, SETTING)
  expect(copy).toMatchObject({ kpFreed: 0, character: { masteries: [{ id: 'landzsa-keskeny-hegyu' }] } })
})

it("clears what belongs to the old game, and keeps a house rule's entry at its price", () => {
  const skill = { id: 'custom-sajat', name: 'Saját' }
  const houseRules = houseRulesSchema(K100).parse({ skills: [{ ...skill, category: 'primer' }] })
  const original = {
    ...character({ wounds: { ep: 3 }, milestones: [{}], waivers: [{ problem: 'kp-overspent' }] }),
    skills: [
      { ...skill, level: 3 },
      { id: 'custom-ostorharc', name: 'Ostorharc', level: 2 },
    ],
  }
  const copy = convertCharacter({ ...original, effects: [{ name: 'Vérzés' }] }, { ...SETTING, houseRules })
  expect(copy.character).toMatchObject({
    wounds: { ep: 0 },
    effects: [],
    milestones: [],
    waivers: [],
    skills: [{ ...skill, category: 'primer' }, { id: 'ostorharc' }],
  })
  expect(codes(copy)).toEqual(
    expect.arrayContaining([
      'now-in-book',
      'wounds-cleared',
      'effects-cleared',
      'milestones-cleared',
      'waivers-cleared',
      'house-rules-cleared',
    ]),
  )
})
