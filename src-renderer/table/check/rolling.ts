import { diceOfAttempt } from '@shared/game/checks/attempt'
import { afterFailedVitalCheck } from '@shared/game/health/wounds'
import type { TypedFaces } from '@shared/game/table/dice'
import { rollSubjectSchema } from '@shared/game/table/roll-subject'
import { useCharacters } from '../../roster/characters'
import { useCheck } from '../check'
import { useLog } from '../dice/log'
import { recordOf } from '../dice/roll'

export function rollAttempt(typed?: TypedFaces): void {
  const check = useCheck()
  const { attempt, setup, opponent, candidates, checkContext } = check
  if (!attempt) return
  const others = setup.group
    ? candidates.filter(({ id }) => id !== attempt.roller.id)
    : (attempt.skilled?.helpers.map(({ character }) => character) ?? [])
  const { skill, attributes, called, group, opposing } = setup
  const about = rollSubjectSchema.parse({
    kind: 'check',
    skill,
    attributes,
    called,
    group,
    opposing: opposing && { ...opposing, name: opponent?.name },
  })
  const record = recordOf(
    [attempt.roller, ...others].map(({ name }) => name),
    about,
    diceOfAttempt(attempt),
    typed,
  )
  const hasFallen = check.isVital && (record.outcome === 'failure' || record.outcome === 'disaster')
  const fall = useCharacters().editFor(attempt.roller.id, (draft) => {
    if (hasFallen) draft.wounds = afterFailedVitalCheck({ rules: checkContext.rules, character: draft })
  })
  check.lastRoll = { id: useLog().record(record, ...fall), setup }
}
