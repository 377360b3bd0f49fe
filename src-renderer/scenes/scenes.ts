import { computed, shallowRef, watch } from 'vue'
import { idInCampaign } from '@shared/api/keys'
import type { ListedScene } from '@shared/api/scenes'
import { inOrder } from '@shared/game/scenes/order'
import type { Scene } from '@shared/game/scenes/schema'
import { ask } from '../app/bridge'
import { defineCampaignStore } from '../app/campaign-store'
import { useDocuments } from '../app/documents'
import { t } from '../locales/index'

export const sceneName = ({ name }: Pick<Scene, 'name'>): string => name.trim() || t('scenes.unnamed')

/** The campaign's scenes. Only one that is shown or changed is read whole. */
export const useScenes = defineCampaignStore('scenes', (campaignId) => {
  const documents = useDocuments()
  const held = documents.held.scene
  const stored = shallowRef<ListedScene[]>()

  async function read(): Promise<void> {
    stored.value = campaignId ? await ask('scenes.list', { campaignId }) : []
  }
  watch(() => documents.unseenChanges.scene, read, { immediate: true })

  /** In their order. What the window holds is newer than the list. */
  const all = computed((): ListedScene[] => {
    const known = new Map<string, ListedScene & { deleted?: boolean }>(stored.value?.map((scene) => [scene.id, scene]))
    for (const scene of held.values()) if (scene.campaignId === campaignId) known.set(scene.id, scene)
    return inOrder([...known.values()].filter(({ deleted }) => !deleted))
  })
  const isRead = computed(() => stored.value !== undefined)
  const present = computed(() => all.value.find(({ id }) => id === documents.held.table.get(campaignId)?.scene))
  const names = computed(() => [...new Set(all.value.map(({ name }) => name.trim()))].filter(Boolean))

  const numberOf = (id: string): number => all.value.findIndex((scene) => scene.id === id) + 1
  /** The scenes in whose cast the character is. */
  const withCharacter = (id: string): ListedScene[] => all.value.filter(({ cast }) => cast.includes(id))

  const load = (ids: string[]): Promise<void> =>
    documents.load(ids.map((id) => ({ kind: 'scene', id: idInCampaign(campaignId, id) })))

  /** The whole scene, once it is loaded. */
  function getUndeleted(id = ''): Scene | undefined {
    const scene = held.get(idInCampaign(campaignId, id))
    return scene?.deleted ? undefined : scene
  }

  return { all, isRead, present, names, numberOf, withCharacter, read, load, getUndeleted }
})
