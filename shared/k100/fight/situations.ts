// 065_01, 067_01, and the fortélyok that wait for a situation.
import { defineEntries, eroOf, entryWriter, harcmodorOf, upTo } from '../../game/fight/catalog/define'
import { commonStatuses, nightSightOf } from '../../game/fight/catalog/common'
import { skillLevel } from '../../game/character/knowledge'
import type { FightEffect, MassBattle } from '../../game/fight/catalog/effect'
import type { EffectOwner, FightEntry, FortelyEffect } from '../../game/fight/catalog/entry'
import { TABLES } from '../tables'
import texts from './data/situations.json'

const situation = entryWriter('situation', '065_01_harci_helyzetek')
const keTeVe = (ke: number, values: number): FightEffect => ({ ke, te: values, ve: values })

/** fortelyok.harci/vakharc: each fok is one step up from where the darkness starts. */
const DARKNESS = [keTeVe(-30, -50), keTeVe(-20, -30), keTeVe(-10, -15)]
const darknessEffect =
  (start: number) =>
  (_: number, owner: EffectOwner): FightEffect => {
    const blind = DARKNESS[start + owner.fok('vakharc')]
    return blind && nightSightOf(owner) > 0 ? dimLightEffect(1, owner) : (blind ?? {})
  }

const dimLightEffect = (_: number, owner: EffectOwner): FightEffect => (nightSightOf(owner) > 1 ? {} : { ve: -20 })

const FRENZY: FightEffect[] = [
  { ke: 2, te: 4, sp: 1, harckeret: 1, boxes: 2, woundEase: 5 },
  { ke: 6, te: 12, sp: 3, harckeret: 3, boxes: 6, woundEase: 10 },
  { ke: 4, te: 8, sp: 2, harckeret: 5, boxes: 2, woundEase: 15 },
]

const MASS_BATTLE: MassBattle = { roundsUpFrom: 6, boxesOf: (sp) => [0, 6, 12, 20][Math.ceil(sp / 10)] }
const HATRED: FightEffect = { forces: { id: 'tamado', grade: 15 } }
const FEAR: FightEffect = { forces: { id: 'vedo', grade: 20 } }

/** Of the riding skill's bonus, by fok; a penalty counts whole. */
const RIDING_SHARES = [0, 0.25, 0.5, 1]

const ridingEffect =
  (skill: string, fortely: string) =>
  (_: number, { profile, fok }: EffectOwner): FightEffect => {
    const share = (value: 'ke' | 'te' | 've'): number => {
      const bonus = TABLES.harcmodor(skillLevel(profile.sheet, skill), value)
      return bonus < 0 ? bonus : Math.ceil(bonus * (RIDING_SHARES[fok(fortely)] ?? 1))
    }
    return { ke: share('ke'), te: share('te'), ve: share('ve'), blade: 1, rides: skill }
  }

function grapplingEffect(_: number, owner: EffectOwner): FightEffect {
  const { blade, striker } = owner.profile
  const sp = striker.weapon.sp ?? 0
  const hampered = blade > 0 ? { sp: (sp < 1 ? -5 : 1) - sp, harckeret: -5 } : {}
  return { grapples: true, te: 10 * eroOf(owner), ve: 10 * eroOf(owner), outsiderVe: -20, ...hampered }
}

const crampedEffect = (share: number, { profile }: EffectOwner): FightEffect => {
  const lost = (value: 'te' | 've'): number => -Math.ceil((Math.max(0, profile.held[0].weapon[value]) * share) / 2)
  return { cramped: true, te: lost('te'), ve: lost('ve') }
}

const ridingOptions = {
  page: '067_01_lovas_harc_szabalyok',
  excludes: ['magasabbrol', 'foldon-fekve', 'belharci-szituacio', 'lovas-harc', 'leglovas-harc'],
}

