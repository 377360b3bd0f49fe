// 064_02_08, szituaciok/hatasrol_leeses: falls, burns and bruises, in a fight or out of it.
import { total } from '../../core/breakdown'
import type { Character } from '../character/schema'
import { attemptBy } from '../checks/attempt'
import type { CheckRolls } from '../checks/rolls'
import type { Edition } from '../edition'
import type { Dice } from '../fight/state/dice'
import { wornSuit } from '../melee/armour'
import type { Sheet } from '../sheet'
import type { DieRole } from '../table/die'
import { against, sideWriter } from '../table/situations'
import { openAdvantageOf } from '../terms'
import { DAMAGE_DIE, NO_PROTECTION, harmOf, protectionOf, type Harm } from './damage'
import { fainted, faintingCheckAfter } from './fainting'
import type { Burn, HarmCause, Pace } from './hazard-rules'
import { canAct } from './life'
import { withoutSpentStabilising } from './tending'
import { afterHarm } from './wounds'

/** What the KM has set. An edition reads those that its book has figures for. */
export interface Hazard {
  cause: HarmCause
  /** Of a fall. */
  metres: number
  burn: Burn
  /** Added to the k20: for the ground of a fall, and all of it where the book gives no figure. */
  sp: number
  /** The Zúzó SFÉ stops some of a fall or a bruise. */
  armourCounts: boolean
  /** Of a fall from a mount: its pace, its height if it flies, and what ground and armour add to the target. */
  pace: Pace
  flyingAt: number
  harder: number
  /** Where the book leaves them to the KM: the two targets, and the k6 of ÉP after a failed and a passed Akrobatika. */
  saddleTarget: number
  landingTarget: number
  failedDice: number
  passedDice: number
}

export const USUAL_HAZARD: Hazard = {
  cause: 'fall',
  metres: 3,
  burn: 'torch',
  sp: 0,
  armourCounts: false,
  pace: 'walk',
  flyingAt: 0,
  harder: 0,
  saddleTarget: 9,
  landingTarget: 9,
  failedDice: 1,
  passedDice: 0,
}

/** One whom it strikes: a character, or a fighter with wounds of its own. */
export interface Victim {
  /** Who throws its dice. */
  id: number
  sheet: Sheet
  /** In place of what its armour gives. */
  sfe?: number
  /** The skill that keeps it in the saddle, if it rides. */
  rides?: string
  /** As its checks are to take it now. */
  now(): Character
  isUp(): boolean
  suffer(harm: Harm): void
  unseat(): void
}

export interface HazardResult {
  harm: Harm
  thrownOff: boolean
  /** What came of the S4 check outside a fight, if one was due. */
  faints?: boolean
}

const NO_HARM: Harm = { ep: 0, fp: 0, veLoss: 0 }
const FALL_DIE = 6

export function addedSp({ health: { hazards } }: Edition, { cause, sp, metres, burn }: Hazard): number {
  if (hazards && cause === 'fall') return sp + metres * hazards.spPerMetre
  return hazards && cause === 'burn' ? hazards.burnSp[burn] : sp
}

/** Fire meets one SFÉ for each layer of armour, and a sheet has one suit. */
export function usualSfe(sheet: Sheet, { cause, armourCounts }: Hazard): number {
  if (cause === 'burn' && sheet.rules.edition.health.hazards) return wornSuit(sheet.character) ? 1 : 0
  return armourCounts && cause !== 'mount' ? protectionOf(sheet, 'Z').sfe : 0
}

function harmOfSp(sheet: Sheet, sp: number, sfe: number, fire = false): Harm {
  const { rules, character } = sheet
  const { undead } = protectionOf(sheet, 'Z')
  const { net, harm } = harmOf(
    rules.edition,
    { sp, fire, weaponless: true },
    { ...NO_PROTECTION, sfe, undead },
    character,
  )
  return net.total > 0 ? harm : NO_HARM
}

/** What a fall, a burn or a bruise does with this face of the k20. */
export const harmAt = (sheet: Sheet, hazard: Hazard, face: number, sfe = usualSfe(sheet, hazard)): Harm =>
  harmOfSp(sheet, face + addedSp(sheet.rules.edition, hazard), sfe, hazard.cause === 'burn')

