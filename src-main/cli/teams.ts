import { percent, say } from '@shared/core/phrase'
import type { Language } from '@shared/core/text'
import type { Character } from '@shared/game/character/schema'
import { rankTeams, type Team } from '@shared/game/checks/best-team'
import type { GroupKind } from '@shared/game/checks/check-rules'
import { evaluateGroupCheck, type SkillCheck } from '@shared/game/checks/skill-check'
import { canAct } from '@shared/game/health/life'
import type { Rulebook } from '@shared/game/rulebook'
import { checkOf, checkReport, type CheckOptions } from './check'
import { choiceNamed } from './names'
import { textTable, type CommandOutput } from './output'
import { readParty } from './party'

async function readCheck(
  files: string[],
  options: CheckOptions,
): Promise<{ rules: Rulebook; check: SkillCheck; party: [Character, ...Character[]] }> {
  const {
    rules,
    members: [first, ...others],
  } = await readParty(files, { oneEach: false })
  const party: [Character, ...Character[]] = [first.character, ...others.map(({ character }) => character)]
  return { rules, party, check: checkOf(rules, options, (list, typed) => choiceNamed(rules, list, typed, party)) }
}

export async function groupCommand(
  files: string[],
  options: CheckOptions & { kind: GroupKind },
  language: Language,
): Promise<CommandOutput> {
  const { rules, check, party } = await readCheck(files, options)
  const result = evaluateGroupCheck(rules, check, options.kind, party)
  const { json, lines } = checkReport(result, language)
  return { json: { ...json, roller: result.roller.name }, lines }
}

export async function bestCommand(files: string[], options: CheckOptions, language: Language): Promise<CommandOutput> {
  const { rules, check, party } = await readCheck(files, options)
  const namesOf = ({ roller, helpers }: Team): string[] => [roller, ...helpers].map(({ name }) => name)
  const able = party.filter((character) => canAct({ rules, character }))
  const teams = rankTeams(rules, check, able.length > 0 ? able : party).map((team) => ({
    team: namesOf(team),
    chance: team.chance,
  }))
  const [best, ...alternatives] = teams
  return {
    json: { ...best, alternatives },
    lines: textTable([
      [say(['Dobó + segítők', 'Roller + helpers'], language), say(['Esély', 'Chance'], language)],
      ...teams.map(({ team, chance }) => [team.join(' + '), percent(chance, language)]),
    ]),
  }
}
