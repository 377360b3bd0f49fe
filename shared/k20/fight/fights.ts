// 063, 064_02, 065_03, 066: the numbers and procedures of a k20 fight. F# is a ruling in docs/rulings-fights.md.
import { indexByName } from '../../core/names'
import { fokOf, skillLevel } from '../../game/character/knowledge'
import { USUAL_SIZE } from '../../game/scales'
import type { FightRules, FormationKind, FormationRules, Reach } from '../../game/fight/catalog/rules'
import { MANOVERS } from './manovers'
import { FORTELYOK } from './fortelyok'
import { CONDITIONS } from './situations'
import { TACTICS } from './tactics'
import { WEAPON_NOTES } from './weapon-notes'
import { steps } from '../../game/effects/vocabulary'

/** F15: Teljes védekezés caps it, and never raises it. */
const reachLoss = ({ gap, guarded }: Reach): number => (gap <= -1 ? 0 : gap >= 1 && !guarded ? 2 : 1)

/** 065_01_03 */
const RACE_SIZES: Partial<Record<string, number>> = { erdopille: 2, gnom: 3, goblin: 3 }
const LEADERS: Record<FormationKind, string> = {
  foot: 'vezeto-alakzatparancsnok',
  archers: 'vezeto-ijaszparancsnok',
  riders: 'vezeto-lovaskapitany',
  fliers: 'vezeto-leglovaskapitany',
}
const DRILLS = { te: 'alakzat-tamado', ce: 'alakzat-tamado', ve: 'alakzat-vedekezo' }

const FORMATIONS: FormationRules = {
  heads: { min: 3, max: 20 },
  epPerHead: 28,
  tactics: { tamado: 3, vedo: 4, roham: undefined, faraszto: undefined, 'teljes-vedekezes': undefined },
  proofAgainst: ['faraszto', 'kezdemenyezo', 'kivaro', 'visszafogott'],
  level: (members, value, kind) =>
    Math.min(...members.map((sheet) => skillLevel(sheet, 'alakzatharc'))) +
    2 * Math.max(...members.map(({ character }) => fokOf(character, LEADERS[kind]))) +
    2 * Math.min(...members.map(({ character }) => fokOf(character, DRILLS[value]))),
  headVe: (heads) => Math.min(10, heads),
  missLoss: (heads, gap, foeHeads) =>
    foeHeads === undefined
      ? 3 + (gap >= 1 ? 1 : 0) + (heads >= 5 ? 1 : 0)
      : 2 + Math.min(5, Math.max(0, Math.floor((heads - foeHeads) / 3))),
  lossReduction: (isGuarded) => (isGuarded ? 3 : 2),
  tiringLoss: 2,
}

export const FIGHTS: FightRules = {
  tactics: indexByName(TACTICS),
  conditions: indexByName(CONDITIONS),
  manovers: indexByName(MANOVERS),
  fortelyok: FORTELYOK,
  weaponNotes: WEAPON_NOTES,
  faces: 20,
  // E7
  helplessVe: 'unarmed',
  mostVeShift: 10,
  victoryVe: 3,
  // 064_02_01
  sharedInitiative: (roll) => Math.min(20, roll(20) + 2),
  // F17
  attackTe: (_nth, attacks) => (attacks > 1 ? -3 : 0),
  // F14
  offTypes: [steps('sp', -1), steps('sp', -2)],
  twoTyped: ['alabard-s-v'],
  missLoss: (face, reach) => reachLoss(reach) + Math.floor(face / 10),
  // F15, F16
  tiring: { isRolled: false, loss: (_face, _isHit, reach) => 1 + reachLoss({ ...reach, guarded: false }) },
  // F12
  marginSp: (margin) => 3 * Math.floor(margin / 5),
  damageSteps: (face) => (face === 20 ? 2 : face >= 16 ? 1 : 0),
  // F21
  grappleGap: () => 0,
  undeadRegainAll: false,
  sizeOf: ({ character: { size, creature, race } }) => creature?.size ?? size ?? RACE_SIZES[race] ?? USUAL_SIZE,
  // szituaciok/hatasrol_leeses
  ridingTarget: (ep) => (ep >= 16 ? 15 : ep >= 11 ? 12 : ep >= 6 ? 9 : undefined),
  manover: {
    te: 4,
    perPoint: 1,
    mostPoints: 4,
    mostCounter: 2,
    njkPoints: 0,
    tactics: ['tamado', '1-tamadas'],
    belharc: 'belharcos',
    oncePerRound: true,
    surprisedDifficulty: 0,
    surprisedCounters: false,
    failureLoss: reachLoss,
    shieldLoss: (sp, type) => (type === 'S' ? 0 : Math.floor(sp / (type === 'Z' ? 2 : 4))),
    // F19
    dazed: { id: 'eszmelet', grade: 1 },
  },
  formations: FORMATIONS,
}
