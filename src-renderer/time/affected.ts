// When the clock moves, effects run down for everybody in the campaign.
import { computed, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import type { Edit } from '@shared/api/actions'
import type { Character } from '@shared/game/character/schema'
import { runDown } from '@shared/game/time/effect-ends'
import { useActions } from '../app/actions'
import { ask } from '../app/bridge'
import { useDocuments } from '../app/documents'
import { useSession } from '../app/session'
import { useCharacters } from '../roster/characters'
import { clockEdit, clockNow } from './clock'

interface Affected {
  /** Those who have any effect. */
  affected: ComputedRef<Character[]>
  isRead: Ref<boolean>
  /** Moves the clock, and runs down the effects of all but those whom the action changes by itself. */
  editsOfTime(minutes: number, except: string[]): Edit[]
}

export function useAffected(): Affected {
  const characters = useCharacters()
  const { unseenChanges } = useDocuments()
  const { campaignId } = useSession()
  const isRead = shallowRef(false)

  async function read(): Promise<void> {
    await useActions().flush()
    await characters.load(await ask('characters.withEffects', { campaignId }))
    isRead.value = true
  }
  watch(() => unseenChanges.character, read, { immediate: true })

  const affected = computed(() =>
    [...characters.loaded.keys()]
      .flatMap((id) => characters.getUndeleted(id) ?? [])
      .filter(({ effects }) => effects.length > 0),
  )

  const editsOfTime = (minutes: number, except: string[]): Edit[] => [
    clockEdit(clockNow() + minutes),
    ...affected.value
      .filter(({ id }) => !except.includes(id))
      .flatMap(({ id, effects }) => {
        const left = runDown(effects, minutes)
        return left === effects ? [] : characters.editFor(id, (draft) => (draft.effects = left))
      }),
  ]

  return { affected, isRead, editsOfTime }
}
