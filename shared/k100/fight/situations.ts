// 065_01, 067_01
import { defineEntries, eroOf, entryWriter, statusEntry, upTo } from '../../game/fight/catalog/define'
import {
  TOO_LARGE_TO_DRAW,
  commonSituations,
  needsFortely,
  nightSightOf,
  pinnedChanges,
} from '../../game/fight/catalog/common'
import { canStab, hasPolearm } from '../../game/fight/catalog/manover-needs'
import { skillLevel } from '../../game/character/knowledge'
import type { EffectOwner, FightEntry } from '../../game/fight/catalog/entry'
import { TABLES } from '../tables'
import texts from './data/situations.json'
import { FEAR, HATRED, STATUSES } from '../statuses'
import { add, ban, holds, type Changes } from '../../game/effects/vocabulary'

const situation = entryWriter('situation', '065_01_harci_helyzetek')
export const keTeVe = (ke: number, values: number): Changes => [add('ke', ke), add('te', values), add('ve', values)]

/** fortelyok.harci/vakharc: each fok is one step up from where the darkness starts. */
const DARKNESS = [keTeVe(-30, -50), keTeVe(-20, -30), keTeVe(-10, -15)]
const darknessChanges =
  (start: number) =>
  (_: number, owner: EffectOwner): Changes => {
    const blind = DARKNESS[start + owner.fok('vakharc')]
    return blind && nightSightOf(owner) > 0 ? dimLightChanges(1, owner) : (blind ?? [])
  }

const dimLightChanges = (_: number, owner: EffectOwner): Changes => (nightSightOf(owner) > 1 ? [] : [add('ve', -20)])

const ROOTED = keTeVe(-10, -20)

const FRENZY: Changes[] = [
  [add('ke', 2), add('te', 4), add('sp', 1), add('harckeret', 1), add('extraEp', 2), add('woundPenaltyReduction', 5)],
  [add('ke', 6), add('te', 12), add('sp', 3), add('harckeret', 3), add('extraEp', 6), add('woundPenaltyReduction', 10)],
  [add('ke', 4), add('te', 8), add('sp', 2), add('harckeret', 5), add('extraEp', 2), add('woundPenaltyReduction', 15)],
]

const FRENZY_RESISTANCE = [3, 9, 6]

/** Of the riding skill's bonus, by fok; a penalty counts whole. */
const RIDING_SHARES = [0, 0.25, 0.5, 1]

const ridingChanges =
  (skill: string, fortely: string) =>
  (_: number, { profile, fok }: EffectOwner): Changes => {
    const share = (value: 'ke' | 'te' | 've'): number => {
      const bonus = TABLES.harcmodor(skillLevel(profile.sheet, skill), value)
      return bonus < 0 ? bonus : Math.ceil(bonus * (RIDING_SHARES[fok(fortely)] ?? 1))
    }
    return [
      add('ke', share('ke')),
      add('te', share('te')),
      add('ve', share('ve')),
      add('bladeLength', 1),
      { target: 'riding', skill },
    ]
  }

function grapplingChanges(_: number, owner: EffectOwner): Changes {
  const { blade, striker } = owner.profile
  const sp = striker.weapon.sp ?? 0
  const hampered = blade > 0 ? [add('sp', (sp < 1 ? -5 : 1) - sp), add('harckeret', -5)] : []
  return [
    holds('grappling'),
    add('te', 10 * eroOf(owner)),
    add('ve', 10 * eroOf(owner)),
    add('veAgainstOutsiders', -20),
    ...hampered,
  ]
}

const ALLEY = 3

const crampedChanges = (grade: number, owner: EffectOwner): Changes => {
  const { profile } = owner
  if (grade === ALLEY) return hasPolearm(owner) && canStab(owner) ? keTeVe(0, 15) : [holds('cramped')]
  const share = profile.blade > 0.5 ? grade : 0
  const lost = (value: 'te' | 've'): number => -Math.ceil((Math.max(0, profile.held[0].weapon[value]) * share) / 2)
  return [holds('cramped'), add('te', lost('te')), add('ve', lost('ve'))]
}

const ridingOptions = {
  page: '067_01_lovas_harc_szabalyok',
  excludes: ['magasabbrol', 'foldon-fekve', 'belharci-szituacio', 'lovas-harc', 'leglovas-harc'],
}

