// 066_05, 066_06, 067_04: the Manőverek that both books have. An edition gives their Nehézség and what differs.
import type { Phrase } from '../../../core/phrase'
import { skillLevel } from '../../character/knowledge'
import { LIMBS_TO_SEVER, NO_GAP, aimedBlowModifier, aims, hasBareHead, hasGap } from './aims'
import { isMounted } from './common'
import { BEHIND, CAPTURED, CHAINED, DISARMED, PINNED } from './condition-ids'
import { defineManovers, eroOf, harcmodorOf, manoverWriter } from './define'
import type { EffectOwner, Manover, ManoverResult, ManoverRule } from './entry'
import {
  NEEDS_RIDER,
  canGrapple,
  canStab,
  eroDifference,
  hasCrushingWeapon,
  hasHarcmodorLevel,
  hasMesterfegyver,
  hasPolearm,
  hasTwoHandedWeapon,
  heldShieldSize,
  holdsWeapon,
  isUnnoticed,
  kozelharcLevel,
  usableAnatomy,
  strikingWeaponOf,
} from './manover-needs'
import texts from './data/manovers.json'

export const generalManover = manoverWriter('066_05_altalanos_manoverek')
const grapplingManover = manoverWriter('066_06_belharcos_manoverek', 'grappling')

const KNOCKS_DOWN: ManoverResult = { foeGains: ['foldon-fekve'] }
const DEFENSIVE_TACTICS = ['vedo', 'teljes-vedekezes']

export const ANATOMY: Manover['helpedBy'] = {
  fortely: 'harci-anatomia',
  amount: (actor, _foe, { isHumanoid }) => (isHumanoid ? 2 * usableAnatomy(actor) : 0),
}

/** By the blades, the further foes and the allies. */
export const leavingModifier: ManoverRule<number> = (_actor, _foe, { gap, foes, allies }) =>
  2 * (foes.length - 1 - allies - Math.trunc(gap))

/** 068_03 */
export const frailWeaponModifier: ManoverRule<number> = (_actor, foe) =>
  strikingWeaponOf(foe).id === 'torkard' ? -2 : 0

const onlyWhen =
  (id: string, why: Phrase) =>
  ({ has }: EffectOwner): Phrase | false =>
    !has(id) && why

export const notFromGrapple = ({ has }: EffectOwner): Phrase | false =>
  (has('belharci-helyzet') || has('belharci-szituacio')) && [
    'előbb a belharcból kell kibontakoznia.',
    'it must get out of the grapple first.',
  ]

const notMounted: Manover['bars'] = (actor, foe) =>
  [actor, foe].some((one) => isMounted(one) || one.has('harci-szeker')) && [
    'hátason vagy szekéren nincs belharc.',
    'there is no grappling on a mount or a chariot.',
  ]

/** One who is held fights bare-handed, but may still have a weapon to lose. */
const hasWeaponToLose = (foe: EffectOwner): boolean =>
  holdsWeapon(foe) || (!foe.has(DISARMED) && [CHAINED, PINNED, CAPTURED].some(foe.has))

interface EditionManovers {
  /** The id of the situation. */
  grapple: string
  ridingPage: string
  /** The Nehézség of Rávetődés hátulról, and of breaking a wooden shaft. */
  pounce: number
  shaft: number
  /** On the Megakasztás of one who holds a captive. */
  captorTe: number
  /** What Harci akrobatika adds to getting away, by fok. */
  acrobatics: number[]
  /** The weapons that make an aimed blow easier. */
  nimble: string[]
  /** By id: what the edition has differently, a name included. */
  own: Partial<Record<string, Partial<Manover>>>
}

