// Who pays and who gets things, and how that is written.
import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import type { Edit } from '@shared/api/actions'
import type { Character } from '@shared/game/character/schema'
import { useActions } from '../app/actions'
import { offerUndo } from '../app/undo'
import { currentScreen } from '../app/undo-controls'
import { useCharacters } from '../roster/characters'
import { useRoster } from '../roster/roster'

/** The living JKs, and `alsoId` whoever that is. Nobody until all have been read. */
export function usePartyMembers(alsoId?: string): ComputedRef<Character[]> {
  const characters = useCharacters()
  const roster = useRoster()
  const jks = computed(() => roster.active.filter(({ kind }) => kind === 'jk').map(({ id }) => id))
  const read = shallowRef<string[]>([])
  watch(jks, (ids) => characters.load(ids).then(() => (read.value = ids)), { immediate: true })
  return computed(() =>
    [...new Set([...(alsoId ? [alsoId] : []), ...read.value])]
      .flatMap((id) => characters.getUndeleted(id) ?? [])
      .filter(({ id, wounds }) => id === alsoId || wounds.state !== 'dead'),
  )
}

/** One action on the open screen. Its edits are worked out again if another client was quicker. */
export async function performWithUndo(name: string, edits: () => Edit[], notice = name): Promise<void> {
  const actions = useActions()
  const screen = currentScreen()
  const done = await actions.untilCurrent(async () => {
    const made = edits()
    return made.length > 0 ? actions.perform({ name, screen }, ...made) : undefined
  })
  if (done) offerUndo(notice, done)
}
