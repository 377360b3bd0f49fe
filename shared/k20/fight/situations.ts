// 065_01, 067_01, 082, and the fortélyok that wait for a situation.
import {
  defineEntries,
  eroOf,
  entryWriter,
  harcmodorOf,
  upTo,
  type EntryOptions,
} from '../../game/fight/catalog/define'
import { commonStatuses, nightSightOf } from '../../game/fight/catalog/common'
import { BARE_HANDS } from '../../game/melee/weapon'
import { RELOADING } from '../../game/fight/catalog/condition-ids'
import type { FightEffect } from '../../game/fight/catalog/effect'
import type { EffectOwner, FightEntry, FortelyEffect } from '../../game/fight/catalog/entry'
import { tacticCap } from './tactics'
import texts from './data/situations.json'

const favourable = entryWriter('situation', '065_01_01_pozitiv_helyzetek')
const neutral = entryWriter('situation', '065_01_02_semleges_helyzetek')
const unfavourable = entryWriter('situation', '065_01_03_negativ_helyzetek')
const weaponRelated = entryWriter('situation', '065_01_04_fegyver_harci_helyzetek')
const status = entryWriter('status', '082_statuszok')

const teAndVe = (amount: number): FightEffect => ({ te: amount, ve: amount })
const poorSightEffect =
  (steps: number) =>
  (_: number, owner: EffectOwner): FightEffect => ({
    teSteps: Math.min(0, owner.fok('vakharc-fejlesztese') - Math.min(steps, 2 - nightSightOf(owner))),
  })
const ridingEffect =
  (rides: string, fortely: string) =>
  (_: number, { fok }: EffectOwner): FightEffect =>
    fok(fortely) > 0 ? { ...teAndVe(3 * fok(fortely)), blade: 1, rides } : { ...teAndVe(-9), rides }
const byGrade =
  (...effects: FightEffect[]) =>
  (grade: number): FightEffect =>
    effects[grade - 1] ?? {}

function grapplingEffect(_: number, { profile, fok }: EffectOwner): FightEffect {
  const { id, sp } = profile.striker.weapon
  return { grapples: true, sp: id === BARE_HANDS && fok('termeszetes-fegyver') === 0 ? -(sp ?? 0) : 0 }
}

const WEARINESS: FightEffect[] = [
  { keSteps: -1 },
  { keSteps: -1, doubled: true, fpColumn: 1 },
  { keSteps: -2, doubled: true, mostAttacks: 1, fpColumn: 2 },
]

const RAGE: FightEffect = { forces: { id: 'tamado', grade: 3 } }
const anxiety = (owner: EffectOwner): FightEffect => ({ forces: { id: 'vedo', grade: tacticCap(owner) } })

const REGENERATION_PAGE = '064_02_09_ve_regeneralodas'
const MOUNTS = ['lovas-harc', 'leglovas-harc', 'harci-szeker']
const EXCLUDED_BY_MOUNT = [...MOUNTS, 'magasabbrol', 'belharci-helyzet', 'foldon-fekve', 'helyhez-kotve', 'orvtamadas']
const ridingOptions = (...more: string[]): EntryOptions => ({
  page: '067_01_lovas_harc_szabalyai',
  excludes: [...EXCLUDED_BY_MOUNT, ...more],
})

