import { defineStore } from 'pinia'
import { computed, shallowReactive } from 'vue'
import type { Character } from '@shared/game/character/schema'
import type { TableState } from '@shared/game/table/schema'
import { useSession } from '../app/session'
import { useCharacters, type Change } from '../roster/characters'
import { useParty } from './party'

type Direction = 'undo' | 'redo'
type Action = Record<Direction, () => unknown> & { campaignId: string }

/** What was done at the table, on whichever character, so that a wrong click can be taken back. */
export const useRecent = defineStore('recent', () => {
  const session = useSession()
  const stacks = { undo: shallowReactive<Action[]>([]), redo: shallowReactive<Action[]>([]) }
  const top = (direction: Direction): Action | undefined =>
    stacks[direction].findLast(({ campaignId }) => campaignId === session.campaignId)
  const canUndo = computed(() => top('undo') !== undefined)

  function perform(undo: () => unknown, redo: () => unknown): void {
    redo()
    stacks.undo.push({ undo, redo, campaignId: session.campaignId })
    stacks.redo.length = 0
  }

  /** Puts back these two values alone, so that what was edited on the sheet since stays. */
  function editCondition(
    { id, wounds, szilank }: Character,
    changes: Partial<Pick<Character, 'wounds' | 'szilank'>>,
  ): void {
    const set =
      (values: typeof changes): Change =>
      (draft) =>
        Object.assign(draft, values)
    const { edit } = useCharacters()
    perform(
      () => edit(id, set({ wounds, szilank })),
      () => edit(id, set(changes)),
    )
  }

  function editTable<Key extends keyof TableState>(key: Key, value: TableState[Key]): void {
    const party = useParty()
    const before = party.state[key]
    perform(
      () => party.edit((draft) => (draft[key] = before)),
      () => party.edit((draft) => (draft[key] = value)),
    )
  }

  function step(direction: Direction): void {
    const action = top(direction)
    if (!action) return
    stacks[direction].splice(stacks[direction].indexOf(action), 1)
    stacks[direction === 'undo' ? 'redo' : 'undo'].push(action)
    action[direction]()
  }

  return { canUndo, editCondition, editTable, step }
})
