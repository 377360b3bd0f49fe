import { expect, it } from 'vitest'
import { LANGUAGES } from '../core/text'
import { callsOf } from '../game/checks/extensions'
import { houseRulesSchema } from '../game/house-rules'
import { createRulebook } from '../game/rulebook'
import { sceneSchema } from '../game/scenes/schema'
import { tableStateSchema } from '../game/table/schema'
import { against, sideWriter } from '../game/table/situations'
import { ID } from '../game/testing/characters'
import { K100 } from '../k100/edition'
import { K20 } from '../k20/edition'
import { describeChange } from '../wording/conversion'
import { UNFILLED } from '../wording/testing/gaps'
import { convertCampaign } from './campaign'
import { changesOfKind, type ConvertedCampaign } from './changes'

const { side, call } = sideWriter(K100.catalog)
const losses = ({ changes }: ConvertedCampaign) => changesOfKind(changes, 'lost').map(({ code }) => code)

function convert(house: object, table: object = {}): ConvertedCampaign {
  const copy = convertCampaign({
    houseRules: houseRulesSchema(K100).parse(house),
    table: tableStateSchema.parse(table),
  })
  for (const change of copy.changes)
    for (const language of LANGUAGES) expect(describeChange(change, language)).not.toMatch(UNFILLED)
  return copy
}

it('has nothing to say of a campaign that is played by the book', () => {
  expect(convert({}).changes).toEqual([])
})

it('carries over the house rules that k20 can hold', () => {
  const copy = convert({
    options: { woundsAffectCe: true, skillCosts: 'printed' },
    skills: [
      { id: 'custom-sajat', name: 'Saját', category: 'primer' },
      { id: 'custom-ostorharc', name: 'Ostorharc', category: 'harci' },
    ],
    weapons: [{ id: 'custom-bunko', name: 'Saját bunkó', kind: 'melee', stats: { harcmodor: 'zuzas', te: 9 } }],
    links: [
      { skill: 'custom-sajat', fortely: 'kereses', kind: 'eros' },
      { skill: 'idomitas', fortely: 'kereses', kind: 'normal' },
    ],
  })
  expect(copy.houseRules).toMatchObject({
    options: { woundsAffectCe: true },
    skills: [{ id: 'custom-sajat' }],
    weapons: [{ stats: { harcmodor: 'rombolas', te: 3 } }],
    links: [{ skill: 'custom-sajat', fortely: 'kereses-rejtes', kind: 'eros' }],
  })
  expect(losses(copy)).toEqual(['option-dropped', 'link-dropped'])
})

it("gives a campaign's archetypes the new ids, and names what they lose", () => {
  const skills = ['zuzas', 'idomitas', 'szakma:kovács', 'szakma:ács'].map((wish, index) => ({ wish, pace: index / 4 }))
  const armour = { structure: 'brigantin|lemez' }
  const copy = convert({ archetypes: [{ id: 'or', name: 'Őr', skills, fortelyok: ['kereses|koordinator'], armour }] })
  expect(copy.houseRules.archetypes).toMatchObject([
    {
      skills: [{ wish: 'rombolas' }, { wish: 'kezmuvesseg', pace: 0.75 }],
      fortelyok: ['kereses-rejtes', 'kezmuves-kovacs', 'kezmuves-acs'],
      armour: { structure: 'bor|lemez' },
    },
  ])
  expect(changesOfKind(copy.changes, 'lost').map(({ params }) => params.name)).toEqual(['Idomítás', 'Koordinátor'])
})

it("leaves an archetype no id that k20 lacks, whatever of k100's book it wishes for", () => {
  const lists = ['fortelyok', 'melee', 'ranged', 'hatterek'] as const
  const wishes = Object.fromEntries(lists.map((list) => [list, K100.catalog[list].all.map(({ id }) => id)]))
  const [copy] = convert({ archetypes: [{ id: 'mind', name: 'Mind', ...wishes }] }).houseRules.archetypes!
  for (const list of lists) expect(copy[list].filter((id) => !K20.catalog[list].get(id))).toEqual([])
})

