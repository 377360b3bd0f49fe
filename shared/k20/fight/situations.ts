// 065_01, 067_01
import { defineEntries, entryWriter, statusEntry, upTo, type EntryOptions } from '../../game/fight/catalog/define'
import {
  TOO_LARGE_TO_DRAW,
  commonSituations,
  needsFortely,
  nightSightOf,
  pinnedChanges,
} from '../../game/fight/catalog/common'
import { hasPolearm, hasTwoHandedWeapon, strikingWeaponOf } from '../../game/fight/catalog/manover-needs'
import { BARE_HANDS } from '../../game/melee/weapon'
import { RELOADING } from '../../game/fight/catalog/condition-ids'
import type { EffectOwner, FightEntry } from '../../game/fight/catalog/entry'
import { STATUSES } from '../statuses'
import texts from './data/situations.json'
import { banOn, effectSources } from '../../game/effects/resolve'
import { add, ban, bans, holds, steps, type Changes } from '../../game/effects/vocabulary'

const favourable = entryWriter('situation', '065_01_01_pozitiv_helyzetek')
const neutral = entryWriter('situation', '065_01_02_semleges_helyzetek')
const unfavourable = entryWriter('situation', '065_01_03_negativ_helyzetek')
const weaponRelated = entryWriter('situation', '065_01_04_fegyver_harci_helyzetek')

export const teAndVe = (amount: number): Changes => [add('te', amount), add('ve', amount)]
/** E6: the blind have the dark's Hátrány already. */
const poorSightChanges =
  (most: number) =>
  (_: number, owner: EffectOwner): Changes => [
    !banOn(effectSources(owner), 'seeing') &&
      steps('te', Math.min(0, owner.fok('vakharc-fejlesztese') - Math.min(most, 2 - nightSightOf(owner)))),
  ]
const ridingChanges =
  (rides: string, fortely: string) =>
  (_: number, { fok }: EffectOwner): Changes =>
    fok(fortely) > 0
      ? [...teAndVe(3 * fok(fortely)), add('bladeLength', 1), { target: 'riding', skill: rides }]
      : [...teAndVe(-9), { target: 'riding', skill: rides }]

function grapplingChanges(_: number, { profile, fok }: EffectOwner): Changes {
  const { id, sp } = profile.striker.weapon
  return [holds('grappling'), add('sp', id === BARE_HANDS && fok('termeszetes-fegyver') === 0 ? -(sp ?? 0) : 0)]
}

export const rootedChanges = ({ fok }: EffectOwner): Changes => [
  steps('te', fok('helyhez-kotve-fejlesztese') > 1 ? 0 : -1),
  fok('helyhez-kotve-fejlesztese') < 1 && holds('veLossDoubled'),
]

/** Its bonuses are gone where it sees as little as its foe does. */
const invisibleChanges =
  (degree: number, ...cancelledBy: string[]) =>
  (_: number, { has }: EffectOwner): Changes => [
    holds('unseen'),
    ...(cancelledBy.some(has) ? [] : [steps('te', degree), add('foeVeLoss', degree), add('ve', 5 * degree)]),
  ]

const MOUNTS = ['lovas-harc', 'leglovas-harc', 'harci-szeker']
const EXCLUDED_BY_MOUNT = [...MOUNTS, 'magasabbrol', 'belharci-helyzet', 'foldon-fekve', 'helyhez-kotve', 'orvtamadas']
const ridingOptions = (...more: string[]): EntryOptions => ({
  page: '067_01_lovas_harc_szabalyai',
  excludes: [...EXCLUDED_BY_MOUNT, ...more],
})