function passes(
  { id }: Victim,
  role: DieRole,
  { faces, rolls: [{ needs, advantage, base }] }: CheckRolls,
  dice: Dice,
): boolean {
  if (needs === null || needs === 1) return needs === 1
  return dice(role, id, faces, advantage, needs, () => openAdvantageOf(base.terms)) >= needs
}

function landingTargetOf({ health: { hazards } }: Edition, hazard: Hazard): number {
  if (!hazards) return hazard.landingTarget
  return Math.max(hazards.paces[hazard.pace].target, hazards.fallTarget(hazard.flyingAt)) + hazard.harder
}

/** Armour is in the target, so it costs nothing on the roll as well. */
export function landingCheck({ rules }: Sheet, character: Character, hazard: Hazard): CheckRolls {
  const side = sideWriter(rules).side('akrobatika', 'ugyesseg')
  const setup = against(side, landingTargetOf(rules.edition, hazard), { physical: false })
  return attemptBy({ rules, setup, opponent: 0 }, character).rolls
}

function harmOfLanding(victim: Victim, hazard: Hazard, dice: Dice): Harm {
  const { id, sheet } = victim
  const { hazards } = sheet.rules.edition.health
  const lands = victim.isUp() && passes(victim, 'roll', landingCheck(sheet, victim.now(), hazard), dice)
  if (!hazards) {
    const count = lands ? hazard.passedDice : hazard.failedDice
    return { ...NO_HARM, ep: total(Array.from({ length: count }, () => dice('damage', id, FALL_DIE, 0))) }
  }
  const failedSp = hazard.flyingAt > 0 ? hazard.flyingAt * hazards.spPerMetre : hazards.paces[hazard.pace].sp
  const sp = lands && hazard.flyingAt === 0 ? hazards.landingSp : failedSp
  return harmOfSp(sheet, dice('damage', id, DAMAGE_DIE, 0) + sp, 0)
}

/** As after a blow, only one who can still act is checked. */
function staysMounted(victim: Victim, skill: string, { ep }: Harm, hazard: Hazard, dice: Dice): boolean {
  if (!victim.isUp()) return true
  const { rules } = victim.sheet
  const { ridingTarget } = rules.edition.fights
  const target = ep === 0 ? undefined : ridingTarget ? ridingTarget(ep) : hazard.saddleTarget
  if (target === undefined) return true
  const setup = against(sideWriter(rules).side(skill, 'onuralom'), target)
  return passes(victim, 'riding', attemptBy({ rules, setup, opponent: 0 }, victim.now()).rolls, dice)
}

export function sufferHazard(victim: Victim, hazard: Hazard, dice: Dice): HazardResult {
  const { id, sheet, sfe, rides } = victim
  const isFromMount = hazard.cause === 'mount'
  const first = isFromMount ? NO_HARM : harmAt(sheet, hazard, dice('damage', id, DAMAGE_DIE, 0), sfe)
  if (!isFromMount) victim.suffer(first)
  const thrownOff = !isFromMount && rides !== undefined && !staysMounted(victim, rides, first, hazard, dice)
  if (!isFromMount && !thrownOff) return { harm: first, thrownOff }
  victim.unseat()
  const second = harmOfLanding(victim, hazard, dice)
  victim.suffer(second)
  const harm = { ep: first.ep + second.ep, fp: first.fp + second.fp, veLoss: first.veLoss + second.veLoss }
  return { harm, thrownOff }
}

/** Outside a fight, with the S4 check as in one. */
export function afterHazard(
  { id, sheet, sfe, rides }: Pick<Victim, 'id' | 'sheet' | 'sfe' | 'rides'>,
  hazard: Hazard,
  dice: Dice,
): HazardResult & { character: Character } {
  const { rules } = sheet
  let character = withoutSpentStabilising(sheet)
  let faints: boolean | undefined
  const victim: Victim = {
    id,
    sheet,
    sfe,
    rides,
    now: () => character,
    isUp: () => canAct({ rules, character }),
    suffer(harm) {
      character = { ...character, wounds: afterHarm({ rules, character }, harm) }
      const check = faintingCheckAfter({ rules, character }, harm)
      if (!check) return
      faints = !passes(victim, 'faint', check, dice)
      if (faints) character = fainted(character)
    },
    unseat: () => undefined,
  }
  const suffered = sufferHazard(victim, hazard, dice)
  return { ...suffered, faints, character }
}
