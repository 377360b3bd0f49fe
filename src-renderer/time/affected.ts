// When the clock moves, effects run down for everybody in the campaign.
import { computed, shallowRef, watch, type ComputedRef, type Ref } from 'vue'
import type { Edit } from '@shared/api/actions'
import { idInCampaign } from '@shared/api/keys'
import { isRunning } from '@shared/game/fight/state/running'
import { runDown, runDownCopies } from '@shared/game/time/effect-ends'
import { useActions } from '../app/actions'
import { ask } from '../app/bridge'
import { useDocuments } from '../app/documents'
import { useSession } from '../app/session'
import { loadRunningFights } from '../fight/is-fighting'
import { copiesInFight, type PoisonVictim } from '../poison/victims'
import { useCharacters } from '../roster/characters'
import { clockEdit, clockNow } from './clock'

interface Affected {
  /** Those who have any effect, and the numbered copies of the open fight. */
  affected: ComputedRef<PoisonVictim[]>
  isRead: Ref<boolean>
  /** Moves the clock, and runs down the effects of all but those whom the action changes by itself. */
  editsOfTime(minutes: number, except: string[]): Edit[]
}

export function useAffected(): Affected {
  const characters = useCharacters()
  const { held, unseenChanges } = useDocuments()
  const { campaignId } = useSession()
  const isRead = shallowRef(false)

  async function read(): Promise<void> {
    await useActions().flush()
    await Promise.all([ask('characters.withEffects', { campaignId }).then(characters.load), loadRunningFights()])
    isRead.value = true
  }
  watch([() => unseenChanges.character, () => unseenChanges.encounter], read, { immediate: true })

  const withEffects = computed(() =>
    [...characters.loaded.keys()]
      .flatMap((id) => characters.getUndeleted(id) ?? [])
      .filter(({ effects }) => effects.length > 0),
  )

  const affected = computed(() => [...withEffects.value.map((character) => ({ character })), ...copiesInFight()])

  const editsOfFights = (minutes: number): Edit[] =>
    [...held.encounter.values()]
      .filter((fight) => !fight.deleted && fight.campaignId === campaignId && isRunning(fight))
      .flatMap(({ id, fighters: before }): Edit[] => {
        const fighters = runDownCopies(before, minutes)
        return fighters === before ? [] : [{ kind: 'encounter', id: idInCampaign(campaignId, id), set: { fighters } }]
      })

  const editsOfTime = (minutes: number, except: string[]): Edit[] => [
    clockEdit(clockNow() + minutes),
    ...editsOfFights(minutes),
    ...withEffects.value
      .filter(({ id }) => !except.includes(id))
      .flatMap(({ id, effects }) => {
        const left = runDown(effects, minutes)
        return left === effects ? [] : characters.editFor(id, (draft) => (draft.effects = left))
      }),
  ]

  return { affected, isRead, editsOfTime }
}
