import { computed, shallowRef } from 'vue'
import { idInCampaign } from '@shared/api/keys'
import type { ListedScene } from '@shared/api/scenes'
import type { Scene } from '@shared/game/scenes/schema'
import { defineCampaignStore } from '../app/campaign-store'
import { useDocuments } from '../app/documents'
import { t } from '../locales/index'
import { useSceneList } from '../roster/scene-list'

export const sceneName = ({ name }: Pick<Scene, 'name'>): string => name.trim() || t('scenes.unnamed')

/** The campaign's scenes. Only one that is shown or changed is read whole. */
export const useScenes = defineCampaignStore('scenes', (campaignId) => {
  const documents = useDocuments()
  const held = documents.held.scene
  const list = useSceneList()
  const all = computed(() => list.all)
  const isRead = shallowRef(false)
  void list.whenRead().then(() => (isRead.value = true))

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

  return { all, isRead, present, names, numberOf, withCharacter, whenRead: list.whenRead, load, getUndeleted }
})
