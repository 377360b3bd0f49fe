import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { EDITIONS } from '../../editions'
import { editionOfFile } from '../../edition-schemas'
import { readCampaignFile, writeCampaignFile } from '../file/campaign-file'
import { readCharacterFile, writeCharacterFile } from '../file/character-file'
import { createRulebook, noHouseRules } from '../rulebook'
import { deriveSheet } from '../sheet'

const ID = '00000000-0000-4000-8000-00000000000a'
const OTHER_ID = '00000000-0000-4000-8000-00000000000b'
const HOUSE_RULES = {
  options: { woundsAffectCe: true },
  skills: [
    { id: 'korcsolya', name: 'Korcsolya', category: 'primer', physical: true },
    { id: 'sakk', name: 'Sakk', category: 'szekunder' },
  ],
  fortelyok: [
    { id: 'daralo', name: 'Daráló', category: 'harci' },
    { id: 'hittan', name: 'Hittan', category: 'szabad' },
  ],
  weapons: [
    {
      id: 'kopja',
      name: 'Kopja',
      kind: 'melee',
      category: 'landzsavivas',
      stats: { te: 9, speed: 0, blade: 3, twoHanded: true },
    },
    {
      id: 'csuzli',
      name: 'Csúzli',
      kind: 'ranged',
      category: 'apro-hajitofegyver',
      attribute: 'Erő',
      stats: { ce: 7 },
    },
    { id: 'gerely', name: 'Gerely', kind: 'ranged', stats: { oszto: 2 } },
  ],
}