const OWN_CONDITIONS = defineEntries(texts, {
  meglepetes: situation({
    frequent: true,
    changes: [add('te', 20), ban('foeShield'), holds('surprising'), holds('actsFirst')],
    lasts: 'blow',
  }),
  keszuletlenseg: situation({ derived: true }),
  'hatulrol-tamadas': situation({
    changes: [add('te', 20), ban('foeShield'), holds('behindFoe')],
    excludes: ['felhatulrol-tamadas'],
  }),
  'felhatulrol-tamadas': situation({
    changes: (side) => [add('te', 10), side === 2 && ban('foeShield'), holds('behindFoe')],
    grades: upTo(2),
  }),
  kozrefogas: situation({ changes: [], page: '068_03_kardvivo_fegyverek' }),
  magasabbrol: situation({ frequent: true, changes: [add('te', 10)] }),
  'eszrevetlen-tamadas': situation({
    changes: (foeVe) => [add('foeVeFixed', foeVe), holds('surprising'), holds('actsFirst')],
    lasts: 'blow',
    grades: { min: -10, max: 170, usual: 20 },
  }),
  'foldon-fekve': situation({ changes: keTeVe(-10, -10) }),
  'helyhez-kotve': situation({ changes: ROOTED }),
  'rosszabbik-kezben-tartott-fegyver': situation({
    changes: (_, { fok, profile }) =>
      fok('ketkezesseg') > 0 ||
      (profile.held.length > 1 && fok('ketkezes-harc') > 0) ||
      profile.te.some(({ source }) => source === 'weak-hand')
        ? []
        : keTeVe(-10, -20),
  }),
  kabult: situation({ changes: [add('ke', -10), add('te', -20), add('sp', -2)], aliases: ['Bódult', 'Megrendült'] }),
  felhomalyban: situation({ frequent: true, changes: dimLightChanges, excludes: ['csond-es-sotet', 'zajok-es-sotet'] }),
  'csond-es-sotet': situation({ frequent: true, changes: darknessChanges(0), excludes: ['zajok-es-sotet'] }),
  'zajok-es-sotet': situation({ frequent: true, changes: darknessChanges(1) }),
  'felelem-alatt': situation({ changes: FEAR, excludes: ['gyuloletbol'] }),
  gyuloletbol: situation({ changes: HATRED }),
  'vedekezo-takarasban': situation({ changes: [add('te', -10), add('foeTe', -20)] }),
  'vedo-ertek-kiterjesztese-masra': situation({ changes: [add('veWhenGuarding', -25)], other: 'ward' }),
  'belharci-szituacio': situation({ changes: grapplingChanges, other: 'mutual' }),
  'beszoritott-helyzet': situation({ frequent: true, changes: crampedChanges, grades: { min: 0, max: ALLEY } }),
  fegyverrantas: situation({
    changes: (n, { profile }) => [
      add('ke', (profile.fist.equipped.ke?.total ?? 0) - profile.ke.reduce((sum, { amount }) => sum + amount, 0) - n),
      add('leadNeededToDraw', 10),
      holds('slowDrawCostsAttack'),
    ],
    lasts: new Array<number>(11).fill(0),
    grades: { min: 0, max: 10 },
    bars: (owner) => hasPolearm(owner) && TOO_LARGE_TO_DRAW,
  }),
  'lovas-harc': situation({ changes: ridingChanges('lovaglas', 'lovas-harc'), ...ridingOptions }),
  'leglovas-harc': situation({ changes: ridingChanges('leglovaglas', 'leglovas-harc'), ...ridingOptions }),
  'kepzetlen-fegyverhasznalat': situation({ derived: true }),
  'pusztakezes-harc': situation({ derived: true }),
  'vadallatok-ellen': situation(),
  leszoritva: situation({
    changes: pinnedChanges(-25),
    page: '066_06_belharcos_manoverek',
  }),
  'szornyeteg-elleni-harc': situation({ changes: [], page: 'fortelyok.harci/gladiator_bestiai' }),
  'kozonseg-elott': situation({ changes: [], page: 'fortelyok.harci/gladiator_kozonsege' }),
  'paros-harc': situation({
    changes: (foes, { fok }) => keTeVe(foes <= fok('paros-harc') ? 5 : 0, 5 * fok('paros-harc')),
    page: 'fortelyok.harci/paros_harc',
    grades: upTo(9),
  }),
  'korkoros-harc': situation({
    changes: [ban('attacksFromBehind')],
    bars: needsFortely('korkoros-harc'),
    page: 'fortelyok.harci/korkoros_harc',
    lasts: [0],
  }),
  'harci-laz': situation({
    changes: (n) => [
      ...(FRENZY[n - 1] ?? []),
      add('ve', -10),
      add('shieldDamage', 99),
      add('magicResistance', FRENZY_RESISTANCE[n - 1] ?? 0),
      ban('casting'),
      ban('pszi'),
    ],
    page: 'fortelyok.harci/harci_laz',
    grades: upTo(3),
    cap: ({ fok }) => Math.min(3, fok('harci-laz')),
    bars: needsFortely('harci-laz'),
  }),
  tomegharc: situation({
    changes: [add('te', 20), ban('veLoss'), holds('massBattle')],
    page: '064_01_harc_menete_osszefoglalas',
  }),
  'harcos-elme': situation({
    changes: [],
    page: 'fortelyok.harci/harcos_elme',
    lasts: [0],
    bars: ({ fok }) => fok('harcos-elme') < 4 && ['a fortély 4. foka kell hozzá.', 'it needs fok 4 of the fortély.'],
  }),
})

export const CONDITIONS: FightEntry[] = [
  ...OWN_CONDITIONS,
  ...commonSituations(() => ROOTED, '068_05_landzsavivo_fegyverek'),
  ...STATUSES.map(statusEntry),
]