const OWN_CONDITIONS = defineEntries(texts, {
  meglepetes: situation({ effect: { te: 20, noShield: true, surprises: true, place: 'first' }, lasts: 'blow' }),
  keszuletlenseg: situation({ derived: true }),
  'hatulrol-tamadas': situation({
    effect: { te: 20, noShield: true, behind: true },
    excludes: ['felhatulrol-tamadas'],
  }),
  'felhatulrol-tamadas': situation({
    effect: (side) => ({ te: 10, noShield: side === 2, behind: true }),
    grades: upTo(2),
  }),
  magasabbrol: situation({ effect: { te: 10 } }),
  'eszrevetlen-tamadas': situation({
    effect: (foeVe) => ({ foeVe, surprises: true, place: 'first' }),
    lasts: 'blow',
    grades: { min: -10, max: 170, usual: 20 },
  }),
  'foldon-fekve': situation({ effect: keTeVe(-10, -10) }),
  'helyhez-kotve': situation({ effect: keTeVe(-10, -20) }),
  'rosszabbik-kezben-tartott-fegyver': situation({
    effect: (_, { fok, profile }) =>
      fok('ketkezesseg') > 0 || profile.te.some(({ source }) => source === 'weak-hand') ? {} : keTeVe(-10, -20),
  }),
  kabult: situation({ effect: { ke: -10, te: -20, sp: -2 }, aliases: ['Bódult', 'Megrendült'] }),
  felhomalyban: situation({ effect: dimLightEffect, excludes: ['csond-es-sotet', 'zajok-es-sotet'] }),
  'csond-es-sotet': situation({ effect: darknessEffect(0), excludes: ['zajok-es-sotet'] }),
  'zajok-es-sotet': situation({ effect: darknessEffect(1) }),
  'felelem-alatt': situation({ effect: FEAR, excludes: ['gyuloletbol'] }),
  gyuloletbol: situation({ effect: HATRED }),
  'vedekezo-takarasban': situation({ effect: { te: -10, foeTe: -20 } }),
  'vedo-ertek-kiterjesztese-masra': situation({ effect: { wardVe: -25 }, other: 'ward' }),
  'belharci-szituacio': situation({ effect: grapplingEffect, other: 'mutual' }),
  'beszoritott-helyzet': situation({ effect: crampedEffect, grades: { min: 0, max: 2 } }),
  fegyverrantas: situation({
    effect: (n, { profile }) => ({
      ke: (profile.fist.equipped.ke?.total ?? 0) - profile.ke.reduce((sum, { amount }) => sum + amount, 0) - n,
      draws: { lead: 10, costsAttack: true },
    }),
    lasts: new Array<number>(11).fill(0),
    grades: { min: 0, max: 10 },
  }),
  'lovas-harc': situation({ effect: ridingEffect('lovaglas', 'lovas-harc'), ...ridingOptions }),
  'leglovas-harc': situation({ effect: ridingEffect('leglovaglas', 'leglovas-harc'), ...ridingOptions }),
  'kepzetlen-fegyverhasznalat': situation({ derived: true }),
  'pusztakezes-harc': situation({ derived: true }),
  'vadallatok-ellen': situation(),
  leszoritva: situation({ effect: { te: -25, ve: -25, place: 'last' }, page: '066_06_belharcos_manoverek' }),
  'szornyeteg-elleni-harc': situation({ effect: {}, page: 'fortelyok.harci/gladiator_bestiai' }),
  'kozonseg-elott': situation({ effect: {}, page: 'fortelyok.harci/gladiator_kozonsege' }),
  'paros-harc': situation({
    effect: (foes, { fok }) => keTeVe(foes <= fok('paros-harc') ? 5 : 0, 5 * fok('paros-harc')),
    page: 'fortelyok.harci/paros_harc',
    grades: upTo(9),
  }),
  'korkoros-harc': situation({
    effect: (_, { fok }) => ({ circles: fok('korkoros-harc') > 0 }),
    page: 'fortelyok.harci/korkoros_harc',
    lasts: [0],
  }),
  'harci-laz': situation({
    effect: (n) => ({ ...FRENZY[n - 1], ve: -10, shieldDamage: 99 }),
    page: 'fortelyok.harci/harci_laz',
    grades: upTo(3),
    cap: ({ fok }) => Math.min(3, fok('harci-laz')),
    bars: ({ fok }) => fok('harci-laz') === 0 && ['a fortély kell hozzá.', 'it needs the fortély.'],
  }),
  tomegharc: situation({
    effect: { te: 20, tireless: true, massBattle: MASS_BATTLE },
    page: '064_01_harc_menete_osszefoglalas',
  }),
  'harcos-elme': situation({
    effect: {},
    page: 'fortelyok.harci/harcos_elme',
    lasts: [0],
    bars: ({ fok }) => fok('harcos-elme') < 4 && ['a fortély 4. foka kell hozzá.', 'it needs fok 4 of the fortély.'],
  }),
})

export const CONDITIONS: FightEntry[] = [...OWN_CONDITIONS, ...commonStatuses(HATRED, () => FEAR)]

export const FORTELYOK: Record<string, FortelyEffect> = {
  belharc: (fok, owner) =>
    owner.has('belharci-szituacio') &&
    owner.profile.blade === 0 &&
    harcmodorOf(owner) === 'kozelharc' &&
    keTeVe(2 * fok, 3 * fok),
  'elsopro-roham': (_, owner) => owner.has('roham') && { ke: 5, chargeSp: Math.max(0, eroOf(owner)) },
  farasztas: (_, { has }) => has('faraszto') && { tiresMore: 2 },
  fegyverrantas: (fok, { has }) => has('fegyverrantas') && { ke: 5 * fok },
  'gladiator-bestiai': (_, { has }) => has('szornyeteg-elleni-harc') && { ve: 10 },
  'gladiator-kozonsege': (_, { has }) => has('kozonseg-elott') && { te: 10 },
  'harc-helyhez-kotve': (_, { has }) => has('helyhez-kotve') && keTeVe(5, 10),
  'harcos-elme': (fok, { has }) => ({
    eases: fok > 3 && has('harcos-elme') && has('teljes-vedekezes') ? Infinity : Math.min(3, fok),
  }),
  kaszabolas: (fok) => ({ cleaves: fok > 1 ? Infinity : 1 }),
  testor: (fok, { has }) => has('vedo-ertek-kiterjesztese-masra') && { wardVe: fok > 1 ? 25 : 10 },
}
