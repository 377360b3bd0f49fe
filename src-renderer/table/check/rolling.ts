import { fullName } from '@shared/core/names'
import { ATTRIBUTE_NAMES } from '@shared/game/attributes'
import { diceOfAttempt } from '@shared/game/checks/attempt'
import { afterFailedVitalCheck } from '@shared/game/health/wounds'
import type { TypedFaces } from '@shared/game/table/dice'
import type { Side } from '@shared/game/table/schema'
import { t } from '../../locales/index'
import { useCharacters } from '../../roster/characters'
import { joined } from '../../sheet/labels'
import { useCheck } from '../check'
import { useLog } from '../dice/log'
import { recordOf } from '../dice/roll'

function sideLabel({ skill, attributes, called }: Side): string {
  const rolled = joined([skill && fullName(skill), attributes.map((id) => ATTRIBUTE_NAMES[id]).join('/')], ' + ')
  return called.length > 0 ? `${rolled} (${joined(called.map(fullName))})` : rolled
}

export function rollAttempt(typed?: TypedFaces): void {
  const check = useCheck()
  const { attempt, setup, opponent, candidates, staging } = check
  if (!attempt) return
  const others = setup.group
    ? candidates.filter(({ id }) => id !== attempt.roller.id)
    : (attempt.skilled?.helpers.map(({ character }) => character) ?? [])
  const what = joined(
    [
      sideLabel(setup),
      setup.group && t(`check.${setup.group}Group`),
      setup.opposing &&
        `${t('check.opposed')}: ${opponent ? `${opponent.name}, ${sideLabel(setup.opposing)}` : t('check.number')}`,
    ],
    ' · ',
  )
  const record = recordOf(
    [attempt.roller, ...others].map(({ name }) => name),
    what,
    diceOfAttempt(attempt),
    typed,
  )
  const hasFallen = check.isVital && (record.outcome === 'failure' || record.outcome === 'disaster')
  const fall = useCharacters().editFor(attempt.roller.id, (draft) => {
    if (hasFallen) draft.wounds = afterFailedVitalCheck({ rules: staging.rules, character: draft })
  })
  check.lastRoll = { id: useLog().record(record, ...fall), setup }
}
