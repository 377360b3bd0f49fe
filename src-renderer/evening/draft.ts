// What the KM has entered for the evening so far, and what it would do to each character.
import { computed, reactive, watch, type ComputedRef } from 'vue'
import type { Edit } from '@shared/api/actions'
import { isDeepEqual } from '@shared/core/patches'
import type { Character } from '@shared/game/character/schema'
import { awarded, splitMoney, type Award, type Purse } from '@shared/game/evening/awards'
import type { Gains } from '@shared/game/evening/diary'
import { gainsBetween } from '@shared/game/evening/gains'
import type { Item } from '@shared/game/evening/items'
import { MINUTES_IN } from '@shared/game/time/clock'
import { minutesUntilOnset, runDown } from '@shared/game/time/effect-ends'
import type { TimeRemainder } from '@shared/game/time/remainder'
import { useRules } from '../app/rules'
import { useCharacters } from '../roster/characters'
import { useRoster } from '../roster/roster'
import { matchesFilter, type RosterFilter } from '../roster/filters'
import { useAffected } from '../time/affected'
import { clockNow } from '../time/clock'
import { victimsLabel } from '../time/outcome-label'

export interface Personal extends Pick<Award, 'levels' | 'szilank'> {
  takesPart: boolean
}

export interface Loot extends Item {
  receiverId: string
}

interface Draft {
  filter: RosterFilter
  forEveryone: Pick<Award, 'levels' | 'szilank'>
  /** Where one differs from the rest. */
  personal: Record<string, Partial<Personal>>
  money: Purse
  /** Who was chosen to hold the odd coins. */
  keeperId?: string
  loot: Loot[]
  restDays: number
}

export interface Member extends Personal {
  character: Character
}

export interface EveningOutcome {
  after: Character
  gains?: Gains
  /** Whether some of the Szilánk given finds no room. */
  losesSzilank: boolean
}

export function useEveningDraft(): {
  draft: Draft
  members: ComputedRef<Member[]>
  outcomes: ComputedRef<Map<string, EveningOutcome>>
  keeperId: ComputedRef<string | undefined>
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
    money: { gold: 0, silver: 0, copper: 0 },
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
  /** The first of those present stands in for one who is not. */
  const keeper = computed(() =>
    Math.max(
      0,
      present.value.findIndex(({ character }) => character.id === draft.keeperId),
    ),
  )
  const keeperId = computed(() => present.value[keeper.value]?.character.id)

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
    const shares = splitMoney(draft.money, present.value.length, keeper.value)
    return new Map(
      present.value.map(({ character, levels, szilank }, index) => {
        const items = draft.loot
          .filter(({ receiverId, name }) => receiverId === character.id && name.trim())
          .map(({ name, size, count, note }) => ({ name: name.trim(), size, count, note: note?.trim() || undefined }))
        const money = shares[index] ?? { gold: 0, silver: 0, copper: 0 }
        const after = awarded(useRules().rulebook, character, {
          levels,
          szilank,
          money,
          items,
          restMinutes: restMinutes.value ?? 0,
        })
        const losesSzilank = after.szilank < character.szilank + szilank
        return [character.id, { after, gains: gainsBetween(character, after, items), losesSzilank }]
      }),
    )
  })

  function edits(): Edit[] {
    const changed = [...outcomes.value.values()].filter(
      ({ after }) => !isDeepEqual(after, characters.loaded.get(after.id)),
    )
    return [
      ...(restMinutes.value ? editsOfTime(restMinutes.value, [...outcomes.value.keys()]) : []),
      ...changed.flatMap(({ after }) => characters.editFor(after.id, (own) => Object.assign(own, after))),
    ]
  }

  return { draft, members, outcomes, keeperId, restMinutes, victims, remainder, edits }
}
