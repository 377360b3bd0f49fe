import { describe, expect, it } from 'vitest'
import { EDITIONS } from '../../editions'
import { effectLabel } from '../effects/effects'
import { protectionOf } from '../health/damage'
import { deriveSheet } from '../sheet'
import { ALL_PIECES, characterKit } from '../testing/characters'
import { rollCast } from './cast-results'
import { planCast } from './cast-plan'
import { afterImpact } from './impact'
import { knownSpells } from './known-spells'
import { spellsBeyond } from './priest'
import { PRIEST_PAYLOADS } from './priest-payload'

const SZFERAK = ['Életerő', 'Lélek', 'Idézés', 'Anyag', 'Jelenségek']
const priestAt = (level, god = 'Domvik', rest = {}) => ({
  level: 7,
  skills: {
    Tradíció: { subject: `Szakrális (${god})`, level },
    Kvantikum: level,
    ...Object.fromEntries(SZFERAK.map((name) => [`${name} szféra`, level])),
  },
  ...rest,
})
const mageWith = (spell, rest = {}) => ({
  level: 7,
  intelligencia: 2,
  skills: { 'Tradíció: Magasmágia': 9, 'Elemi mágia': 9 },
  caster: { spells: [{ name: 'Láng', formulas: [{ arkanum: 'Elemi mágia', strength: 6, complexity: 4 }], ...spell }] },
  ...rest,
})

/** The first is the caster, and those with `jk` are its friends. Dice that are not typed show 10, or their highest. */
function tableOf(edition, ...specs) {
  const { RULES, character } = characterKit(edition)
  const characters = specs.map((spec) => character(spec))
  const sheet = (index) => deriveSheet(RULES, characters[index])
  const find = (id) =>
    characters[id] && { id, name: `#${id}`, sheet: sheet(id), isFriend: characters[id].kind === 'jk' }
  const plan = (spell, targets, order = {}, isFighting = true) =>
    planCast({ caster: find('0'), find, isFighting }, { spell, targets: targets.map(String), ...order })
  function cast(spell, targets, order = {}, faces = []) {
    const typed = faces.map((face) => [face])
    const outcome = rollCast(plan(spell, targets, order), (highest) => Math.min(10, highest), typed)
    for (const impact of outcome.impacts)
      characters[impact.id] = afterImpact({ rules: RULES, character: characters[impact.id] }, impact)
    return outcome
  }
  return { characters, sheet, plan, cast, tags: (index) => characters[index].effects.map(effectLabel) }
}

const ALL = Object.values(EDITIONS)
const editionOf = (id) => ALL.find((edition) => edition.id === id)

