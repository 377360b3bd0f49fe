// Buying one step of the shopping list, within the rules and the purse.
import { sameName } from '../../core/names'
import { isCustom } from '../catalog/custom'
import type { Requirement } from '../catalog/schema'
import { mesterfegyverOf, type CatalogChoice, type CharacterContext } from '../character/knowledge'
import { KP_PER_FOK, PRIMER_GROUPS, isFreeByTradition, kpBudgets, purchasesOf, skillCost } from '../character/kp'
import { setMesterfegyver } from '../character/mastery'
import { fortelyNeeds, mesterfegyverNeeds, skillNeeds, unmetNeeds } from '../character/prerequisites'
import type { FortelyEntry, SkillEntry } from '../character/schema'
import { skillCategory } from '../file/house-entries'
import { weaponOf } from '../rulebook'
import type { BuildLimits } from './build-limits'
import { isUsableSkill, worksWithGear } from './gear-needs'
import type { PurchaseGoal } from './shopping-list'

type Knowledge = Exclude<PurchaseGoal, { kind: 'mastery' }>

const isChoice =
  ({ id, subject }: CatalogChoice) =>
  (entry: CatalogChoice): boolean =>
    entry.id === id && (subject === undefined || sameName(entry.subject, subject))

/** The character's entry for the goal; a missing one is added at 0. */
export function entryOf({ character }: CharacterContext, goal: Knowledge): SkillEntry | FortelyEntry {
  const added = <Entry>(list: Entry[], entry: Entry): Entry => list[list.push(entry) - 1] ?? entry
  const { choice } = goal
  if (goal.kind === 'skill') {
    const own = isCustom(goal.skill) && { category: skillCategory(goal.skill) }
    return character.skills.find(isChoice(choice)) ?? added(character.skills, { ...choice, level: 0, ...own })
  }
  const own = isCustom(goal.fortely) && { category: goal.fortely.group }
  return character.fortelyok.find(isChoice(choice)) ?? added(character.fortelyok, { ...choice, fok: 0, ...own })
}

function valueOf({ character }: CharacterContext, goal: PurchaseGoal): number {
  if (goal.kind === 'mastery') return mesterfegyverOf(character, goal.weapon)
  if (goal.kind === 'skill') return character.skills.find(isChoice(goal.choice))?.level ?? 0
  const entry = character.fortelyok.find(isChoice(goal.choice))
  // A gift is the KM's to raise.
  return entry?.gift ? Infinity : (entry?.fok ?? 0)
}

interface Terms {
  cost: number
  primer: boolean
  ceiling: number
  needs(): Requirement[]
}

function termsOf(context: CharacterContext, ceilings: BuildLimits, goal: PurchaseGoal, value: number): Terms {
  const { rules } = context
  if (goal.kind === 'mastery') {
    const needs = (): Requirement[] => mesterfegyverNeeds(weaponOf(rules, goal.weapon).harcmodor, value)
    return { cost: KP_PER_FOK, primer: true, ceiling: ceilings.mastery(goal.weapon), needs }
  }
  if (goal.kind === 'skill') {
    const { skill, choice } = goal
    return {
      cost: skillCost(rules, value) - skillCost(rules, value - 1),
      primer: skill.primer,
      ceiling: ceilings.skill(choice, skill.primer),
      needs: () => skillNeeds(rules, skill, value, choice.subject),
    }
  }
  return {
    cost: isFreeByTradition(context, goal.fortely) ? 0 : KP_PER_FOK,
    primer: PRIMER_GROUPS.includes(goal.fortely.group),
    ceiling: ceilings.fok(goal.choice),
    needs: () => fortelyNeeds(goal.fortely, value),
  }
}

export interface Buyer {
  left(): number
  /** False, with nothing paid, if there is not enough. */
  pay(cost: number, primer: boolean): boolean
  /** False unless `value` is the goal's next one, and is allowed and paid for. */
  buy(goal: PurchaseGoal, value: number): boolean
}

/** Keeps its own account, as pricing the whole sheet at every step would be slow. */
export function buyerFor(context: CharacterContext, ceilings: BuildLimits): Buyer {
  const { rules, character } = context
  const { kp, primerKp } = kpBudgets(context, purchasesOf(rules, character))
  const purse = { all: kp.left, primer: primerKp.left }
  const values = new Map<PurchaseGoal, number>()
  /** The gear stays as it is while KP are spent, so what is of no use with it is asked about once. */
  const useless = new Set<PurchaseGoal>()
  const affords = (cost: number, primer: boolean): boolean => cost <= purse.all && (!primer || cost <= purse.primer)

  function pay(cost: number, primer: boolean): boolean {
    if (!affords(cost, primer)) return false
    purse.all -= cost
    if (primer) purse.primer -= cost
    return true
  }

  /** A missing sense is mended by buying it; an edition's other objections, by not buying. */
  const objections = (): number =>
    rules.edition.findings(context).filter((finding) => finding && finding.code !== 'sense-required').length

  function learn(goal: Knowledge, value: number): boolean {
    const { skills, fortelyok } = character
    const before =
      value === 1 ? { objections: objections(), skills: [...skills], fortelyok: [...fortelyok] } : undefined
    const key = goal.kind === 'skill' ? 'level' : 'fok'
    const entry = Object.assign(entryOf(context, goal), { [key]: value })
    if (!before || objections() <= before.objections) return true
    Object.assign(entry, { [key]: 0 })
    Object.assign(character, { skills: before.skills, fortelyok: before.fortelyok })
    return false
  }

  function buy(goal: PurchaseGoal, value: number): boolean {
    if (!values.has(goal)) values.set(goal, valueOf(context, goal))
    if (values.get(goal) !== value - 1 || useless.has(goal)) return false
    const { cost, primer, ceiling, needs } = termsOf(context, ceilings, goal, value)
    if (value > ceiling || !affords(cost, primer) || unmetNeeds(context, needs()).length > 0) return false
    if (goal.kind === 'skill' && !isUsableSkill(context, goal.skill)) return false
    if (goal.kind === 'fortely' && !worksWithGear(context, goal.fortely, value)) {
      useless.add(goal)
      return false
    }
    if (goal.kind === 'mastery') setMesterfegyver(character, goal.weapon, value)
    else if (!learn(goal, value)) return false
    values.set(goal, value)
    return pay(cost, primer)
  }

  return { left: () => purse.all, pay, buy }
}