const OWN_CONDITIONS = defineEntries(texts, {
  'beszoritott-ellenfel': favourable({ changes: [steps('te', 1)] }),
  magasabbrol: favourable({
    frequent: true,
    changes: [steps('te', 1)],
    excludes: ['foldon-fekve', 'levegobol-tamadas', 'belharci-helyzet', 'elvesztett-egyensuly'],
  }),
  'levegobol-tamadas': favourable({
    changes: [steps('te', 2)],
    excludes: ['belharci-helyzet', 'foldon-fekve', 'helyhez-kotve', 'takarasban-harcolas', 'elvesztett-egyensuly'],
  }),
  meglepetes: favourable({
    frequent: true,
    changes: [steps('te', 1), add('foeVeLoss', 2), holds('surprising'), holds('actsFirst')],
    lasts: 'blow',
  }),
  'pajzs-nelkuli-oldalrol': favourable({ changes: [ban('foeShield')], lasts: 'blow' }),
  'hatulrol-tamadas': favourable({ changes: [steps('te', 1), ban('foeShield'), holds('behindFoe')] }),
  orvtamadas: favourable({
    changes: [
      steps('te', 2),
      holds('foeVeUnarmed'),
      ban('tactics'),
      holds('surprising'),
      holds('behindFoe'),
      holds('actsFirst'),
    ],
    lasts: 'blow',
    excludes: ['hatulrol-tamadas', 'meglepetes'],
  }),
  'lathatatlan-reszlegesen': favourable({
    changes: invisibleChanges(1, 'vakharc-felhomalyban', 'vakharc-sotetben'),
    excludes: ['lathatatlan-teljesen'],
  }),
  'lathatatlan-teljesen': favourable({
    changes: invisibleChanges(2, 'vakharc-sotetben'),
  }),
  'lovas-harc': favourable({
    changes: ridingChanges('lovaglas', 'lovas-harc'),
    ...ridingOptions('levegobol-tamadas', 'takarasban-harcolas'),
  }),
  'leglovas-harc': favourable({
    changes: ridingChanges('leglovaglas', 'leglovas-harc'),
    ...ridingOptions('csuszos-talaj', 'takarasban-harcolas'),
  }),
  'kepzetlen-hatas': unfavourable({
    changes: [add('ve', -10), add('maxAttacks', 0)],
    page: '067_01_lovas_harc_szabalyai',
  }),
  'harci-szeker': favourable({ changes: [], excludes: [...EXCLUDED_BY_MOUNT, 'levegobol-tamadas'] }),
  'paros-harc': favourable({
    changes: (foes, { fok }) => [...teAndVe(2 * fok('paros-harc')), add('ke', foes <= fok('paros-harc') ? 1 : 0)],
    grades: upTo(9),
  }),
  'kozonseg-elott': favourable({ changes: [] }),
  'szornyeteg-elleni-harc': neutral({ changes: [] }),
  'belharci-helyzet': neutral({
    changes: grapplingChanges,
    other: 'mutual',
    excludes: ['levegobol-tamadas', 'takarasban-harcolas', 'helyhez-kotve'],
  }),
  kozrefogas: neutral({ changes: [holds('flanking')], excludes: ['foldon-fekve'] }),
  'szuk-hely': neutral({
    frequent: true,
    changes: (_, owner) => (hasPolearm(owner) ? bans('weaponTe', 'weaponVe') : []),
    page: '068_04_landzsavivo_fegyverek',
  }),
  'takarasban-harcolas': neutral({ changes: [steps('te', -1), add('ve', 5)] }),
  'vedo-ertek-kiterjesztese-masra': neutral({
    changes: (_, { fok }) => [fok('testor') < 1 && holds('veLossDoubled'), fok('testor') < 2 && add('maxAttacks', 1)],
    other: 'ward',
    excludes: ['foldon-fekve'],
  }),
  'fegyverrantas-varatlanul': neutral({
    changes: (n) => [steps('ke', -n), add('leadNeededToDraw', 3)],
    lasts: [0, 0, 0, 0],
    grades: { min: -1, max: 2, usual: 0 },
    bars: (owner) =>
      (hasPolearm(owner) ||
        (hasTwoHandedWeapon(owner) && owner.profile.blade > 0 && !strikingWeaponOf(owner).oneHanded)) &&
      TOO_LARGE_TO_DRAW,
  }),
  'vadallatok-elleni-harc': neutral(),
  'korkoros-harc': neutral({
    changes: [ban('attacksFromBehind')],
    bars: needsFortely('korkoros-harc'),
    page: 'fortelyok.harci/korkoros_harc',
    lasts: [0],
  }),
  tomegharc: neutral({
    changes: [add('te', 7), add('sp', 5), ban('veLoss')],
    page: '064_01_harc_menete_osszefoglalas',
  }),
  'csuszos-talaj': unfavourable({ frequent: true, changes: [steps('te', -1), steps('ce', -1)] }),
  'elvesztett-egyensuly': unfavourable({
    changes: [steps('te', -1), steps('ce', -1), add('maxAttacks', 1)],
    lasts: [0],
  }),
  'foldon-fekve': unfavourable({ changes: [steps('te', -2), holds('veLossDoubled')], excludes: ['helyhez-kotve'] }),
  'helyhez-kotve': unfavourable({ changes: (_, owner) => rootedChanges(owner) }),
  'vakharc-felhomalyban': unfavourable({
    frequent: true,
    changes: poorSightChanges(1),
    excludes: ['vakharc-sotetben'],
  }),
  'vakharc-sotetben': unfavourable({ frequent: true, changes: poorSightChanges(2) }),
  'ver-elvakit': unfavourable({ changes: [steps('te', -1), steps('ce', -1)] }),
  leszoritva: unfavourable({ changes: pinnedChanges(-7), page: '066_06_belharcos_manoverek' }),
  'lenyek-meret-kulonbsege': unfavourable({ derived: true }),
  'gyengebb-kez': weaponRelated({
    changes: (_, { fok, profile }) =>
      fok('ketkezesseg') > 0
        ? []
        : [steps('te', profile.te.some(({ source }) => source === 'weak-hand') ? 0 : -1), steps('ce', -1)],
  }),
  fegyvermeret: weaponRelated({ derived: true, aliases: ['Pengeelőny', 'Pengehátrány', 'Alappenge'] }),
  sebzestipusok: weaponRelated({ derived: true }),
  'kepzetlen-fegyverhasznalat': weaponRelated({ derived: true }),
  'pusztakezes-harc': weaponRelated({ derived: true }),

  [RELOADING]: neutral({ changes: [add('maxAttacks', 0)], page: '068_01_09_nyilpuskak', lasts: [0] }),
})

export const CONDITIONS: FightEntry[] = [
  ...OWN_CONDITIONS,
  ...commonSituations(rootedChanges, '068_04_landzsavivo_fegyverek'),
  ...STATUSES.map(statusEntry),
]
