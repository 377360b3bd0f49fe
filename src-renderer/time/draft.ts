// What the KM has entered for Time passes, what it would do to each character, and the action that does it.
import { computed, reactive, type ComputedRef, type Ref } from 'vue'
import type { Edit } from '@shared/api/actions'
import type { Character } from '@shared/game/character/schema'
import { diceFrom, type Dice } from '@shared/game/fight/state/dice'
import type { Activity } from '@shared/game/health/life'
import { needsTending, tended } from '@shared/game/health/tending'
import type { Rolled } from '@shared/game/table/die'
import { MINUTES_IN, type TimeUnit } from '@shared/game/time/clock'
import { minutesLeft, minutesUntilOnset } from '@shared/game/time/effect-ends'
import { afterTime, type PassedTime } from '@shared/game/time/passing'
import { useActions } from '../app/actions'
import { useRules } from '../app/rules'
import { offerUndo } from '../app/undo'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { displayName } from '../roster/display-name'
import { useLog } from '../table/dice/log'
import { rollDie } from '../table/dice/roll'
import { useParty } from '../table/party'
import { joined } from '../ui/joined'
import { useAffected } from './affected'
import { spanLabel } from './clock'

/** The last of them are the ones that tell how it ended. */
const MOST_DICE_LOGGED = 30

interface Personal {
  activity?: Activity
  isTended?: boolean
}

interface Draft {
  ids: string[]
  amount: number
  unit: TimeUnit
  activity: Activity
  /** Where one differs from the rest. */
  personal: Record<string, Personal>
}

/** One without an activity was not chosen. */
export interface TimeRow extends Personal {
  before: Character
  needsTending: boolean
  passed: PassedTime
}

export function useTimeDraft(
  ids: string[],
  given: number = MINUTES_IN.hours,
): {
  draft: Draft
  wanted: ComputedRef<number>
  minutes: ComputedRef<number>
  rows: ComputedRef<TimeRow[]>
  isRead: Ref<boolean>
  pass(): Promise<void>
} {
  const characters = useCharacters()
  const { affected, isRead, editsOfTime } = useAffected()
  const unit = (['weeks', 'days', 'hours'] as const).find((each) => given % MINUTES_IN[each] === 0) ?? 'minutes'
  const draft = reactive<Draft>({ ids, amount: given / MINUTES_IN[unit], unit, activity: 'active', personal: {} })

  const wanted = computed(() => draft.amount * MINUTES_IN[draft.unit])
  const minutes = computed(() => minutesUntilOnset(affected.value, wanted.value))
  const chosen = computed(() => draft.ids.flatMap((id) => characters.getUndeleted(id) ?? []))

  function rowOf(before: Character, isChosen: boolean, dice?: Dice): TimeRow {
    const context = { rules: useRules().rulebook, character: before }
    const own: Personal = isChosen ? { activity: draft.activity, ...draft.personal[before.id] } : {}
    const character = own.isTended ? tended(context) : before
    const passed = afterTime({ ...context, character }, minutes.value, own.activity, dice)
    return { ...own, before, needsTending: isChosen && needsTending(context), passed }
  }

  const rows = computed(() => {
    const losesOne = ({ id, effects }: Character): boolean =>
      !draft.ids.includes(id) && effects.some((effect) => !effect.dose && minutesLeft(effect) <= minutes.value)
    return [
      ...chosen.value.map((character) => rowOf(character, true)),
      ...affected.value.filter(losesOne).map((character) => rowOf(character, false)),
    ]
  })

  function logOf({ before, passed }: TimeRow, dice: Rolled[]): Edit[] {
    if (dice.length === 0) return []
    const { diedAfter } = passed
    return [
      useLog().creationFor({
        who: [before.name],
        about: { kind: 'dying', minutes: diedAfter ?? minutes.value },
        dice: dice.slice(-MOST_DICE_LOGGED),
        outcome: diedAfter === undefined ? 'success' : 'failure',
      }),
    ]
  }

  async function attempt(): Promise<void> {
    const name = t('time.passed', { span: spanLabel(minutes.value) })
    const rolled = chosen.value.map((character) => {
      const thrown: Rolled[] = []
      return { row: rowOf(character, true, diceFrom({ roll: rollDie }, thrown)), thrown }
    })
    const edits = [
      ...editsOfTime(minutes.value, draft.ids),
      ...rolled.flatMap(({ row, thrown }) => [
        ...characters.editFor(row.before.id, (own) => Object.assign(own, row.passed.character)),
        ...logOf(row, thrown),
      ]),
    ]
    const deaths = rolled.map(
      ({ row }) => row.passed.diedAfter !== undefined && `${displayName(row.before)} ${t('time.dies')}`,
    )
    offerUndo(joined([name, ...deaths], '. '), await useParty().perform(name, ...edits))
  }

  return { draft, wanted, minutes, rows, isRead, pass: () => useActions().untilCurrent(attempt) }
}
