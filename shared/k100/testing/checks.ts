// Checks and shots for tests, by the names that a KM would say.
import { findWithSubject, type NameIndex, type Named } from '../../core/names'
import type { AttributeId } from '../../game/attributes'
import type { Choice } from '../../game/character/knowledge'
import { evaluateSkillCheck, type SkillCheck } from '../../game/checks/skill-check'
import { evaluateShot, type Shot } from '../../game/ranged/shot'
import { rangedWeapons } from '../../game/sheet'
import { throwDice } from '../../game/table/dice'
import type { Die } from '../../game/table/schema'
import { RULES, character, ranged, sheetOf, type Spec } from './characters'

function choiceIn(index: NameIndex<Named>, text: string): Choice {
  const { entry, subject } = findWithSubject(index, text)!
  return { id: entry.id, name: entry.name, subject }
}

export const skillNamed = (name: string, rules = RULES) => choiceIn(rules.skills, name)
export const calling = (names: string[], rules = RULES) => names.map((name) => choiceIn(rules.fortelyok, name))

export const checkOf = (
  skill: string,
  attribute: AttributeId,
  target: number,
  called: string[] = [],
  rules = RULES,
): SkillCheck => ({ skill: skillNamed(skill, rules), attributes: [attribute], target, called: calling(called, rules) })

export const attempt = (check: SkillCheck, roller: Spec, ...helpers: Spec[]) =>
  evaluateSkillCheck(RULES, check, character(roller), helpers.map(character))

export const baseOf = (check: SkillCheck, roller: Spec, ...helpers: Spec[]) =>
  attempt(check, roller, ...helpers).rolls[0].base.total

/** By default 9 metres, which is past Cella 1 for every weapon, at a still target. */
export function shoot(weapon: string, shot: Partial<Shot> = {}, spec: Spec = {}, rules = RULES) {
  const sheet = sheetOf({ ...spec, weapons: [ranged(weapon)] }, rules)
  return evaluateShot(sheet, rangedWeapons(sheet.weapons)[0]!, { distance: 9, conditions: 3, ...shot })
}

/** The share of each outcome among all the ways in which the dice can fall. */
export function enumerate(dice: Die[]) {
  const ways = dice.reduce((product, { faces }) => product * faces, 1)
  const counts = { success: 0, failure: 0, disaster: 0, tie: 0, dodged: 0 }
  for (let way = 0; way < ways; way += 1) {
    let rest = way
    const { outcome } = throwDice(dice, ({ faces }) => {
      const face = (rest % faces) + 1
      rest = Math.floor(rest / faces)
      return { face, typed: false }
    })
    counts[outcome!] += 1
  }
  return Object.fromEntries(Object.entries(counts).map(([outcome, count]) => [outcome, count / ways])) as typeof counts
}

export const facesOf = (faces: number) => Array.from({ length: faces }, (_, index) => index + 1)
