// 063, 064_02, 066: the numbers and procedures of a k100 fight. F# is a ruling in docs/rulings-fights.md.
import { indexByName } from '../../core/names'
import type { FightRules, Reach } from '../../game/fight/catalog/rules'
import { MANOVERS } from './manovers'
import { FORTELYOK } from './fortelyok'
import { CONDITIONS } from './situations'
import { TACTICS } from './tactics'
import { WEAPON_NOTES } from './weapon-notes'
import { add } from '../../game/effects/vocabulary'

const FACES = 100

/** 063_02, F9: a 0 is nothing, but 00 is two tens. */
function digitOf(face: number, { gap, guarded, attackerCramped, defenderCramped }: Reach): number {
  const tens = Math.floor(face / 10)
  const ones = face === FACES ? 10 : face % 10
  if (guarded || (!defenderCramped && (attackerCramped || gap <= -1))) return Math.min(tens, ones)
  return Math.max(tens, ones) + (gap >= 2 && !attackerCramped ? 1 : 0)
}

export const FIGHTS: FightRules = {
  tactics: indexByName(TACTICS),
  conditions: indexByName(CONDITIONS),
  manovers: indexByName(MANOVERS),
  fortelyok: FORTELYOK,
  weaponNotes: WEAPON_NOTES,
  faces: FACES,
  extremes: { sp: 5, miss: { ep: 1, fp: 0, veLoss: 5 } },
  // E7, 065_01: Észrevétlen támadás at a target that stands still.
  helplessVe: 20,
  massBattle: { roundsUpFrom: 6, boxesOf: (sp) => [0, 6, 12, 20][Math.ceil(sp / 10)] },
  mostVeShift: 30,
  victoryVe: 10,
  attackTe: (nth) => 10 * (1 - nth),
  offTypes: [add('te', -10), add('te', -20)],
  twoTyped: ['alabard'],
  missLoss: digitOf,
  // F11
  tiring: {
    isRolled: true,
    loss: (face, isHit, reach) => digitOf(face, reach) + (isHit ? 10 : 2) + (face === FACES ? 5 : 0),
  },
  marginSp: (margin) => 3 * Math.min(3, Math.floor(margin / 20)),
  damageSteps: () => 0,
  grappleGap: (blade, foeBlade) => Math.sign(foeBlade) - Math.sign(blade),
  undeadRegainAll: true,
  manover: {
    te: 20,
    perPoint: 2,
    mostPoints: 2,
    mostCounter: 2,
    njkPoints: 1,
    tactics: ['tamado'],
    belharc: 'belharc',
    oncePerRound: false,
    surprisedDifficulty: -3,
    surprisedCounters: true,
    failureLoss: () => 0,
    shieldLoss: (sp) => sp,
    dazed: { id: 'kabult' },
  },
}