describe.each(ALL)('$id', (edition) => {
  const { sheetOf } = characterKit(edition)
  const [column] = sheetOf().life.columns.map(({ boxes }) => boxes)
  const full = sheetOf().life.ep.total
  const table = (...specs) => tableOf(edition, ...specs)

  it('every priest spell, at every step, changes its target or its caster', () => {
    const spells = edition.catalog.spells.all
    expect(Object.keys(PRIEST_PAYLOADS).sort()).toEqual(spells.map(({ id }) => id).sort())
    for (const { id, god, steps } of spells)
      for (const { level } of steps) {
        const wounds = id === 'feltamasztas' ? { ep: full, state: 'dead' } : { ep: 5, fp: 3 }
        const { characters, cast } = table(priestAt(level, god), { wounds })
        const before = structuredClone(characters)
        cast(id, [1], {}, id === 'villamcsapas' ? (level < 6 ? [6, 1] : [1]) : [])
        expect(characters, `${id} ${level}`).not.toEqual(before)
      }
  })

  it.each([
    [3, 1, 0, undefined],
    [3, 2, 0, 1],
    [3, 3, 0, 2],
    [4, 2, 0, undefined],
    [4, 3, 0, 1],
    [4, 4, 0, 2],
    [5, 3, 0, undefined],
    [5, 4, 0, 1],
    [6, 4, 0, undefined],
    [7, 4, 1, undefined],
    [8, 4, 2, undefined],
    [10, 4, 3, undefined],
  ])('E9: Sebgyógyítás %i in S%i takes away %i columns, and leaves Eszmélet %s', (level, state, gone, grade) => {
    const ep = state * column - 1
    const { characters, cast, tags } = table(priestAt(level), { wounds: { ep, veLoss: 5, veLossFromWounds: 3 } })
    cast('sebgyogyitas', [1])
    expect(characters[1].wounds).toEqual({ ep: 0, fp: ep - gone * column, veLoss: 2 })
    expect(tags(1)).toEqual(grade ? [edition.id === 'k20' ? `Eszmélet (${grade})` : 'Kábultság/Bódultság'] : [])
  })

  it('Sebgyógyítás stops bleeding, cannot be repeated without a new wound, and leaves the dead', () => {
    const bleeding = { wounds: { ep: 3 * column }, effects: [{ id: 'verzes', grade: 1 }] }
    const { characters, cast, tags } = table(priestAt(7), bleeding, { wounds: { ep: full, state: 'dead' } })
    cast('sebgyogyitas', [1])
    expect(tags(1)).toEqual([])
    expect(cast('sebgyogyitas', [1]).impacts[0].result.spared).toBe('unchanged')
    cast('sebgyogyitas', [2])
    expect([characters[1].wounds.fp, characters[2].wounds.ep]).toEqual([2 * column, full])
  })

  it('one who is healed out of dying is no longer stabilised', () => {
    const { cast, tags } = table(priestAt(7), { wounds: { ep: full }, effects: [{ id: 'stabilizalva' }] })
    cast('sebgyogyitas', [1])
    expect(tags(1)).toEqual([])
  })

  it('the other healings: all FP, 12 ÉP on the pyre, and the ÉP of a victim', () => {
    const hurt = { edzettseg: 3, wounds: { ep: 13, fp: 2 } }
    const { characters, cast } = table(priestAt(6, 'Sogron', hurt), hurt, { wounds: { ep: full - 9 } })
    cast('szferak-zeneje', [0, 1])
    cast('gyogyito-tuz', [1])
    cast('eletero-szipolyozasa', [2])
    expect(characters.map(({ wounds: { ep, fp } }) => [ep, fp])).toEqual([
      [4, 0],
      [1, 0],
      [full, 0],
    ])
  })

  it('each resurrection costs the priest 1 ÉP, and the living cost nothing', () => {
    const dead = { wounds: { ep: full, state: 'dead' } }
    const { sheet, cast } = table(priestAt(13), dead, dead)
    for (const target of [1, 1, 2]) cast('feltamasztas', [target])
    expect([sheet(0).life.ep.total, sheet(1).life.condition]).toEqual([full - 2, 'hurt'])
  })

  it('a second Szent fegyver takes the place of the first', () => {
    const { sheet, cast } = table(priestAt(7, 'Arel'), {})
    const { te, ve } = sheet(1).base
    for (const spell of ['szent-fegyver', 'szent-fegyver-arel']) cast(spell, [1])
    expect([sheet(1).base.te.total - te.total, sheet(1).base.ve.total - ve.total]).toEqual([7, 7])
  })

  it('A Fekete Angyal: SFÉ 5 + Kisszféra all over, the sinner resists TSz less, and nothing more is cast', () => {
    const { sheet, plan, cast } = table(priestAt(8), { kind: 'njk' })
    const resistance = () => Object.values(sheet(1).magic.resistance)[0].total
    const before = resistance()
    cast('a-fekete-angyal', [1])
    expect(protectionOf(sheet(0), 'V')).toMatchObject({ sfe: 13, cover: 100 })
    expect(resistance()).toBe(before - 7)
    expect(plan('aldas', [0]).casting).toMatchObject({
      obstacle: 'effect',
      barredBy: { name: '7. arc: A Fekete Angyal' },
    })
    expect(() => cast('aldas', [0])).toThrow('cannot-cast')
  })

  it('a foe resists, a friend does not, and A Hit védelmezője adds twice the Kisszféra', () => {
    const { plan, cast } = table(priestAt(7), { kind: 'njk' }, {})
    const asked = (order) => plan('a-josag-forrasa', [1, 2], order).targets.map(({ resistance }) => resistance)
    const [plain] = asked()
    expect(asked()).toEqual([plain, undefined])
    expect(asked({ resists: { 1: false, 2: true } })).toEqual([undefined, plain])
    expect(cast('a-hit-vedelmezoje', [1], { resists: { 1: true } }).dice).toEqual([])
    expect(asked()).toEqual([plain + 14, undefined])
  })

  it('one Akarat meets each resistance, and A Tanító holds longer each time', () => {
    const { characters, cast } = table(priestAt(5), { kind: 'njk' }, { kind: 'njk', level: 21, onuralom: 5 })
    const minutes = [1, 2, 3].map(() => {
      const { impacts } = cast('a-tanito', [1, 2])
      expect(impacts.map(({ result }) => result.spared)).toEqual([undefined, 'resisted'])
      return characters[1].effects.map((effect) => effect.minutes)
    })
    expect(minutes).toEqual([[5 * 1440], [10 * 1440], [undefined]])
  })

  it('Regeneráció needs a fight, takes up to TSz targets, and binds a priest who chants for several', () => {
    const { plan, cast, tags } = table(priestAt(7, 'Domvik', { level: 2 }), {}, {})
    expect(plan('regeneracio', [1], {}, false).obstacle).toBe('only-in-fight')
    expect([[], [0, 1, 2]].map((ids) => plan('regeneracio', ids).obstacle)).toEqual(['no-target', 'too-many-targets'])
    cast('regeneracio', [1])
    expect(tags(0)).toEqual([])
    cast('regeneracio', [1, 2])
    expect([0, 1, 2].map(tags)).toEqual([['Regeneráció (Fenntartott)'], ['Regeneráció'], ['Regeneráció']])
  })

  it('Villámcsapás: k20 + 30, less a metre each, and metal stands 10 nearer', () => {
    const mail = { armour: { structure: 'lanc', pieces: ALL_PIECES } }
    const { sheet, cast } = table(priestAt(10), {}, mail)
    const { sfe } = protectionOf(sheet(2), 'energy')
    const { impacts } = cast('villamcsapas', [1, 2], {}, [12, 13, 4])
    expect(impacts.map(({ result }) => result.sp)).toEqual([9, 19 - sfe])
    expect(cast('villamcsapas', [1], {}, [20, 20, 1]).impacts[0].result.spared).toBe('missed')
  })

  it('a golem lowers two Szférák, and a spell beyond the priest names what it lacks', () => {
    const { sheet, cast } = table(priestAt(8))
    cast('golem-teremtese', [])
    expect(spellsBeyond(sheet(0)).find(({ spell }) => spell.id === 'golem-teremtese')).toMatchObject({
      level: 8,
      lacks: [
        { ids: ['idezes-szfera'], has: 6 },
        { ids: ['anyag-szfera'], has: 6 },
      ],
    })
    expect(knownSpells(sheet(0)).length + spellsBeyond(sheet(0)).length).toBe(34)
  })

  it('a written spell burns unresisted, at the Erősség of the cast', () => {
    const { characters, sheet, cast } = table(mageWith({ damage: { fire: true } }), { kind: 'njk' })
    const [{ key }] = knownSpells(sheet(0))
    const { dice, impacts } = cast(key, [1], { strengths: [9] }, [12])
    expect([dice.map(({ role }) => role), impacts[0].result.sp]).toEqual([['damage'], 15])
    expect(characters[1].wounds.ep).toBe(edition.health.harm({ sp: 15 }).ep)
  })

  it('a written spell heals, or leaves its effect', () => {
    const effect = { changes: [{ target: 've', amount: 4 }], rounds: 3 }
    const { characters, sheet, cast } = table(mageWith({ healing: { ep: 3, fp: 1 }, effect }), {
      wounds: { ep: 5, fp: 2 },
    })
    cast(knownSpells(sheet(0))[0].key, [1])
    expect(characters[1]).toMatchObject({
      wounds: { ep: 2, fp: 1 },
      effects: [{ name: 'Láng', source: '#0', ...effect }],
    })
  })
})

