// Checks and shots for tests, by the names that a KM would say.
import { findWithSubject, type NameIndex, type Named } from '../../core/names'
import type { AttributeId } from '../attributes'
import type { CatalogChoice } from '../character/knowledge'
import { evaluateSkillCheck, type SkillCheck } from '../checks/skill-check'
import type { Edition } from '../edition'
import { evaluateShot, type Shot } from '../ranged/shot'
import { rangedWeapons } from '../sheet'
import { characterKit, ranged, type Spec } from './characters'

function choiceIn(index: NameIndex<Named>, text: string): CatalogChoice {
  const { entry, subject } = findWithSubject(index, text)!
  return { id: entry.id, name: entry.name, subject }
}

export function testKit(edition: Edition) {
  const kit = characterKit(edition)
  const { RULES, character, sheetOf } = kit
  const skillNamed = (name: string, rules = RULES) => choiceIn(rules.skills, name)
  const calling = (names: string[], rules = RULES) => names.map((name) => choiceIn(rules.fortelyok, name))

  const checkOf = (
    skill: string,
    attribute: AttributeId,
    target: number,
    called: string[] = [],
    rules = RULES,
  ): SkillCheck => ({
    skill: skillNamed(skill, rules),
    attributes: [attribute],
    target,
    called: calling(called, rules),
  })

  const attempt = (check: SkillCheck, roller: Spec, ...helpers: Spec[]) =>
    evaluateSkillCheck(RULES, check, character(roller), helpers.map(character))

  const baseOf = (check: SkillCheck, roller: Spec, ...helpers: Spec[]) =>
    attempt(check, roller, ...helpers).rolls[0].base.total

  /** By default 9 metres, which is past Cella 1 for every weapon, at a still target. */
  function shoot(weapon: string, shot: Partial<Shot> = {}, spec: Spec = {}, rules = RULES) {
    const sheet = sheetOf({ ...spec, weapons: [ranged(weapon)] }, rules)
    return evaluateShot(sheet, rangedWeapons(sheet.weapons)[0]!, { distance: 9, conditions: 3, ...shot })
  }

  return { ...kit, skillNamed, calling, checkOf, attempt, baseOf, shoot }
}