describe.each(EDITIONS)('$id', (edition) => {
  const BOOK = edition.catalog
  const read = (json: object) =>
    readCharacterFile(edition, { format: 'szilank-character', version: 1, name: 'Örs', ...json }, () => ID)
  function exported(json: object, withKmNotes = false): string {
    const { character, houseRules = noHouseRules(edition) } = read(json)
    return writeCharacterFile(edition, character, houseRules, withKmNotes)
  }

  test('export, import and export give the same bytes', () => {
    const text = fc.string({ unit: 'grapheme', minLength: 1 }).map((text) => `x${text}`)
    const nameIn = (...lists: { name: string }[][]) =>
      fc.oneof(text, ...lists.map((list) => fc.constantFrom(...list.map(({ name }) => name))))
    const entries = (shape: Record<string, fc.Arbitrary<unknown>>) =>
      fc.array(fc.record({ ...shape, homebrew: fc.jsonValue({ maxDepth: 1 }) }), { maxLength: 4 })
    const build = {
      level: fc.integer({ min: 1, max: 21 }),
      attributes: fc.record({ Erő: fc.integer({ min: -5, max: 7 }), Szerencse: fc.nat() }),
      skills: entries({
        name: nameIn(BOOK.skills.all, HOUSE_RULES.skills),
        subject: fc.option(text),
        level: fc.nat(15),
      }),
      fortelyok: entries({
        name: nameIn(BOOK.fortelyok.all, HOUSE_RULES.fortelyok),
        fok: fc.nat(5),
        gift: fc.boolean(),
      }),
      weapons: entries({
        name: nameIn(BOOK.melee.all, BOOK.ranged.all, HOUSE_RULES.weapons),
        mesterfegyver: fc.nat(3),
      }),
    }
    const files = fc.record({
      ...build,
      name: text,
      race: nameIn(BOOK.races.all),
      notes: fc.string({ unit: 'binary' }),
      kmNotes: text,
      hatterek: entries({ name: nameIn(BOOK.hatterek.all) }),
      milestones: entries({ ...build, weapons: entries({ name: nameIn(BOOK.melee.all), kind: fc.constant('melee') }) }),
      houseRules: fc.constantFrom(undefined, HOUSE_RULES),
    })
    fc.assert(
      fc.property(files, fc.boolean(), (file, withKmNotes) => {
        const first = exported(file, withKmNotes)
        expect(exported(JSON.parse(first), withKmNotes)).toBe(first)
      }),
    )
  })

  test('unknown keys survive at every depth', () => {
    const own = { extra: { extra: 1 }, constructor: [null], $id: 'x' }
    const file = {
      ...own,
      attributes: own,
      hm: own,
      money: own,
      wounds: own,
      skills: [{ name: 'Lopás', level: 1, ...own }],
      fortelyok: [{ name: 'Úszás', ...own }],
      weapons: [{ name: 'Ostor', stats: own, ...own }],
      armour: { structure: 'bor', ...own },
      shield: { size: 'kis', ...own },
      hatterek: [{ name: 'Árva', ...own }],
      equipment: [{ name: 'kötél', ...own }],
      milestones: [{ hm: own, ...own }],
      houseRules: { options: own, ...own },
    }
    expect(JSON.parse(exported(file))).toMatchObject(file)
  })

  test("the KM's notes are written only when asked for", () => {
    expect(exported({ kmNotes: 'áruló' })).not.toContain('áruló')
    expect(exported({ kmNotes: 'áruló' }, true)).toContain('áruló')
  })

  test("a house rule's entry keeps its price and numbers without the rule", () => {
    const { character, houseRules, notes } = read({
      attributes: { Erő: 2 },
      houseRules: HOUSE_RULES,
      skills: HOUSE_RULES.skills.map(({ name }) => ({ name, level: 4 })),
      fortelyok: HOUSE_RULES.fortelyok.map(({ name }) => ({ name })),
      weapons: HOUSE_RULES.weapons.map(({ name }) => ({ name })),
    })
    const [within, without] = [houseRules, undefined].map((house) =>
      deriveSheet(createRulebook(edition, house), character),
    )
    expect(notes).toEqual([])
    expect(without!.budgets.primerKp.spent.total).toBe(9 + 6)
    expect(without!.purchases).toEqual(within!.purchases)
    expect(without!.weapons).toEqual(within!.weapons)
  })

  describe('a campaign file', () => {
    const die = {
      role: 'roll',
      faces: 10,
      terms: [{ source: 'constant', amount: 1 }],
      needs: null,
      face: 3,
      typed: false,
    }
    const file = {
      format: 'szilank-campaign',
      version: 1,
      id: OTHER_ID,
      name: 'Kaland',
      world: 'Ynev',
      houseRules: HOUSE_RULES,
      characters: [{ id: ID, name: 'Örs', kmNotes: 'áruló', skills: [{ name: 'Sakk', level: 2 }], mood: 1 }],
      table: { initiative: [{ id: ID, ke: 20, roll: 4 }], map: 'Erion' },
      log: [{ at: '2025-01-01T10:00:00.000Z', who: ['Örs'], what: 'Sakk', dice: [die] }],
    }
    const readCampaign = (json: object) => readCampaignFile(edition, { ...json }, () => OTHER_ID)
    function rewritten(json: object, audience = 'km'): string {
      const { campaign, houseRules, characters } = readCampaign(json)
      return writeCampaignFile(
        { edition, campaign, houseRules, characters: characters.map(({ character }) => character) },
        audience,
      )
    }

    test('keeps everything, byte for byte', () => {
      const text = rewritten(file)
      expect(JSON.parse(text)).toMatchObject({
        ...file,
        edition: edition.id,
        houseRules: { options: HOUSE_RULES.options },
      })
      expect(rewritten(JSON.parse(text))).toBe(text)
      expect(rewritten(file, 'players')).not.toContain('áruló')
    })

    test('is read as people type it', () => {
      const table = { Initiative: [{ ID: ID.toUpperCase(), KÉ: '+20', roll: ' 4' }], map: 'Erion' }
      expect(rewritten({ ...file, version: '1', name: ' Kaland ', table })).toBe(rewritten(file))
    })

    test.each([
      [
        {
          characters: [
            { id: ID, name: 'Örs' },
            { id: ID.toUpperCase(), name: 'Ábel' },
          ],
        },
        /duplicate-id.*Örs.*Ábel/,
      ],
      [{ characters: [{ name: 'Örs', skills: [{ level: 1 }] }] }, 'characters[0].skills[0].name'],
      [{ characters: [{ name: 'Örs', level: 99 }] }, '"field":"characters[0].level"'],
      [{ log: [...file.log, 7] }, '"field":"log[1]"'],
      [{ table: { journal: [{ id: ID, date: 'tegnap' }] } }, '"field":"table.journal[0].date"'],
    ])('with %j is refused', (change, message) => expect(() => readCampaign({ ...file, ...change })).toThrow(message))

    test('names its edition, and is refused if that is an unknown one', () => {
      expect(editionOfFile(JSON.parse(rewritten(file)))).toBe(edition)
      expect(() => editionOfFile({ ...file, edition: 'k6' })).toThrow('other-edition')
    })

    test('is never read by the rules of another edition', () => {
      const other = EDITIONS.find((each) => each !== edition)!
      expect(() => readCampaign({ ...file, edition: other.id })).toThrow('edition')
    })

    test('keeps a logged term of an unknown source and reason', () => {
      const terms = [{ source: 'moon-phase', amount: 0, suppressed: { reason: 'cloudy', amount: 2 } }]
      const log = [{ ...file.log[0], dice: [{ ...die, terms }] }]
      expect(JSON.parse(rewritten({ ...file, log })).log).toEqual(log)
    })
  })
})
