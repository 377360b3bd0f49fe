// 061, 064_02_07: ÉP, the wound columns, and what a blow does.
import type { SfeType } from '../game/catalog/armoury'
import { constant } from '../game/character/base-values'
import { attributeTerm, fokOf, fortelyTerm, skillTerm, type CharacterContext } from '../game/character/knowledge'
import { ELPUSZTITHATATLAN, boxesMarked } from '../game/health/damage'
import type { HealthRules } from '../game/health/life'
import type { Terms } from '../game/terms'
import { FALLS } from './checks/circumstances'

/** K8: ÉP and the weight of Edzettség, by fok of Nagy méretű lény. */
const LARGE = [
  [28, 4],
  [48, 6],
  [68, 8],
  [88, 10],
] as const
const TINY = [8, 2] as const

function epTerms(context: CharacterContext): Terms {
  const large = fortelyTerm(context, 'nagy-meretu-leny', () => 0)
  const tiny = fortelyTerm(context, 'apro-meretu-leny', () => 0)
  const [usual] = LARGE[0]
  const [base, weight] = tiny ? TINY : (LARGE[large?.value ?? 0] ?? LARGE[3])
  const size = tiny ?? large
  return [
    constant(usual),
    size && { ...size, amount: base - usual },
    attributeTerm(context.character, 'edzettseg', weight),
  ]
}

/** 061_04, K14: each of these levels of Fájdalomtűrés eases the TÉ penalty by 1. */
const EASING_LEVELS = [4, 6, 8, 10, 11, 12, 13, 14, 15]

/** 068_01_04, K30: the SP that a type gains, by the armour worn. */
const TYPE_BONUSES: Partial<Record<SfeType, Record<string, number>>> = {
  S: { poszto: 3, fegyverkabat: 3, bor: 3, lanc: 3 },
  V: { none: 1, poszto: 1, fegyverkabat: 1 },
  Z: { lanc: 3, pikkely: 3, lemez: 3 },
}

const VE_LOSS_OF_A_HIT = 3
/** Elpusztíthatatlan does not ease a smaller wound. */
const LEAST_WOUND_SPARED = 3

export const HEALTH: HealthRules = {
  ep: epTerms,
  woundTe: {
    perColumn: -3,
    ease: (context) => [
      skillTerm(context, 'fajdalomtures', (level) => EASING_LEVELS.filter((step) => step <= level).length),
    ],
  },
  // 082: Sérült is a step down in S3, and two in S4.
  checkPenalties: [0, 0, -1, -2].map((advantage) => ({ physical: 0, other: 0, advantage })),
  healing: { active: { ep: 2, fp: 2 }, resting: { ep: 4, fp: 2 }, asleep: { ep: 4, fp: 4 } },
  hazards: {
    spPerMetre: 1,
    burnSp: { torch: 0, limb: 2, top: 5, whole: 10 },
    paces: { walk: { target: 9, sp: 0 }, trot: { target: 15, sp: 5 }, gallop: { target: 18, sp: 15 } },
    landingSp: -10,
    fallTarget: (metres) => FALLS[Math.min(metres, FALLS.length) - 1] ?? 0,
  },
  rollsForCover: false,
  hasFumbles: false,
  typeBonus: (type, structure = 'none') => TYPE_BONUSES[type]?.[structure] ?? 0,
  undead: {
    sp: ({ sp, type, fire }) => sp + (fire ? 4 : type === 'S' ? -20 : type === 'V' ? -10 : 0),
    dependsOn: { energy: 'fire' },
  },
  harm(blow, victim) {
    const spared = victim && blow.sp >= LEAST_WOUND_SPARED ? fokOf(victim, ELPUSZTITHATATLAN) : 0
    const { ep, fp } = boxesMarked(blow.sp, blow, spared)
    return { ep, fp, veLoss: VE_LOSS_OF_A_HIT }
  },
}
