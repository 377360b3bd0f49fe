import type { Scene } from '@shared/game/scenes/schema'
import { handOutTreasure } from '../money/actions'
import { sceneEdits } from './editing'
import { sceneName, useScenes } from './scenes'

/** The scene keeps what is left, so that nothing is handed out twice. */
export const handOutSceneTreasure = (scene: Scene): Promise<void> =>
  handOutTreasure({
    title: sceneName(scene),
    treasure: () => useScenes().getUndeleted(scene.id)?.treasure,
    editsFor: (left) => sceneEdits(scene.id, (draft) => (draft.treasure = left)),
  })
