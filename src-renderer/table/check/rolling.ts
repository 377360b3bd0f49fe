import { diceOfAttempt } from '@shared/game/checks/attempt'
import { recordOfAttempt } from '@shared/game/checks/logging'
import { afterFailedVitalCheck } from '@shared/game/health/wounds'
import { hasFailed, type TypedFaces } from '@shared/game/table/dice'
import { useCharacters } from '../../roster/characters'
import { rollRepeatably } from '../../szilank/rerolls'
import { useCheck } from '../check'
import { useLog } from '../dice/log'
import { rollDie } from '../dice/roll'

export function rollAttempt(typed?: TypedFaces): void {
  const check = useCheck()
  const { attempt, setup, candidates, checkContext, isVital, isSecret } = check
  if (!attempt) return
  const { roller } = attempt
  const others = setup.group
    ? candidates.filter(({ id }) => id !== roller.id)
    : attempt.skilled?.helpers.map(({ character }) => character)
  const roll = (faces?: TypedFaces): void => {
    const record = recordOfAttempt(checkContext, attempt, { roll: rollDie, typed: faces, secret: isSecret, others })
    const fall = useCharacters().editFor(roller.id, (draft) => {
      if (isVital && hasFailed(record))
        draft.wounds = afterFailedVitalCheck({ rules: checkContext.rules, character: draft })
    })
    useLog().record(record, ...fall)
  }
  const id = rollRepeatably({ by: roller.id, dice: diceOfAttempt(attempt), roll }, typed)
  if (id) check.noteRolled(roller.id, id)
}
