import { shallowRef } from 'vue'
import { fullName } from '@shared/core/names'
import { ATTRIBUTE_NAMES } from '@shared/game/attributes'
import { diceOfAttempt } from '@shared/game/checks/attempt'
import type { TypedFaces } from '@shared/game/table/dice'
import type { RollRecord, Side } from '@shared/game/table/schema'
import { t } from '../../locales/index'
import { joined } from '../../sheet/labels'
import { useCheck } from '../check'
import { recordOf } from '../dice/roll'
import { useParty } from '../party'

/** With the check that it answered, so that it is not shown under another. */
export const lastRoll = shallowRef<{ record: RollRecord; setup: object }>()

function sideLabel({ skill, attributes, called }: Side): string {
  const rolled = joined([skill && fullName(skill), attributes.map((id) => ATTRIBUTE_NAMES[id]).join('/')], ' + ')
  return called.length > 0 ? `${rolled} (${joined(called.map(fullName))})` : rolled
}

export async function rollAttempt(typed?: TypedFaces): Promise<void> {
  const { attempt, setup, opponent, candidates } = useCheck()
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
  lastRoll.value = { record, setup }
  await useParty().record(record)
}
