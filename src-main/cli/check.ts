import { foldName, fullName } from '@shared/core/names'
import { say } from '@shared/core/phrase'
import type { Language } from '@shared/core/text'
import type { Choice } from '@shared/game/character/knowledge'
import { evaluateSkillCheck, type CheckResult, type SkillCheck } from '@shared/game/checks/skill-check'
import { describeObstacle } from '@shared/wording/obstacles'
import { attributeNamed, rollersChoice } from './names'
import { breakdownRows, table, verdict, type Report } from './output'
import { readParty } from './party'

export interface CheckOptions {
  skill: string
  attribute: string
  target: number
  with: string[]
  modifier?: number
  vallalas?: number
  then?: number[]
}

export function checkOf(
  options: CheckOptions,
  choose: (list: 'skills' | 'fortelyok', typed: string) => Choice,
): SkillCheck {
  const skill = choose('skills', options.skill)
  const called = options.with.map((typed) => choose('fortelyok', typed))
  return {
    skill,
    attributes: [attributeNamed(options.attribute)],
    target: options.target,
    // Naming a fortély twice calls it once.
    called: [...new Map(called.map((choice) => [foldName(fullName(choice)), choice])).values()],
    modifier: options.modifier,
    vallalas: options.vallalas,
    then: options.then,
  }
}

export function checkReport(result: CheckResult, language: Language): Report {
  const { rolls, obstacle, chance, helpers, missing } = result
  const [{ base, target, needs }] = rolls
  const reason = obstacle && describeObstacle(obstacle, missing, language)
  return {
    json: {
      possible: !obstacle,
      reason,
      base: base.total,
      target: target.total,
      needs,
      chance,
      terms: base.terms,
      targetTerms: target.terms,
      rolls: rolls.map((roll) => ({ target: roll.target.total, needs: roll.needs, chance: roll.chance })),
      missing: missing.map(fullName),
      helpers: helpers.map(({ character }) => character.name),
    },
    lines: [
      say(['Dob: {name}', 'Rolls: {name}'], language, { name: result.roller.name }),
      ...helpers.map(({ character: { name }, lends }) =>
        say(['Segít: {name} ({lends})', 'Helps: {name} ({lends})'], language, {
          name,
          lends: lends.map(fullName).join(', '),
        }),
      ),
      ...table([
        ...breakdownRows(say(['Alap', 'Base'], language), base, language),
        ...rolls.flatMap((roll) => breakdownRows(say(['Célszám', 'Target'], language), roll.target, language)),
      ]),
      reason ?? verdict(needs, result.faces, chance, language),
    ],
  }
}

export async function checkCommand(
  file: string,
  options: CheckOptions & { helper: string[] },
  language: Language,
): Promise<Report> {
  const { rules, members } = await readParty([file, ...options.helper], { oneEach: true })
  const [{ character: roller }, ...others] = members
  const helpers = others.map(({ character }) => character)
  const check = checkOf(options, (list, typed) => rollersChoice(rules, list, typed, roller, helpers))
  return checkReport(evaluateSkillCheck(rules, check, roller, helpers), language)
}
