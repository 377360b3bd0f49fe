// The examples of docs/rulings-fights.md, with the numbers that are printed there.
import { describe, expect, it } from 'vitest'
import { editionOf } from '../../editions'
import { afterRest } from '../health/rest'
import { netSp } from '../health/damage'
import { afterHealing } from '../health/wounds'
import { BACK, FOE, HERO, armedWith, boutsIn, withFortely, wrestler, type Bout } from '../testing/bout'
import { melee } from '../testing/characters'
import { tryManover } from './attack/manover'
import { overrule } from './turns/overrules'

const k20 = boutsIn(editionOf({ edition: 'k20' }))
const k100 = boutsIn(editionOf({ edition: 'k100' }))
const MISS = { overrules: { hit: false } }
const missCosts = (bout: Bout, face: number, attack = {}) =>
  bout.strike([face], { ...attack, ...MISS }).result.harm.veLoss
const spOf = (bout: Bout, attack = {}) => bout.preview(attack).damage.sp!.total
const DAGGER = armedWith('Tőr', { skills: { Közelharc: 9 } })
const SHIELDED = withFortely('Pajzshasználat', 1, { shield: { size: 'kozepes' } })

describe('both editions', () => {
  it('F1: of 8 VÉ lost, 3 to a wound, rest leaves 3 and a victory 5', () => {
    const wounds = { ep: 6, fp: 0, veLoss: 8, veLossFromWounds: 3 }
    expect(afterRest(wounds).veLoss).toBe(3)
    expect(afterHealing(wounds, { veLoss: 3 })).toMatchObject({ veLoss: 5, veLossFromWounds: 3 })
    expect([5, 6].map((ep) => afterHealing(afterRest(wounds), { ep }).veLoss)).toEqual([3, 0])
  })

  it('F2: a bonus is added before the one doubling, and Harcos elme comes off after', () => {
    const prone = k20().give(FOE, 'foldon-fekve')
    expect(
      [k20(), prone.give(HERO, 'meglepetes'), prone.give(HERO, 'meglepetes', 'roham')].map((bout) =>
        missCosts(bout, 12),
      ),
    ).toEqual([2, 8, 8])
    expect(missCosts(k100({}, withFortely('Harcos elme', 1)).give(HERO, 'roham'), 37)).toBe(13)
  })

  it('F3: the VÉ limit holds a set of tactics, not one alone', () => {
    const master = k20({ level: 12, skills: { Kardvívás: 12 } })
    expect(master.give(HERO, 'tamado 6').row().ve.total - master.row().ve.total).toBe(-12)
    expect(() => master.give(HERO, 'tamado 4', 'kezdemenyezo 2')).not.toThrow()
    expect(() => master.give(HERO, 'tamado 4', 'kezdemenyezo 3')).toThrow('forbidden-move')
  })

  it('F4: a charge that misses, one that hits, and two that meet', () => {
    const plain = k20()
    const reply = (bout: Bout) => [
      bout.preview(BACK).ve.total - plain.preview(BACK).ve.total,
      spOf(bout, BACK) - spOf(plain, BACK),
      missCosts(bout, 12, BACK),
    ]
    const charging = plain.give(HERO, 'roham').round(9, 1)
    expect([
      charging.preview().te.total - plain.preview().te.total,
      spOf(charging) - spOf(plain),
      missCosts(charging, 12),
    ]).toEqual([4, 5, 4])
    expect(reply(charging.strike([12], MISS).next)).toEqual([-8, 5, 4])
    const hit = charging.strike([12], { overrules: { hit: true, sp: 1 } })
    expect([hit.result.harm.veLoss, ...reply(hit.next)]).toEqual([6, 0, 0, 4])
    expect(spOf(plain.give(HERO, 'roham').give(FOE, 'ongyilkos-roham')) - spOf(plain)).toBe(7)
  })

  it('F5: of two tied fighters, the second meets no wound of the first', () => {
    const tied = k20().round(5, 5)
    const { next } = tied.strike([10], { overrules: { hit: true, sp: 15 } })
    expect(next.preview(BACK).te.total).toBe(tied.preview(BACK).te.total)
    expect(next.round(5, 3).preview(BACK).te.total).toBe(tied.preview(BACK).te.total - 6)
  })

  it('F7: Visszafogott 3 deals the SP of the weapon alone, and a touch nothing', () => {
    const strong = k20({ ero: 2 })
    expect([spOf(strong), spOf(strong.give(HERO, 'visszafogott 3'))]).toEqual([6, 4])
    expect(strong.give(HERO, 'visszafogott 3').preview().damage.faces).toBe(0)
    expect(strong.give(HERO, 'erinto').strike([10], { overrules: { hit: true } }).result.harm).toEqual({
      ep: 0,
      fp: 0,
      veLoss: 3,
    })
  })

  it('F8: a failed Manőver costs the foe what a miss would', () => {
    const lossOf = (bout: Bout, ...faces: number[]) =>
      bout
        .settled(
          tryManover(
            bout.context,
            bout.fight,
            { actor: HERO, foe: FOE, manover: 'labsopres', modifier: 20 },
            { faces },
          ),
        )
        .next.row(FOE).state.wounds.veLoss
    expect(lossOf(k20().take(overrule, HERO, { te: -50 }), 12)).toBe(2)
    expect(lossOf(k20().take(overrule, HERO, { te: 50 }), 12, 1)).toBe(2)
  })
})

