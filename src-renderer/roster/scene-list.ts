import { computed, shallowRef, watch } from 'vue'
import type { ListedScene } from '@shared/api/scenes'
import { inOrder } from '@shared/game/scenes/order'
import { ask } from '../app/bridge'
import { defineCampaignStore } from '../app/campaign-store'
import { useDocuments } from '../app/documents'

/** Every scene's name and cast, without its text. It needs no rules, so the first screen can use it. */
export const useSceneList = defineCampaignStore('sceneList', (campaignId) => {
  const { held, unseenChanges } = useDocuments()
  const stored = shallowRef<ListedScene[]>([])
  let reading: Promise<unknown>

  watch(
    () => unseenChanges.scene,
    () => (reading = (async () => (stored.value = campaignId ? await ask('scenes.list', { campaignId }) : []))()),
    { immediate: true, flush: 'sync' },
  )

  /** In their order. One that the window holds is listed as it is shown. */
  const all = computed((): ListedScene[] => {
    const own = [...held.scene.values()].filter((scene) => scene.campaignId === campaignId)
    const others = stored.value.filter(({ id }) => !own.some((scene) => scene.id === id))
    return inOrder([...others, ...own.filter(({ deleted }) => !deleted)])
  })

  const casts = computed(() => new Map(all.value.map(({ id, cast }) => [id, new Set(cast)])))
  const isInCast = (sceneId: string, characterId: string): boolean =>
    casts.value.get(sceneId)?.has(characterId) === true

  return { all, isInCast, whenRead: (): Promise<unknown> => reading }
})