const OWN_CONDITIONS = defineEntries(texts, {
  'beszoritott-ellenfel': favourable({ effect: { teSteps: 1 } }),
  magasabbrol: favourable({
    effect: { teSteps: 1 },
    excludes: ['foldon-fekve', 'levegobol-tamadas', 'belharci-helyzet', 'elvesztett-egyensuly'],
  }),
  'levegobol-tamadas': favourable({
    effect: { teSteps: 2 },
    excludes: ['belharci-helyzet', 'foldon-fekve', 'helyhez-kotve', 'takarasban-harcolas', 'elvesztett-egyensuly'],
  }),
  meglepetes: favourable({ effect: { teSteps: 1, tires: 2, surprises: true, place: 'first' }, lasts: 'blow' }),
  'hatulrol-tamadas': favourable({ effect: { teSteps: 1, noShield: true, behind: true } }),
  orvtamadas: favourable({
    effect: { teSteps: 2, foeVe: 'bare', noTactics: true, surprises: true, behind: true, place: 'first' },
    lasts: 'blow',
    excludes: ['hatulrol-tamadas', 'meglepetes'],
  }),
  'lathatatlan-reszlegesen': favourable({
    effect: { teSteps: 1, tires: 1, ve: 5, unseen: true },
    excludes: ['lathatatlan-teljesen'],
  }),
  'lathatatlan-teljesen': favourable({ effect: { teSteps: 2, tires: 2, ve: 10, unseen: true } }),
  'lovas-harc': favourable({
    effect: ridingEffect('lovaglas', 'lovas-harc'),
    ...ridingOptions('levegobol-tamadas', 'takarasban-harcolas'),
  }),
  'leglovas-harc': favourable({
    effect: ridingEffect('leglovaglas', 'leglovas-harc'),
    ...ridingOptions('csuszos-talaj', 'takarasban-harcolas'),
  }),
  'kepzetlen-hatas': unfavourable({ effect: { ve: -10, mostAttacks: 0 }, page: '067_01_lovas_harc_szabalyai' }),
  'harci-szeker': favourable({ effect: {}, excludes: [...EXCLUDED_BY_MOUNT, 'levegobol-tamadas'] }),
  'paros-harc': favourable({
    effect: (foes, { fok }) => ({ ...teAndVe(2 * fok('paros-harc')), ke: foes <= fok('paros-harc') ? 1 : 0 }),
    grades: upTo(9),
  }),
  'kozonseg-elott': favourable({ effect: {} }),
  'szornyeteg-elleni-harc': neutral({ effect: {} }),
  'belharci-helyzet': neutral({
    effect: grapplingEffect,
    other: 'mutual',
    excludes: ['levegobol-tamadas', 'takarasban-harcolas', 'helyhez-kotve'],
  }),
  kozrefogas: neutral({ effect: { flanks: true }, excludes: ['foldon-fekve'] }),
  'takarasban-harcolas': neutral({ effect: { teSteps: -1, ve: 5 } }),
  'vedo-ertek-kiterjesztese-masra': neutral({
    effect: (_, { fok }) => ({ doubled: fok('testor') < 1, mostAttacks: fok('testor') < 2 ? 1 : undefined }),
    other: 'ward',
    excludes: ['foldon-fekve'],
  }),
  'fegyverrantas-varatlanul': neutral({
    effect: (n) => ({ keSteps: -n, draws: { lead: 3, costsAttack: false } }),
    lasts: [0, 0, 0],
    grades: { min: 0, max: 2 },
  }),
  'vadallatok-elleni-harc': neutral(),
  'korkoros-harc': neutral({
    effect: (_, { fok }) => ({ circles: fok('korkoros-harc') > 0 }),
    page: 'fortelyok.harci/korkoros_harc',
    lasts: [0],
  }),
  tomegharc: neutral({ effect: { te: 7, sp: 5, tireless: true }, page: '064_01_harc_menete_osszefoglalas' }),
  'csuszos-talaj': unfavourable({ effect: { teSteps: -1, ceSteps: -1 } }),
  'elvesztett-egyensuly': unfavourable({ effect: { teSteps: -1, ceSteps: -1, mostAttacks: 1 }, lasts: [0] }),
  'foldon-fekve': unfavourable({ effect: { teSteps: -2, doubled: true }, excludes: ['helyhez-kotve'] }),
  'helyhez-kotve': unfavourable({
    effect: (_, { fok }) => ({
      teSteps: fok('helyhez-kotve-fejlesztese') > 1 ? 0 : -1,
      doubled: fok('helyhez-kotve-fejlesztese') < 1,
    }),
  }),
  'vakharc-felhomalyban': unfavourable({ effect: poorSightEffect(1), excludes: ['vakharc-sotetben'] }),
  'vakharc-sotetben': unfavourable({ effect: poorSightEffect(2) }),
  'tuz-ruhan-eg': unfavourable({ effect: { teSteps: -1, ceSteps: -1, burns: -5 }, excludes: ['tuz-ruhan-langol'] }),
  'tuz-ruhan-langol': unfavourable({ effect: { teSteps: -2, ceSteps: -2, burns: 0 } }),
  'ver-elvakit': unfavourable({ effect: { teSteps: -1, ceSteps: -1 } }),
  leszoritva: unfavourable({ effect: { ...teAndVe(-7), place: 'last' }, page: '066_06_belharcos_manoverek' }),
  'lenyek-meret-kulonbsege': unfavourable({ derived: true }),
  'gyengebb-kez': weaponRelated({
    effect: (_, { fok, profile }) =>
      fok('ketkezesseg') > 0
        ? {}
        : { teSteps: profile.te.some(({ source }) => source === 'weak-hand') ? 0 : -1, ceSteps: -1 },
  }),
  fegyvermeret: weaponRelated({ derived: true, aliases: ['Pengeelőny', 'Pengehátrány', 'Alappenge'] }),
  sebzestipusok: weaponRelated({ derived: true }),
  'kepzetlen-fegyverhasznalat': weaponRelated({ derived: true }),
  'pusztakezes-harc': weaponRelated({ derived: true }),

  blokkolt: status({ effect: (n) => ({ teSteps: -n }), grades: upTo(2) }),
  rosszullet: status({ effect: (n) => ({ teSteps: -n, keSteps: -n }), grades: upTo(2) }),
  eszmelet: status({
    effect: (n, { profile }) =>
      n > 2
        ? { out: true }
        : { keSteps: -n, teSteps: -n, manoverSteps: -n, mostAttacks: n === 2 ? 1 : Math.max(1, profile.attacks - 1) },
    grades: upTo(4),
  }),
  fizikai: status({ effect: (n, { fok }) => WEARINESS[n - 1 - Math.min(1, fok('szivossag'))] ?? {}, grades: upTo(3) }),
  zavar: status({
    effect: (n) => (n > 2 ? { out: true } : { keSteps: -n, mostAttacks: 1 }),
    grades: upTo(3),
    lasts: [1, 2],
  }),
  benultsag: status({ effect: { out: true }, grades: upTo(2) }),
  felelem: status({
    effect: (n, owner) => byGrade(anxiety(owner), { forces: { id: 'teljes-vedekezes' } }, { out: true })(n),
    grades: upTo(3),
    excludes: ['indulat'],
  }),
  indulat: status({ effect: (n) => ({ ...RAGE, charges: n > 1 ? 'ongyilkos-roham' : undefined }), grades: upTo(3) }),
  serult: status({ derived: true }),
  'aldott-atkozott': status({ grades: upTo(2) }),
  erzekvesztes: status({ grades: upTo(3) }),
  hangulat: status({ grades: upTo(4) }),
  kesztetes: status({ grades: upTo(3) }),
  szellemi: status({ grades: upTo(3) }),
  trauma: status({ grades: upTo(2) }),
  mergezes: status(),
  'fegyver-pajzs-akadalyoztatasa': status({ grades: upTo(2) }),
  'pancel-akadalyoztatasa': status(),
  [RELOADING]: status({ effect: { mostAttacks: 0 }, page: '068_01_09_nyilpuskak', lasts: [0] }),
  've-regeneracio': status({
    effect: (n) => ({ regains: n > 2 ? Infinity : n }),
    page: REGENERATION_PAGE,
    grades: upTo(3),
  }),
  'ep-regeneracio': status({
    effect: (heals) => ({ heals, regains: Infinity }),
    page: REGENERATION_PAGE,
    grades: upTo(99),
  }),
})

