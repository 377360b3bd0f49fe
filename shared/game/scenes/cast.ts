// Who is in a scene is stored in its `cast` alone. A character's `scene` is how a file says it, by name.
import { sameButForCase } from '../../core/names'
import type { Character } from '../character/schema'
import type { Scene } from './schema'

type Cast = Pick<Scene, 'name' | 'cast'>

/** The first of the scenes with this name that has the character. */
export const sceneHolding = <Each extends Cast>(scenes: Each[], id: string, name?: string): Each | undefined =>
  name ? scenes.find((scene) => sameButForCase(scene.name, name) && scene.cast.includes(id)) : undefined

/** What gives a character the name of its first scene. The scenes are in their order. */
export function sceneNamer(scenes: Cast[]): (character: Character) => Character {
  const names = new Map(
    scenes.toReversed().flatMap(({ name, cast }) => (name ? cast.map((id) => [id, name] as const) : [])),
  )
  return (character) =>
    character.scene || !names.has(character.id) ? character : { ...character, scene: names.get(character.id) }
}

export const withoutScene = <Own extends Character>({ scene, ...character }: Own): Omit<Own, 'scene'> => character

export const withCastOf = <Own extends Cast>(scene: Own, ids: Map<string, string>): Own => ({
  ...scene,
  cast: scene.cast.map((id) => ids.get(id) ?? id),
})
