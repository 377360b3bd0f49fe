// What the KM has entered for Time passes, what it would do to each character, and the action that does it.
import { computed, reactive, type ComputedRef, type Ref } from 'vue'
import type { Edit } from '@shared/api/actions'
import type { Character } from '@shared/game/character/schema'
import type { FighterId } from '@shared/game/fight/schema'
import { diceFrom, type Dice } from '@shared/game/fight/state/dice'
import type { Activity } from '@shared/game/health/life'
import { needsTending, tended } from '@shared/game/health/tending'
import type { Rolled } from '@shared/game/table/die'
import { MINUTES_IN, type TimeUnit } from '@shared/game/time/clock'
import { minutesLeft, minutesUntilOnset } from '@shared/game/time/effect-ends'
import { afterTime, type PassedTime } from '@shared/game/time/passing'
import type { TimeRemainder } from '@shared/game/time/remainder'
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
import { clockNow, spanLabel } from './clock'
import { useRemainder } from './remainder'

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

/** One without an activity was not chosen, or is dead. */
export interface TimeRow extends Personal {
  before: Character
  copy?: FighterId
  needsTending: boolean
  passed: PassedTime
}

const isDead = ({ wounds }: Character): boolean => wounds.state === 'dead'

const copyOf = (personal: Draft['personal']): Draft['personal'] =>
  Object.fromEntries(Object.entries(personal).map(([id, own]) => [id, { ...own }]))

export function useTimeDraft(
  ids: string[],
  given: number = MINUTES_IN.hours,
  { activity, personal }: Pick<TimeRemainder, 'activity' | 'personal'> = { activity: 'active', personal: {} },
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
  const draft = reactive<Draft>({
    ids: [...ids],
    amount: given / MINUTES_IN[unit],
    unit,
    activity,
    personal: copyOf(personal),
  })

  const wanted = computed(() => draft.amount * MINUTES_IN[draft.unit])
  const minutes = computed(() =>
    minutesUntilOnset(
      affected.value.map(({ character }) => character),
      wanted.value,
    ),
  )
  const chosen = computed(() => draft.ids.flatMap((id) => characters.getUndeleted(id) ?? []))

  function rowOf(before: Character, isChosen: boolean, dice?: Dice): TimeRow {
    const context = { rules: useRules().rulebook, character: before }
    const takesPart = isChosen && !isDead(before)
    const own: Personal = takesPart ? { activity: draft.activity, ...draft.personal[before.id] } : {}
    const character = own.isTended ? tended(context) : before
    const passed = afterTime({ ...context, character }, minutes.value, own.activity, dice)
    return { ...own, before, needsTending: takesPart && needsTending(context), passed }
  }

  const rows = computed(() => {
    const isConcerned = (character: Character): boolean =>
      !isDead(character) && character.effects.some((effect) => minutesLeft(effect) <= minutes.value)
    return [
      ...chosen.value.map((character) => rowOf(character, true)),
      ...affected.value
        .filter(({ character, copy }) => (copy || !draft.ids.includes(character.id)) && isConcerned(character))
        .map(({ character, copy }) => ({ ...rowOf(character, false), copy })),
    ]
  })

  function logOf({ before, passed }: TimeRow, dice: Rolled[]): Edit[] {
    if (dice.length === 0) return []
    const { diedAfter } = passed
    return [
      useLog().creationFor({
        who: [before.name],
        by: [before.id],
        about: { kind: 'dying', minutes: diedAfter ?? minutes.value },
        dice: dice.slice(-MOST_DICE_LOGGED),
        outcome: diedAfter === undefined ? 'success' : 'failure',
      }),
    ]
  }

  async function attempt(): Promise<void> {
    const remainder = {
      clock: clockNow() + minutes.value,
      minutes: wanted.value - minutes.value,
      ids: [...draft.ids],
      activity: draft.activity,
      personal: copyOf(draft.personal),
    }
    useRemainder().keep(remainder)
    if (minutes.value === 0) return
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
