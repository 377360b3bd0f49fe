import { computed, watch, type ComputedRef } from 'vue'
import type { Scene } from '@shared/game/scenes/schema'
import { useScenes } from './scenes'

/** The whole of the scene that a component shows. */
export function useLoadedScene(id: () => string | undefined): ComputedRef<Scene | undefined> {
  const scenes = useScenes()
  watch(id, (now) => now && scenes.load([now]), { immediate: true })
  return computed(() => scenes.getUndeleted(id()))
}