export const CONDITIONS: FightEntry[] = [...OWN_CONDITIONS, ...commonStatuses(RAGE, anxiety)]

export const FORTELYOK: Record<string, FortelyEffect> = {
  belharcos: (fok, owner) =>
    owner.has('belharci-helyzet') &&
    owner.profile.blade === 0 &&
    harcmodorOf(owner) === 'kozelharc' && { ke: fok, ...teAndVe(2 * fok) },
  'elsopro-roham': (_, owner) => owner.has('roham') && { ke: 5, chargeSp: Math.max(0, eroOf(owner)) },
  farasztas: (_, { has }) => has('faraszto') && { tiresMore: 1 },
  fegyverrantas: (fok, { has }) => has('fegyverrantas-varatlanul') && { keSteps: fok },
  'gladiator-bestiai': (_, { has }) => has('szornyeteg-elleni-harc') && { ve: 3 },
  'gladiator-kozonsege': (_, { has }) => has('kozonseg-elott') && { te: 3 },
  'harci-kocsihajtas': (fok, { has }) => has('harci-szeker') && teAndVe(4 + 4 * fok),
  'harcos-elme': (fok, { has }) => ({ regains: Math.min(2, fok), regainsRound: fok > 2 && has('teljes-vedekezes') }),
  kaszabolas: (cleaves) => ({ cleaves }),
  orgyilkos: (fok, { has }) => has('orvtamadas') && { sp: fok, damageSteps: fok > 2 ? 2 : 1 },
  'vakharc-fejlesztese': (fok) => fok > 2 && { senses: 1 },
}