export function commonManovers(edition: EditionManovers): Manover[] {
  const { grapple, ridingPage, pounce, shaft, captorTe, acrobatics, nimble, own } = edition
  const aimed = {
    plain: true,
    anatomical: true,
    tactics: ['roham'],
    harder: aimedBlowModifier(nimble),
    meets: hasHarcmodorLevel(6),
  }
  const leaving: Partial<Manover> = {
    against: 'best',
    result: { provokes: true },
    bars: notFromGrapple,
    helpedBy: {
      fortely: 'harci-akrobatika',
      // Only while it counts in the VÉ: in the right armour, with the right weapons, and not worn out.
      amount: ({ profile, fok }) =>
        profile.ve.some(({ id, amount }) => id === 'harci-akrobatika' && amount > 0)
          ? (acrobatics[fok('harci-akrobatika') - 1] ?? 0)
          : 0,
    },
  }
  const ridingManover = manoverWriter(ridingPage, 'riding')
  return defineManovers(texts, {
    labsopres: generalManover({
      difficulty: 8,
      phases: 'VE',
      result: KNOCKS_DOWN,
      meets: (actor, _foe, { gap }) => hasHarcmodorLevel(5)(actor) && gap > -1,
    }),
    'labkirantas-szalfegyverrel': generalManover({
      difficulty: 6,
      phases: 'VE',
      result: KNOCKS_DOWN,
      meets: (actor) => hasPolearm(actor) && hasHarcmodorLevel(6)(actor),
      variants: [
        { id: 'shaft', label: ['A fegyver nyelével', 'With the shaft'] },
        { id: 'hook', label: ['Erre való, kampós fegyverrel', 'With a hook made for it'], difficulty: () => 4 },
      ],
    }),
    'pajzzsal-okleles': generalManover({
      difficulty: 7,
      phases: 'VE',
      result: KNOCKS_DOWN,
      harder: (actor, foe) => eroDifference(actor, foe) + (heldShieldSize(foe) ? 2 * foe.fok('pajzshasznalat') : 0),
      meets: (actor) =>
        hasHarcmodorLevel(5)(actor) &&
        actor.fok('pajzshasznalat') >= 2 &&
        ['kozepes', 'nagy'].includes(heldShieldSize(actor) ?? ''),
    }),
    'felallas-foldrol': generalManover({
      difficulty: 6,
      phases: 'ME',
      result: { loses: ['foldon-fekve'] },
      bars: onlyWhen('foldon-fekve', ['nem fekszik a földön.', 'it is not on the ground.']),
      harder: ({ profile }) => -Math.floor(skillLevel(profile.sheet, 'akrobatika') / 3),
    }),
    mogekerules: generalManover({
      difficulty: 8,
      phases: 'E',
      result: { gains: [BEHIND] },
      harder: (_actor, _foe, { allies }) => -2 * Math.min(2, Math.max(0, allies - 1)),
      meets: (_actor, _foe, { allies }) => allies > 0,
    }),
    'ravetodes-hatulrol': generalManover({
      difficulty: pounce,
      phases: 'VE',
      result: { gains: [grapple, BEHIND] },
      pounces: true,
      bars: notMounted,
      meets: isUnnoticed,
    }),
    lanccsapda: generalManover({
      difficulty: 9,
      phases: 'VE',
      result: { foeGains: [CHAINED], holds: true },
      bars: (actor) =>
        !/lánc/i.test(strikingWeaponOf(actor).name) && [
          'láncos fegyver kell hozzá.',
          'it needs a weapon with a chain.',
        ],
      meets: (actor, foe) => hasMesterfegyver(actor, 1) && foe.profile.blade >= 0.5,
    }),
    'lanccsapdabol-szabaditas': generalManover({
      difficulty: 7,
      phases: 'E',
      result: { loses: [CHAINED] },
      bars: onlyWhen(CHAINED, ['a fegyvere nincs lánccsapdában.', 'its weapon is not caught in a chain.']),
    }),
    'kiegeszito-tamadas': generalManover({
      difficulty: 7,
      phases: 'VE',
      result: { damage: 'fist', stalls: 5 },
      meets: (actor) => hasMesterfegyver(actor, 1) && kozelharcLevel(actor) >= 4,
    }),
    'forgoszel-tamadas': generalManover({
      difficulty: 7,
      phases: 'VE',
      against: 'best',
      result: { damage: 'weapon' },
      harder: (_actor, _foe, { foes }) => foes.length,
      meets: (_actor, _foe, { gap }) => gap >= 0,
    }),
    'leutes-hatulrol': generalManover({
      difficulty: 6,
      phases: 'VE',
      anatomical: true,
      result: { damage: 'knockout', loses: [BEHIND] },
      harder: (_actor, foe) => (hasBareHead(foe) ? 0 : 3),
      helpedBy: ANATOMY,
      meets: (actor, _foe, { isHumanoid }) => isUnnoticed(actor) && isHumanoid,
    }),
    pajzsrongalas: generalManover({
      difficulty: 6,
      phases: 'VE',
      result: { damage: 'shield' },
      meets: (actor) => hasHarcmodorLevel(6)(actor) && eroOf(actor) >= 1,
      bars: (actor, foe) =>
        heldShieldSize(foe)
          ? !hasCrushingWeapon(actor) &&
            !hasTwoHandedWeapon(actor) && [
              'csak zúzó- vagy kétkezes fegyver árt a pajzsnak.',
              'only a crushing or a two-handed weapon harms a shield.',
            ]
          : ['az ellenfél kezében nincs pajzs.', 'the foe holds no shield.'],
    }),
    'preciz-tamadas': generalManover({ difficulty: 8, phases: 'VE', ...aimed, variants: aims() }),
    csonkolas: generalManover({ difficulty: 8, phases: 'VE', ...aimed, variants: LIMBS_TO_SEVER }),
    kinokozas: generalManover({
      difficulty: 10,
      phases: 'VE',
      ...aimed,
      page: 'fortelyok.harci/kinokozas',
      result: { ep: 1, painTarget: ({ fok }) => 6 + 3 * Math.max(1, fok('harci-anatomia')) },
      bars: (actor, foe, { isHumanoid }) => {
        if (
          actor.fok('kinokozas') === 0 ||
          hasTwoHandedWeapon(actor) ||
          (hasCrushingWeapon(actor) && harcmodorOf(actor) !== 'ostorharc')
        )
          return [
            'a fortély és egykezes szúró- vagy vágófegyver kell hozzá.',
            'it needs the fortély, and a one-handed weapon that stabs or cuts.',
          ]
        if (actor.has('harci-laz')) return ['harci lázban nem megy.', 'it does not work in a frenzy.']
        if (!isHumanoid) return ['ismerni kell hozzá az ellenfél anatómiáját.', "it takes knowing the foe's anatomy."]
        return !hasGap(foe) && NO_GAP
      },
    }),
    tavoltartas: generalManover({
      difficulty: 5,
      phases: 'OE',
      result: { stalls: 0 },
      meets: (actor, _foe, { gap }) => hasHarcmodorLevel(5)(actor) && gap >= 1,
    }),
    atsiklas: generalManover({ ...leaving, difficulty: 6, phases: 'E' }),
    kibontakozas: generalManover({
      ...leaving,
      difficulty: 5,
      phases: 'E',
      tactics: DEFENSIVE_TACTICS,
      variants: [
        {
          id: 'capture',
          label: ['Elfogásból', 'From a capture'],
          bars: onlyWhen(CAPTURED, ['nincs elfogva.', 'it is no captive.']),
          difficulty: () => 10,
          phases: ['M', 'E'],
          foeTe: captorTe,
          result: { loses: [CAPTURED] },
        },
        {
          id: 'melee',
          label: ['Harcból', 'From the melee'],
          bars: ({ has }) => has(CAPTURED) && ['el van fogva.', 'it is a captive.'],
          harder: leavingModifier,
        },
      ],
    }),
    lefegyverzes: generalManover({
      difficulty: 10,
      phases: 'VE',
      result: { foeGains: [DISARMED], foeLoses: [CHAINED] },
      bars: (_actor, foe) =>
        !hasWeaponToLose(foe) && [
          'ököl, karom és szarv ellen nem használható.',
          'it does not work on fists, claws or horns.',
        ],
      meets: hasHarcmodorLevel(5),
      helpedBy: { fortely: 'lefegyverzes-mestere', amount: ({ fok }) => 2 * fok('lefegyverzes-mestere') },
      variants: [
        {
          id: 'disarm',
          label: ['Lefegyverzés', 'Disarming'],
          difficulty: (_actor, foe) => (foe.has(CHAINED) ? 5 : 10),
        },
        {
          id: 'break',
          label: ['Fegyvertörés', 'Breaking the weapon'],
          difficulty: (_actor, foe) => (hasPolearm(foe) ? shaft : 12),
          harder: frailWeaponModifier,
        },
      ],
    }),
    'ellenfel-elfogasa': generalManover({
      difficulty: 10,
      phases: 'VE',
      plain: true,
      result: { foeGains: [CAPTURED], holds: true },
    }),
    mesterjel: generalManover({
      difficulty: 10,
      phases: 'VE',
      meets: (actor) => hasMesterfegyver(actor, 2),
      bars: (actor) =>
        (!canStab(actor) || strikingWeaponOf(actor).blade > 1) && [
          'legfeljebb 1 penge hosszú szúrófegyver kell hozzá.',
          'it needs a weapon of at most 1 penge that stabs.',
        ],
    }),
    tereles: generalManover({ difficulty: 8, phases: 'E', meets: hasHarcmodorLevel(6) }),
    'belharcba-kerules': grapplingManover({
      difficulty: 9,
      phases: 'ME',
      result: { gains: [grapple] },
      forcedBy: 4,
      harder: (actor) => (actor.has(BEHIND) || isUnnoticed(actor) ? -4 : 0),
      bars: notMounted,
      meets: canGrapple,
    }),
    'belharcbol-kibontakozas': grapplingManover({
      difficulty: 5,
      phases: 'ME',
      result: { loses: [grapple], foeLoses: [PINNED, BEHIND] },
      bars: ({ has }) => has(PINNED) && ['előbb a feszítésből kell kijönnie.', 'it must slip the hold first.'],
      tactics: DEFENSIVE_TACTICS,
      // 068_02: out of a Garott's loop it is 9.
      harder: (_actor, foe) => (strikingWeaponOf(foe).traits.includes('ambush') ? 4 : foe.has(BEHIND) ? 2 : 0),
    }),
    atdobas: grapplingManover({ difficulty: 5, phases: 'VE', result: KNOCKS_DOWN }),
    gancsolas: grapplingManover({
      difficulty: 5,
      phases: 'VE',
      result: KNOCKS_DOWN,
      meets: (actor) => kozelharcLevel(actor) >= 5,
    }),
    feszites: grapplingManover({
      difficulty: 6,
      phases: 'VE',
      result: { foeGains: [PINNED], holds: true },
      harder: eroDifference,
    }),
    'feszitesbol-kijovetel': grapplingManover({
      difficulty: 6,
      phases: 'VE',
      result: { loses: [PINNED] },
      bars: onlyWhen(PINNED, ['nincs leszorítva.', 'it is not pinned.']),
      harder: eroDifference,
    }),
    keztores: grapplingManover({ difficulty: 7, phases: 'VE', result: { ep: 5 }, harder: eroDifference }),
    labtores: grapplingManover({ difficulty: 8, phases: 'VE', result: { ep: 6 }, harder: eroDifference }),
    lefejeles: grapplingManover({ difficulty: 5, phases: 'VE' }),
    'leforgatas-iranyitas': grapplingManover({
      difficulty: 8,
      phases: 'VE',
      harder: (_actor, foe) => (foe.has(PINNED) ? -4 : 0),
    }),
    nyaktores: grapplingManover({
      difficulty: 10,
      phases: 'VE',
      result: { kills: true },
      anatomical: true,
      meets: (_actor, foe) => foe.has(PINNED),
    }),
    'lovas-akasztasa': ridingManover({
      difficulty: 4,
      phases: 'OE',
      plain: true,
      result: { damage: 'weapon', stalls: 0 },
      meets: (actor, _foe, { gap }) => hasPolearm(actor) && canStab(actor) && gap >= 1,
      bars: (actor, foe) => (isMounted(actor) || !isMounted(foe)) && NEEDS_RIDER,
    }),
    'hatas-tancoltatasa': ridingManover({
      difficulty: 0,
      phases: 'O',
      against: 'each',
      plain: true,
      result: { stalls: 0 },
      bars: (actor) =>
        (!isMounted(actor) || Math.max(actor.fok('lovas-harc'), actor.fok('leglovas-harc')) < 2) && [
          'nyeregből megy, a Lovas harc 2. fokától.',
          'it needs a mount, and fok 2 of Lovas harc.',
        ],
    }),
  }).map((manover) => ({ ...manover, ...own[manover.id] }))
}
