// What the KM has entered for the evening so far, and what it would do to each character.
import { computed, reactive, watch, type ComputedRef } from 'vue'
import type { Edit } from '@shared/api/actions'
import type { Character } from '@shared/game/character/schema'
import { awarded, type Award } from '@shared/game/evening/awards'
import type { Gains } from '@shared/game/evening/diary'
import { gainsBetween } from '@shared/game/evening/gains'
import { addMoney, noMoney, splitMoney, type Money } from '@shared/game/money/coins'
import type { Gear } from '@shared/game/money/gear'
import { MINUTES_IN } from '@shared/game/time/clock'
import { minutesUntilOnset, runDown } from '@shared/game/time/effect-ends'
import type { TimeRemainder } from '@shared/game/time/remainder'
import { useRules } from '../app/rules'
import { gearCount, gearName } from '../money/labels'
import { purseEdits, purseNow, ratesNow } from '../money/purse'
import { useCharacters } from '../roster/characters'
import { useRoster } from '../roster/roster'
import { matchesFilter, type RosterFilter } from '../roster/filters'
import { useAffected } from '../time/affected'
import { clockNow } from '../time/clock'
import { victimsLabel } from '../time/outcome-label'

export interface Personal extends Pick<Award, 'levels' | 'szilank'> {
  takesPart: boolean
}

export interface Loot {
  gear: Gear
  receiverId: string
}

interface Draft {
  filter: RosterFilter
  forEveryone: Pick<Award, 'levels' | 'szilank'>
  /** Where one differs from the rest. */
  personal: Record<string, Partial<Personal>>
  money: Money
  /** The money goes into the party's purse, and is not split. */
  isForPurse: boolean
  loot: Loot[]
  restDays: number
}

interface Member extends Personal {
  character: Character
}

interface EveningOutcome {
  after: Character
  gains?: Gains
  /** Whether some of the Szilánk given finds no room. */
  losesSzilank: boolean
}

export function useEveningDraft(): {
  draft: Draft
  members: ComputedRef<Member[]>
  outcomes: ComputedRef<Map<string, EveningOutcome>>
  /** The rest, as far as it goes before a poison's onset; nothing until that is known. */
  restMinutes: ComputedRef<number | undefined>
  /** Whose poison stops the rest. */
  victims: ComputedRef<string>
  remainder(): TimeRemainder
  /** What goes on the sheets and the clock. */
  edits(): Edit[]
} {
  const characters = useCharacters()
  const roster = useRoster()
  const draft = reactive<Draft>({
    filter: 'jk',
    forEveryone: { levels: 0, szilank: 0 },
    personal: {},
    money: noMoney(),
    isForPurse: false,
    loot: [],
    restDays: 0,
  })

  const ids = computed(() =>
    roster.active.filter((entry) => !entry.isCreature && matchesFilter(draft.filter, entry)).map(({ id }) => id),
  )
  watch(ids, characters.load, { immediate: true })

  const members = computed(() =>
    ids.value
      .flatMap((id) => characters.getUndeleted(id) ?? [])
      .map((character) => ({
        character,
        takesPart: character.wounds.state !== 'dead',
        ...draft.forEveryone,
        ...draft.personal[character.id],
      })),
  )

  const present = computed(() => members.value.filter(({ takesPart }) => takesPart))

  const { affected, isRead, editsOfTime } = useAffected()
  const everybody = computed(() => affected.value.map(({ character }) => character))
  const restMinutes = computed(() =>
    isRead.value || draft.restDays === 0
      ? minutesUntilOnset(everybody.value, draft.restDays * MINUTES_IN.days)
      : undefined,
  )

  const victims = computed(() =>
    victimsLabel(everybody.value.map((each) => ({ ...each, effects: runDown(each.effects, restMinutes.value ?? 0) }))),
  )

  function remainder(): TimeRemainder {
    const passing = restMinutes.value ?? 0
    const resting = present.value.map(({ character }) => character.id)
    return {
      clock: clockNow() + passing,
      minutes: draft.restDays * MINUTES_IN.days - passing,
      ids: resting,
      activity: 'resting',
      personal: Object.fromEntries(resting.map((id) => [id, { isTended: true }])),
    }
  }

  const outcomes = computed(() => {
    const shares = draft.isForPurse ? [] : splitMoney(draft.money, present.value.length, ratesNow())
    const { edition, rulebook } = useRules()
    return new Map(
      present.value.map(({ character, levels, szilank }, index) => {
        const gear = draft.loot.filter(({ receiverId }) => receiverId === character.id).map((each) => each.gear)
        const items = gear.map((each) => ({ name: gearName(edition, each), count: gearCount(each) }))
        const money = shares[index] ?? noMoney()
        const after = awarded(rulebook, character, {
          levels,
          szilank,
          money,
          gear,
          restMinutes: restMinutes.value ?? 0,
        })
        const losesSzilank = after.szilank < character.szilank + szilank
        return [character.id, { after, gains: gainsBetween(character, after, items), losesSzilank }]
      }),
    )
  })

  function edits(): Edit[] {
    return [
      ...(restMinutes.value ? editsOfTime(restMinutes.value, [...outcomes.value.keys()]) : []),
      ...[...outcomes.value.values()].flatMap(({ after }) => characters.editTo(after)),
      ...(draft.isForPurse ? purseEdits(addMoney(purseNow(), draft.money)) : []),
    ]
  }

  return { draft, members, outcomes, restMinutes, victims, remainder, edits }
}
