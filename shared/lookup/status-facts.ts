// What each grade of a status does to a character who has nothing that eases it.
import { say } from '../core/phrase'
import { newCharacter } from '../game/character/new-character'
import { changesOf, newStatus } from '../game/effects/effects'
import type { Status } from '../game/effects/status'
import { describeChanges, describeEnd } from '../wording/effects'
import type { FactsOf } from './facts'

const NOBODY = { id: '00000000-0000-4000-8000-000000000000', name: '', kind: 'njk', level: 1 } as const
const MOST_GRADES = 4

export const statusFacts: FactsOf<Pick<Status, 'id' | 'grades' | 'gradeNames'>> = (status, rules, language) => {
  const owner = { rules, character: newCharacter(rules.edition, NOBODY) }
  const count = status.grades?.max ?? 0
  return Array.from({ length: count > MOST_GRADES ? 0 : count }, (_, index) => {
    const effect = newStatus(rules, status.id, { grade: index + 1 })
    const lines = [...describeChanges(rules, changesOf(owner, effect), language), describeEnd(effect, language)]
    return {
      label: `${index + 1}. ${status.gradeNames?.[index] ?? say(['fok', 'grade'], language)}`,
      value: lines.filter(Boolean).join('\n'),
      fok: index + 1,
    }
  })
}
