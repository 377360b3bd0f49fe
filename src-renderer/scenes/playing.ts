// The present scene at the table.
import type { ListedScene } from '@shared/api/scenes'
import { router } from '../app/router'
import { useSession } from '../app/session'
import { t } from '../locales/index'
import { useParty } from '../table/party'
import { sceneName, useScenes } from './scenes'

/** The table seats the present scene's cast, unticked even if the KM had ticked them in the last scene. */
export async function playScene(scene: ListedScene): Promise<void> {
  const party = useParty()
  if (useScenes().present?.id === scene.id) return
  party.seat({ tickedCast: [] })
  await party.edit(t('scenes.playNamed', { name: sceneName(scene) }), { scene: scene.id })
}

export async function playAtTable(scene: ListedScene): Promise<void> {
  await router.push('/table')
  await playScene(scene)
}

export async function endScene(): Promise<void> {
  await useParty().perform(t('scenes.end'), { kind: 'table', id: useSession().campaignId, set: { scene: null } })
}
