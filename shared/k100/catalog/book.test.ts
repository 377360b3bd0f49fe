import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { isGroup } from '../../core/requirements'
import { ATTRIBUTES } from '../../game/attributes'
import {
  fortelySchema,
  hatterSchema,
  linkSchema,
  meleeWeaponSchema,
  raceSchema,
  rangedWeaponSchema,
  skillSchema,
  traditionSchema,
  type Condition,
  type Requirement,
} from '../../game/catalog/schema'
import { MELEE_HARCMODOROK, RANGED_HARCMODOROK } from '../../game/catalog/vocabulary'
import { ATTRIBUTE_BONUSES } from '../../game/checks/attribute-check'
import { CIRCUMSTANCES } from '../../game/checks/circumstances'
import { SITUATIONS, STAYING_ALIVE, STAYING_CONSCIOUS } from '../table/situations'
import { BOOK } from './book'

const SCHEMAS = {
  skills: skillSchema,
  fortelyok: fortelySchema,
  traditions: traditionSchema,
  races: raceSchema,
  hatterek: hatterSchema,
  ranged: rangedWeaponSchema,
  melee: meleeWeaponSchema,
}
type Section = keyof typeof SCHEMAS
const SECTIONS = Object.keys(SCHEMAS) as Section[]

const idsOf = (entries: { id: string }[]) => entries.map(({ id }) => id)
const repeated = (keys: string[]) => keys.filter((key, place) => keys.indexOf(key) !== place)
const fokCount = (id: string) => BOOK.fortelyok.get(id)?.foks.length ?? 0

function tally(keys: string[]) {
  const counts: Record<string, number> = {}
  for (const key of keys) counts[key] = (counts[key] ?? 0) + 1
  return counts
}

function expectKnown(section: Section, ids: string[]) {
  expect(ids).not.toEqual([])
  expect(ids.filter((id) => !BOOK[section].get(id))).toEqual([])
}

/** Latin-1, Latin Extended-A, dashes, quotation marks and the ellipsis. */
const FOREIGN_GLYPH = /[^\u0020-\u007e\u00a0-\u017f–—‘’“”„…]/gu

describe.each(SECTIONS)('%s', (section) => {
  const index = BOOK[section]

  it('meets its schema', () => {
    expect(z.array(SCHEMAS[section]).parse(index.all)).toEqual(index.all)
  })

  it('has unique ids', () => {
    expect(repeated(idsOf(index.all))).toEqual([])
  })

  it('finds each entry by its id, its name and every alias', () => {
    for (const entry of index.all) {
      for (const name of [entry.id, entry.name, ...entry.aliases]) expect(index.find(name), name).toBe(entry)
    }
  })

  it('uses only Latin letters and ordinary punctuation', () => {
    expect(JSON.stringify(index.all).match(FOREIGN_GLYPH)).toBeNull()
  })
})

describe('the inventory', () => {
  it('has 65 skills, 42 of them primer', () => {
    expect(BOOK.skills.all).toHaveLength(65)
    expect(BOOK.skills.all.filter(({ primer }) => primer)).toHaveLength(42)
  })

  it('has 152 fortélyok, and 3 handicaps that alone grant KP', () => {
    const handicaps = BOOK.fortelyok.all.filter(({ group }) => group === 'hatrany')
    expect(BOOK.fortelyok.all.length - handicaps.length).toBe(152)
    expect(handicaps.map(({ id, grantsKp }) => [id, grantsKp])).toEqual([
      ['vaksag', 18],
      ['suketseg', 12],
      ['tartos-serules', 4],
    ])
    expect(BOOK.fortelyok.all.filter(({ grantsKp }) => grantsKp !== undefined)).toEqual(handicaps)
  })

  it.each([
    ['races', 12],
    ['traditions', 13],
    ['ranged', 23],
    ['melee', 62],
    ['hatterek', 67],
  ] as const)('has every one of the %s: %i', (section, count) => {
    expect(BOOK[section].all).toHaveLength(count)
  })

  it('has a skill for each harcmodor that a weapon can name', () => {
    const harcmodorok = (kind: string) => idsOf(BOOK.skills.all.filter(({ harcmodor }) => harcmodor === kind)).sort()
    expect(harcmodorok('melee')).toEqual(MELEE_HARCMODOROK.toSorted())
    expect(harcmodorok('ranged')).toEqual(RANGED_HARCMODOROK.toSorted())
  })
})

