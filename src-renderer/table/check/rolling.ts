import { diceOfAttempt } from '@shared/game/checks/attempt'
import { afterFailedVitalCheck } from '@shared/game/health/wounds'
import type { TypedFaces } from '@shared/game/table/dice'
import { rollSubjectSchema } from '@shared/game/table/roll-subject'
import { useCharacters } from '../../roster/characters'
import { rollRepeatably } from '../../szilank/rerolls'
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
  const { roller } = attempt
  const { isVital } = check
  const who = [roller, ...others].map(({ name }) => name)
  const dice = diceOfAttempt(attempt)
  function roll(faces?: TypedFaces): void {
    const record = recordOf(who, about, dice, faces)
    const hasFallen = isVital && (record.outcome === 'failure' || record.outcome === 'disaster')
    const fall = useCharacters().editFor(roller.id, (draft) => {
      if (hasFallen) draft.wounds = afterFailedVitalCheck({ rules: checkContext.rules, character: draft })
    })
    useLog().record(record, ...fall)
  }
  const id = rollRepeatably({ by: roller.id, dice, roll }, typed)
  check.lastRoll = id ? { id, setup } : undefined
}