describe('k100', () => {
  it('F9: the digit of a miss', () => {
    const guarded = k100().give(FOE, 'teljes-vedekezes')
    expect([missCosts(k100(), 70), missCosts(k100(DAGGER), 70), missCosts(k100(), 37), missCosts(guarded, 37)]).toEqual(
      [7, 0, 7, 3],
    )
  })

  it('F10: a 00 that misses', () => {
    expect(k100().strike([100], { overrules: { te: 40, ve: 150 } }).result).toMatchObject({
      hit: false,
      harm: { ep: 1, veLoss: 5 },
    })
  })

  it('F11: Fárasztó', () => {
    const tiring = k100().give(HERO, 'faraszto')
    expect(
      [
        [37, true],
        [37, false],
        [100, true],
      ].map(([face, hit]) => tiring.strike([face], { overrules: { hit } }).result.harm.veLoss),
    ).toEqual([17, 9, 25])
  })

  it('F29: Meglepetés eases a Manőver by 3', () => {
    const targetOf = (bout: Bout, id: string) => bout.weigh(id).phases.at(-1)!.target.total
    expect(targetOf(k100().give(HERO, 'meglepetes'), 'labsopres') - targetOf(k100(), 'labsopres')).toBe(-3)
    expect(targetOf(k100().give(HERO, 'eszrevetlen-tamadas'), 'labsopres')).toBe(targetOf(k100(), 'labsopres'))
  })
})

describe('k20', () => {
  it('F12: no face is sure, and the margin has no cap', () => {
    const blow = (face: number, te: number) => k20().strike([face, 10], { overrules: { te, ve: 45 } })
    expect([blow(20, 20).result.hit, blow(1, 44).result.hit]).toEqual([false, true])
    expect(blow(12, 55).events[0]!.margin).toEqual({ by: 22, sp: 12 })
  })

  it('F14: a stab with a long sword has Hátrány-1 on the damage, and a crushing blow Hátrány-2', () => {
    expect(['V', 'S', 'Z'].map((type) => k20().preview({ type }).damage.steps)).toEqual([0, -1, -2])
  })

  it('F15, F16: what a miss with 12 and a Fárasztó take', () => {
    const longer = k20({}, DAGGER)
    const guarded = longer.give(FOE, 'teljes-vedekezes')
    expect(
      [k20(DAGGER), k20(), longer, guarded, k20().give(HERO, 'meglepetes')].map((bout) => missCosts(bout, 12)),
    ).toEqual([1, 2, 3, 2, 4])
    expect(
      k20()
        .give(HERO, 'meglepetes')
        .strike([12], { overrules: { hit: true } }).result.harm.veLoss,
    ).toBe(3)
    expect([k20(), longer, guarded].map((bout) => bout.give(HERO, 'faraszto').strike([]).result.harm.veLoss)).toEqual([
      2, 3, 3,
    ])
    expect(k20().give(HERO, 'faraszto').round(9, 1).strike([]).next.row().attacksLeft).toBe(1)
  })

  it('F17: the -3 goes by the attacks that are left after tactics and statuses', () => {
    const slow = k20({ skills: { Kardvívás: 4 } })
    const change = (bout: Bout, entry: string) => bout.give(HERO, entry).preview().te.total - bout.preview().te.total
    expect([change(k20(), '1-tamadas'), change(k20(), 'zavar 1'), change(slow, 'plusz-tamadas')]).toEqual([3, 3, -3])
  })

  it('F18, F20: the VÉ that a surprise meets', () => {
    const bout = k20({}, SHIELDED)
    const against = (entry: string) => bout.give(HERO, entry).preview().ve.total
    expect([bout.preview().ve.total, ...['meglepetes', 'hatulrol-tamadas', 'orvtamadas'].map(against)]).toEqual([
      51, 51, 41, 19,
    ])
  })

  it('F19: Leütés knocks out from a quarter of the ÉP, and dazes below', () => {
    const struck = (die: number) => k20().pullOff('leutes-hatulrol', die, die).next
    expect([struck(6).has(FOE), struck(7).row(FOE).state.wounds]).toMatchObject([
      ['eszmelet'],
      { ep: 1, fp: 6, state: 'unconscious' },
    ])
  })

  it('F21: in Belharc a sword has no reach over a fist', () => {
    const bout = k20({}, wrestler(9))
    expect([missCosts(bout, 12), missCosts(bout.give(HERO, 'belharci-helyzet'), 12)]).toEqual([3, 2])
  })

  it('F13: a stab gains 3 against chain, also through a gap', () => {
    const mail = k20({}, { armour: { structure: 'lanc' } }).preview({ type: 'S' }).damage.protection
    const stab = (protection) => netSp(editionOf({ edition: 'k20' }), { sp: 12, type: 'S' }, protection).total
    expect([stab(mail), stab({ ...mail, sfe: 0 })]).toEqual([5, 15])
  })

  it('F22: two daggers without the fortély', () => {
    const paired = k20({ weapons: [melee('Tőr', { hand: 'main' }), melee('Tőr', { hand: 'off' })] })
    expect(paired.preview().advantage).toBe(-1)
  })

  it('F23: HM 21 is Manőver Alap 3, and Harci anatómia 2 is +4', () => {
    const valueOf = (spec: object) => k20(spec).weigh('preciz-tamadas').phases.at(-1)!.value.total
    const hm = { te: 11, ve: 10 }
    expect([valueOf({ hm }), valueOf(withFortely('Harci anatómia', 2, { hm }))]).toEqual([3, 7])
  })
})