describe('links', () => {
  const { links } = BOOK

  it('meet their schema', () => {
    expect(z.array(linkSchema).parse(links)).toEqual(links)
  })

  it('number 89 Normál, 30 Erős and 12 bonus', () => {
    expect(tally(links.map(({ kind }) => kind))).toEqual({ normal: 89, eros: 30, bonus: 12 })
  })

  it('join a known skill to a known fortély, once', () => {
    const skills = links.map(({ skill }) => skill)
    const fortelyok = links.map(({ fortely }) => fortely)
    expectKnown('skills', skills)
    expectKnown('fortelyok', fortelyok)
    expect(repeated(links.map(({ skill, fortely }) => `${skill} ${fortely}`))).toEqual([])
  })

  it('give one number per fok for a bonus, and none for an extension', () => {
    for (const { skill, fortely, kind, bonus } of links) {
      expect(bonus?.length, `${skill} ${fortely}`).toBe(kind === 'bonus' ? fokCount(fortely) : undefined)
    }
  })

  it.each([
    // R10
    ['lexikum', 'irastudo', 'eros'],
    ['kvantikum', 'irastudo', 'eros'],
    // R11: where the pages disagree, the skill's page wins.
    ['szakma', 'mechanika', 'normal'],
    ['lexikum', 'osi-kulturkor', 'normal'],
    ['eloadomuveszet', 'zsonglorkodes', 'normal'],
    ['kepzomuveszet', 'kulturkor', 'eros'],
    ['varosi-jartassag', 'titkos-szervezeti-kultura', 'eros'],
    // R11: what only a fortély's page names has the strength on 038_02.
    ['eszleles', 'tajtipus-dzsungel', 'normal'],
    ['eszleles', 'tajtipus-erdos', 'normal'],
    ['eszleles', 'tajtipus-magaslati', 'normal'],
    ['eszleles', 'tajtipus-sivatagi', 'normal'],
    ['nekromancia', 'elettan', 'eros'],
    // R11: a szituáció's own wording makes no link.
    ['kvantikum', 'helyismeret', undefined],
  ])('between %s and %s: %s', (skill, fortely, kind) => {
    expect(links.find((link) => link.skill === skill && link.fortely === fortely)?.kind).toBe(kind)
  })
})

describe('requirements', () => {
  const leaves = (needs: Requirement[]): Condition[] =>
    needs.flatMap((need) => (isGroup<Condition>(need) ? leaves(need.of) : [need]))
  const conditions = leaves(
    [
      ...BOOK.skills.all.flatMap(({ requirements }) => requirements),
      ...BOOK.fortelyok.all.flatMap(({ foks }) => foks),
      ...BOOK.traditions.all,
      ...BOOK.ranged.all,
      ...BOOK.melee.all,
    ].flatMap(({ needs }) => needs),
  )

  it.each([
    ['skill', 'skills'],
    ['fortely', 'fortelyok'],
    ['race', 'races'],
    ['tradition', 'traditions'],
  ] as const)('name only a %s that exists', (type, section) => {
    const named = conditions
      .filter((condition) => condition.type === type)
      .flatMap((condition) => ('id' in condition ? [condition.id] : 'ids' in condition ? (condition.ids ?? []) : []))
    expectKnown(section, named)
  })

  it('ask for no fok that a fortély lacks (R25)', () => {
    expect(conditions.filter((need) => need.type === 'fortely' && need.min > fokCount(need.id))).toEqual([])
  })
})

describe('senses', () => {
  const senses = BOOK.fortelyok.all.filter(({ group }) => group === 'erzek')

  it('that the races list are the Érzék fortélyok, within their foks', () => {
    const listed = BOOK.races.all.flatMap((race) => Object.entries(race.senses))
    expect(new Set(listed.map(([id]) => id))).toEqual(new Set(idsOf(senses)))
    expect(listed.filter(([id, fok]) => fok < 1 || fok > fokCount(id))).toEqual([])
  })

  it('require at each fok just the races that list that fok', () => {
    for (const { id, foks } of senses) {
      foks.forEach(({ needs }, below) => {
        const required = needs.flatMap((need) => (need.type === 'race' ? need.ids : []))
        const listing = BOOK.races.all.filter((race) => (race.senses[id] ?? 0) > below)
        expect(required.sort(), `${id} ${below + 1}`).toEqual(idsOf(listing).sort())
      })
    }
  })
})

describe('the ids that the rules name', () => {
  it('exist for the szituációk', () => {
    const setups = [...SITUATIONS.map(({ setup }) => setup), STAYING_CONSCIOUS, STAYING_ALIVE]
    const sides = setups.flatMap((setup) => (setup.opposing ? [setup, setup.opposing] : [setup]))
    const skills = sides.flatMap(({ skill }) => skill?.id ?? [])
    const fortelyok = sides.flatMap(({ called }) => called).flatMap(({ id, or }) => (or ? [id, or] : [id]))
    expectKnown('skills', skills)
    expectKnown('fortelyok', fortelyok)
  })

  it('exist for the circumstances', () => {
    const rules = Object.values(CIRCUMSTANCES)
    const skills = rules.flatMap(({ on }) => on).filter((id) => !ATTRIBUTES.some((attribute) => attribute === id))
    const removers = rules.flatMap((rule) => ('remover' in rule ? rule.remover : []))
    expectKnown('skills', skills)
    expectKnown('fortelyok', removers)
  })

  it('exist for the bonuses to attribute checks', () => {
    expectKnown('fortelyok', idsOf(ATTRIBUTE_BONUSES))
  })

  it('exist for the lost senses and the short-legged races', () => {
    expectKnown('fortelyok', ['vaksag', 'suketseg'])
    expectKnown('races', ['gnom', 'torpe'])
  })
})
