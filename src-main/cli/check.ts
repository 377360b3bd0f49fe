import { foldName, fullName } from '@shared/core/names'
import { percent, say } from '@shared/core/phrase'
import type { Language } from '@shared/core/text'
import type { CatalogChoice } from '@shared/game/character/knowledge'
import { mishapChance } from '@shared/game/checks/rolls'
import { evaluateSkillCheck, type CheckResult, type SkillCheck } from '@shared/game/checks/skill-check'
import type { Rulebook } from '@shared/game/rulebook'
import { describeObstacle, describeSureFailure } from '@shared/wording/obstacles'
import { describeDie } from '@shared/wording/terms'
import { attributeNamed, rollersChoice, withStatuses } from './names'
import { breakdownRows, textTable, verdict, type CommandOutput } from './output'
import { readParty, refuseForeignOptions } from './party'

export interface CheckOptions {
  skill: string
  attribute: string
  target: number
  with: string[]
  modifier?: number
  advantage?: number
  vallalas?: number
  then?: number[]
}

export function checkOf(
  rules: Rulebook,
  options: CheckOptions,
  choose: (list: 'skills' | 'fortelyok', typed: string) => CatalogChoice,
): SkillCheck {
  refuseForeignOptions(rules, { '--advantage': [options.advantage !== undefined, rules.edition.checks.hasAdvantage] })
  const skill = choose('skills', options.skill)
  const called = options.with.map((typed) => choose('fortelyok', typed))
  return {
    skill,
    attributes: [attributeNamed(options.attribute)],
    target: options.target,
    // Naming a fortély twice calls it once.
    called: [...new Map(called.map((choice) => [foldName(fullName(choice)), choice])).values()],
    modifier: options.modifier,
    advantage: options.advantage,
    vallalas: options.vallalas,
    then: options.then,
  }
}

export function checkReport(result: CheckResult, language: Language): CommandOutput {
  const { rolls, obstacle, chance, helpers, missing } = result
  const [{ base, target, needs, advantage }] = rolls
  const mishap = mishapChance(result)
  const reason =
    obstacle === 'effect'
      ? describeSureFailure(
          rolls.flatMap((roll) => roll.base.terms),
          language,
        )
      : obstacle && describeObstacle(obstacle, missing, language)
  return {
    json: {
      possible: !obstacle,
      reason,
      base: base.total,
      target: target.total,
      advantage,
      needs,
      chance,
      mishap,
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
      ...textTable([
        ...breakdownRows(say(['Alap', 'Base'], language), base, language),
        ...rolls.flatMap((roll) => breakdownRows(say(['Célszám', 'Target'], language), roll.target, language)),
      ]),
      reason ?? verdict(needs, describeDie(result.faces, advantage), chance, language),
      ...(mishap > 0
        ? [say(['Kritikus hiba: {chance}', 'A mishap: {chance}'], language, { chance: percent(mishap, language) })]
        : []),
    ],
  }
}

export async function checkCommand(
  file: string,
  options: CheckOptions & { helper: string[]; status: string[] },
  language: Language,
): Promise<CommandOutput> {
  const { rules, members } = await readParty([file, ...options.helper], { oneEach: true })
  refuseForeignOptions(rules, { '--helper': [options.helper.length > 0, rules.edition.checks.lending] })
  const [first, ...others] = members
  const roller = withStatuses(rules, first.character, options.status)
  const helpers = others.map(({ character }) => character)
  const check = checkOf(rules, options, (list, typed) => rollersChoice(rules, list, typed, roller, helpers))
  return checkReport(evaluateSkillCheck(rules, check, roller, helpers), language)
}