describe('k20', () => {
  const table = (...specs) => tableOf(editionOf('k20'), ...specs)
  const keyOf = (sheet) => knownSpells(sheet)[0].key

  it('076: an arrow has +3 CÉ on the Mágiatáv, weakens by 1 in 5 metres, and adds at most 7', () => {
    const archer = mageWith({ damage: { sp: 6 }, aimed: 'nyil' }, { fortelyok: { 'Mágiatáv növelés': 2 } })
    const { sheet, plan, cast } = table(archer, { kind: 'njk' }, { kind: 'njk' })
    const key = keyOf(sheet(0))
    const at = (distance) => ({ shot: { distance, conditions: 1, modifier: 10 }, strengths: [6] })
    const { aim } = plan(key, [1], at(10))
    expect([
      aim.values.label,
      aim.result.ve.total,
      aim.result.ce.terms.find(({ name }) => name === 'Nyíl').amount,
    ]).toEqual(['Mágiatáv III', 4, 3])
    const { needs } = aim.result.hit
    const results = cast(key, [1, 2], at(10), [needs, 5, needs - 1]).impacts.map(
      ({ result }) => result.sp ?? result.spared,
    )
    expect(results).toEqual([5 + 4, 'missed'])
    expect(cast(key, [2], { ...at(1), strengths: [9] }, [15, 5]).impacts[0].result.sp).toBe(5 + 7)
  })

  it('a changed Erősség takes its Rekesz, and a further target 3 more Komplexitás', () => {
    const { sheet, plan } = table(mageWith({ damage: {} }), {}, {})
    const { casting } = plan(keyOf(sheet(0)), [1, 2], { strengths: [8] })
    expect([casting.spends.slots, casting.checks[0].target.total]).toEqual([[0, 1], 7])
  })

  it('082: Eszmélet 2 takes casting away from priest and mage, and Fizikai 1 hinders the Komplexitás', () => {
    const under = (name, grade) => ({ effects: [{ name, grade }] })
    for (const spec of [priestAt(5, 'Arel', under('Eszmélet', 2)), mageWith({}, under('Eszmélet', 2))]) {
      const { sheet, plan } = table(spec)
      expect(plan(keyOf(sheet(0)), [0]).casting).toMatchObject({ chance: 0, barredBy: { name: 'Eszmélet (2)' } })
    }
    const { sheet, plan } = table(mageWith({}, under('Fizikai', 1)))
    expect(plan(keyOf(sheet(0)), []).casting.checks[0].advantage).toBe(-1)
  })

  it('a written spell leaves a status on a foe who fails to resist', () => {
    const { sheet, cast, tags } = table(mageWith({ effect: { status: 'felelem', grade: 2, rounds: 2 } }), {
      kind: 'njk',
      level: 7,
    })
    expect(cast(keyOf(sheet(0)), [1], {}, [9]).outcome).toBe('failure')
    expect(tags(1)).toEqual([])
    cast(keyOf(sheet(0)), [1], {}, [10])
    expect(tags(1)).toEqual(['Félelem (2)'])
  })
})