it('carries over pins and szituációk, and names what they lose', () => {
  const szakma = (subject: string) => ({ id: 'szakma', name: 'Szakma', subject })
  const copy = convert(
    {},
    {
      pinned: [szakma('ács'), szakma('pék'), { id: 'idomitas', name: 'Idomítás' }],
      initiative: [{ id: ID, ke: 20, roll: 4 }],
      situations: [
        { name: 'Patkolás', setup: against({ ...side(undefined, 'ero'), skill: szakma('kovács') }) },
        { name: 'Betörés', setup: against(side('idomitas', 'ero')) },
        { name: 'Vallatás', setup: against(side('emberismeret', 'ero', call('hidegver', { or: 'hazudozas' }))) },
      ],
    },
  )
  expect(copy.table).toMatchObject({
    pinned: [{ id: 'kezmuvesseg' }],
    initiative: [],
    situations: [
      { setup: { skill: { id: 'kezmuvesseg' }, called: [{ id: 'kezmuves-kovacs' }] } },
      { setup: { called: [{ id: 'hazudozas', or: undefined }] } },
    ],
  })
  expect(losses(copy)).toEqual(['situation-dropped', 'situation-trimmed', 'pin-dropped'])
})

it("makes every szituáció of k100's book one that k20 can roll", () => {
  const situations = K100.situations.map(({ name: [name], setup }) => ({ name, setup }))
  const { table } = convert({}, { situations })
  const rules = createRulebook(K20)
  expect(table.situations).toHaveLength(situations.length)
  for (const { setup } of table.situations)
    for (const { skill, called } of setup.opposing ? [setup, setup.opposing] : [setup]) {
      for (const { id } of called) expect(rules.fortelyok.get(id), id).toBeDefined()
      if (skill) expect(callsOf(rules, skill, called)).toHaveLength(called.length)
    }
})

it("carries the KM's poisons, with their numbers on k20's scales", () => {
  const poisons = [
    { id: 'a', name: 'Bürök', failed: { kills: true } },
    { id: 'b', name: 'Nadragulya', failed: { changes: [{ target: 'te', amount: -20 }] }, passed: { fp: 6 } },
  ]
  const { houseRules, changes } = convert({ poisons })
  expect(houseRules.poisons).toMatchObject([
    poisons[0],
    { failed: { changes: [{ target: 'te', amount: -7 }] }, passed: { ep: 0, fp: 14 } },
  ])
  expect(changes.map((change) => describeChange(change, 'en'))).toEqual([
    'Nadragulya: -20 TÉ becomes -7 on the new scale.',
    'Nadragulya: 6 FP becomes 14 on the new scale.',
  ])
})

it("carries a scene's text, pictures and cast, and converts its checks and treasure", () => {
  const scene = sceneSchema.parse({
    id: ID,
    name: 'Kovácsműhely',
    text: 'Izzik a vas.',
    pictures: [{ hash: 'abc', shown: true }],
    cast: [ID],
    encounters: [ID],
    checks: [
      { uid: 'a', name: 'Betörés', setup: against(side('idomitas', 'ero')) },
      { uid: 'b', name: 'Zúzás', setup: against(side('zuzas', 'ero')) },
    ],
    treasure: { money: { gold: 3 }, weapons: [{ id: 'custom', name: 'Bunkó', kind: 'melee', stats: { te: 9 } }] },
  })
  const table = tableStateSchema.parse({ scene: ID })
  const copy = convertCampaign({ houseRules: houseRulesSchema(K100).parse({}), table, scenes: [scene] })
  expect(copy.table.scene).toBe(ID)
  expect(copy.scenes).toMatchObject([
    {
      ...scene,
      encounters: [],
      checks: [{ uid: 'b', setup: { skill: { id: 'rombolas' } } }],
      treasure: { money: { gold: 3 }, weapons: [{ stats: { te: 3 } }] },
    },
  ])
  expect(losses(copy)).toContain('situation-dropped')
})
