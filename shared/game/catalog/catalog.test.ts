import { readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { isGroup } from '../../core/requirements'
import { EDITIONS } from '../../editions'
import { ATTRIBUTES } from '../attributes'
import { MESTERFEGYVER, TRADITION } from '../character/knowledge'
import { LANGUAGE } from '../character/kp'
import { ELPUSZTITHATATLAN } from '../health/damage'
import { PARRYING, TWO_WEAPONS } from '../melee/two-weapons'
import { BARE_HANDS } from '../melee/weapon'
import { STAYING_ALIVE, stayingConscious } from '../table/situations'
import {
  fortelySchema,
  hatterSchema,
  linkSchema,
  meleeWeaponSchema,
  raceSchema,
  rangedWeaponSchema,
  skillSchema,
  spellSchema,
  subjectSchema,
  traditionSchema,
  type Condition,
  type Requirement,
} from './schema'

const SCHEMAS = {
  skills: skillSchema,
  fortelyok: fortelySchema,
  traditions: traditionSchema,
  races: raceSchema,
  hatterek: hatterSchema,
  ranged: rangedWeaponSchema,
  melee: meleeWeaponSchema,
  spells: spellSchema,
}
type Section = keyof typeof SCHEMAS
const SECTIONS = Object.keys(SCHEMAS) as Section[]

const idsOf = (entries: { id: string }[]) => entries.map(({ id }) => id)
const repeated = (keys: string[]) => keys.filter((key, place) => keys.indexOf(key) !== place)

/** K1: a race whose page is a stub may take any sense, and one of mixed blood any at fok 1. */
const STUBS =
  'anatyda buzzgoblin elar ember-slan erdopille feenhar gyikleny-snil homano homoki-elf kineta kobold saskaharcos tuzkobold'.split(
    ' ',
  )
const UNLISTED = { k100: () => [], k20: (fok: number) => (fok === 1 ? [...STUBS, 'kevert-faju'] : STUBS) }

/** Latin-1, Latin Extended-A, dashes, quotation marks and the ellipsis. */
const FOREIGN_GLYPH = /[^\u0020-\u007e\u00a0-\u017f–—‘’“”„…]/gu

describe.each(EDITIONS)('$id', (edition) => {
  const BOOK = edition.catalog
  const fokCount = (id: string) => BOOK.fortelyok.get(id)?.foks.length ?? 0

  function expectKnown(section: Section, ids: string[]) {
    expect(ids).not.toEqual([])
    expect(ids.filter((id) => !BOOK[section].get(id))).toEqual([])
  }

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

  it('lists subjects only for what is repeatable, and they meet their schema', () => {
    for (const [id, subjects] of Object.entries(BOOK.subjects)) {
      expect((BOOK.skills.get(id) ?? BOOK.fortelyok.get(id))?.repeatable, id).toBe(true)
      expect(z.array(subjectSchema).parse(subjects)).toEqual(subjects)
    }
    expect(JSON.stringify(BOOK.subjects).match(FOREIGN_GLYPH)).toBeNull()
  })

  it.each(['melee', 'ranged'] as const)('has a %s harcmodor for each such weapon', (kind) => {
    expect(BOOK[kind].all.filter(({ harcmodor }) => !BOOK.harcmodorok[kind].includes(harcmodor))).toEqual([])
  })

  describe('links', () => {
    const { links } = BOOK

    it('meet their schema', () => {
      expect(z.array(linkSchema).parse(links)).toEqual(links)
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
          expect(required.sort(), `${id} ${below + 1}`).toEqual(
            [...idsOf(listing), ...UNLISTED[edition.id](below + 1)].sort(),
          )
        })
      }
    })
  })

  describe('the ids that the rules name', () => {
    const { tables, checks, shots, armoury, situations } = edition

    it('exist for the szituációk', () => {
      const setups = [...situations.map(({ setup }) => setup), stayingConscious(BOOK), STAYING_ALIVE]
      const sides = setups.flatMap((setup) => (setup.opposing ? [setup, setup.opposing] : [setup]))
      const skills = sides.flatMap(({ skill }) => skill?.id ?? [])
      const fortelyok = sides.flatMap(({ called }) => called).flatMap(({ id, or }) => (or ? [id, or] : [id]))
      expectKnown('skills', skills)
      expectKnown('fortelyok', fortelyok)
    })

    it('exist for the circumstances, the lost senses and the short-legged races', () => {
      const rules = Object.values(checks.circumstances)
      const skills = rules.flatMap(({ on }) => on).filter((id) => !ATTRIBUTES.some((attribute) => attribute === id))
      const fortelyok = rules.flatMap(({ remover, handicap }) => remover ?? handicap ?? [])
      const races = rules.flatMap((rule) => rule.races?.ids ?? [])
      expectKnown('skills', skills)
      expectKnown('fortelyok', fortelyok)
      expectKnown('races', races)
    })

    it('exist for the tables', () => {
      const harcmodorok = Object.values(armoury.rangedCategories).map(({ harcmodor }) => harcmodor)
      const granted = BOOK.traditions.all.flatMap(({ grants }) => grants?.skill ?? [])
      expectKnown('races', [tables.defaultRace])
      expectKnown('skills', [
        ...tables.hm.otherSkills,
        ...Object.keys(checks.extenderGates),
        ...harcmodorok,
        ...granted,
      ])
      expectKnown('fortelyok', [...tables.atCreationOnly.fortelyok, shots.riding.fortely])
    })

    it('exist wherever the source looks one up', () => {
      const sources = ['game', edition.id].flatMap((folder) => {
        const root = join(import.meta.dirname, '../..', folder)
        return readdirSync(root, { recursive: true, encoding: 'utf8' })
          .filter((file) => file.endsWith('.ts') && !/\.test\.ts$|testing|spreadsheet|builder/.test(file))
          .map((file) => readFileSync(join(root, file), 'utf8'))
      })
      const named = (pattern: RegExp) => sources.flatMap((source) => [...source.matchAll(pattern)].map(([, id]) => id!))
      expectKnown('fortelyok', named(/\b(?:fokOf|fortelyTerm|fortelyTermAt)\([\w.]+, '([a-z-]+)'/g))
      expectKnown('skills', named(/\b(?:skillTerm|skillLevel)\([\w.]+, '([a-z-]+)'/g))
    })

    it('exist for what every edition shares', () => {
      expectKnown('fortelyok', [
        MESTERFEGYVER,
        LANGUAGE,
        TWO_WEAPONS,
        PARRYING,
        ELPUSZTITHATATLAN,
        'kulturkor',
        'helyismeret',
      ])
      expectKnown('skills', [TRADITION])
      expectKnown('melee', [BARE_HANDS])
    })
  })
})
