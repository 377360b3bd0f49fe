// Every change to a scene. Each is taken back by the Undo of the screen that it was made on.
import { produce } from 'immer'
import type { ActionResult, Edit } from '@shared/api/actions'
import { creationOf, editOf } from '@shared/api/edits'
import { idInCampaign } from '@shared/api/keys'
import { MAX_NAME_LENGTH } from '@shared/core/scale'
import type { Character } from '@shared/game/character/schema'
import { nextOrder, ordersAfterMove } from '@shared/game/scenes/order'
import { newScene, type Scene, type ScenePicture } from '@shared/game/scenes/schema'
import { withSceneUids } from '@shared/game/uids'
import { useActions } from '../app/actions'
import { useDocuments } from '../app/documents'
import { newId } from '../app/ids'
import { useSession } from '../app/session'
import { typing } from '../app/typing'
import { offerUndo } from '../app/undo'
import { currentScreen } from '../app/undo-controls'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { sceneName, useScenes } from './scenes'

type SceneRecipe = (draft: Scene) => unknown

const keyOf = (id: string): string => idInCampaign(useSession().campaignId, id)

export const performOnScenes = (name: string, ...edits: Edit[]): Promise<ActionResult> =>
  useActions().perform({ name, screen: currentScreen() }, ...edits)

/** For an action that touches more than this scene, which must be loaded. */
export function sceneEdits(id: string, change: SceneRecipe): Edit[] {
  const before = useDocuments().held.scene.get(keyOf(id))
  if (!before) return []
  const after = withSceneUids(
    produce(before, (draft) => void change(draft)),
    newId,
  )
  return after === before ? [] : [editOf('scene', keyOf(id), before, after)]
}

/** `change` may run again, on a newer state. */
async function changeScene(
  id: string,
  nameOf: (scene: Scene) => string,
  change: SceneRecipe,
  moreEdits?: (before: Scene) => Edit[],
): Promise<void> {
  const [scenes, actions] = [useScenes(), useActions()]
  // A keystroke is shown in its own event, so nothing is awaited for a scene that is here.
  if (!scenes.getUndeleted(id)) await scenes.load([id])
  await actions.untilCurrent(async () => {
    const before = scenes.getUndeleted(id)
    const edits = sceneEdits(id, change)
    if (!before || edits.length === 0) return
    const { first, ...step } = typing.stepOf(before)
    await actions.perform(
      { ...step, name: nameOf(first), screen: currentScreen() },
      ...edits,
      ...(moreEdits?.(before) ?? []),
    )
  })
}

/** `what` names the part that changes. */
export const editScene = (id: string, what: string, change: SceneRecipe): Promise<void> =>
  changeScene(id, (scene) => `${sceneName(scene)}: ${what}`, change)

/** The prepared encounters that are named after it follow, if they are loaded. One that was fought keeps its name. */
export function renameScene(id: string, name: string): Promise<void> {
  const renamings = (before: Scene): Edit[] =>
    before.encounters.flatMap((encounterId) => {
      const encounter = useDocuments().held.encounter.get(keyOf(encounterId))
      const old = sceneName(before)
      if (encounter?.phase !== 'prepared' || encounter.deleted) return []
      if (encounter.name !== old && !encounter.name.startsWith(`${old} (`)) return []
      const next = `${sceneName({ name })}${encounter.name.slice(old.length)}`.slice(0, MAX_NAME_LENGTH)
      return next === encounter.name
        ? []
        : editOf('encounter', keyOf(encounterId), encounter, { ...encounter, name: next })
    })
  return changeScene(
    id,
    (scene) => `${sceneName(scene)}: ${t('sheet.name')}`,
    (draft) => (draft.name = name),
    renamings,
  )
}

const showingLabel = (name: string, isShown: boolean): string =>
  t(isShown ? 'evening.showing' : 'evening.hiding', { name })

export const setTextShown = (id: string, isShown: boolean): Promise<void> =>
  changeScene(
    id,
    () => showingLabel(t('scenes.itsText'), isShown),
    (draft) => (draft.shown = isShown || undefined),
  )

export const setPictureShown = (id: string, { uid }: ScenePicture, name: string, isShown: boolean): Promise<void> =>
  changeScene(
    id,
    () => showingLabel(name, isShown),
    ({ pictures }) => {
      for (const picture of pictures) if (picture.uid === uid) picture.shown = isShown || undefined
    },
  )

/** It comes last. Returns its id. */
export async function createScene(name = '', cast: string[] = []): Promise<string> {
  const { campaignId } = useSession()
  const scenes = useScenes()
  await scenes.whenRead()
  const scene = { ...newScene(newId(), name, nextOrder(scenes.all)), cast, campaignId, deleted: false }
  void performOnScenes(
    name ? t('actions.create', { name }) : t('scenes.new'),
    creationOf('scene', keyOf(scene.id), scene),
  )
  return scene.id
}

export async function moveScene(id: string, index: number): Promise<void> {
  const scenes = useScenes()
  const scene = scenes.all.find((other) => other.id === id)
  if (!scene || !scenes.all[index] || scenes.all[index] === scene) return
  const moves = ordersAfterMove(scenes.all, id, index)
  await scenes.load(moves.map((move) => move.id))
  const edits = moves.flatMap((move) => sceneEdits(move.id, (draft) => (draft.order = move.order)))
  await performOnScenes(t('actions.move', { name: sceneName(scene) }), ...edits)
}

/** Its cast and its encounters stay in the campaign. */
export async function deleteScene(scene: Scene): Promise<void> {
  const name = sceneName(scene)
  const deletion: Edit = { kind: 'scene', id: keyOf(scene.id), set: { deleted: true } }
  offerUndo(t('roster.deleted', { name }), await performOnScenes(t('actions.delete', { name }), deletion))
}

export const addToCast = (id: string, characterIds: string[]): Promise<void> =>
  editScene(id, t('scenes.cast'), ({ cast }) => cast.push(...characterIds.filter((added) => !cast.includes(added))))

/** New characters, who are in the scene from the start. */
export const createInCast = (id: string, name: string, characters: Character[]): Promise<ActionResult> =>
  performOnScenes(
    name,
    ...useCharacters().creationsOf(characters),
    ...sceneEdits(id, ({ cast }) => cast.push(...characters.map((character) => character.id))),
  )

/** The edits that put a copy into its original's scenes. */
export async function editsToJoinScenesOf(originalId: string, copyId: string): Promise<Edit[]> {
  const scenes = useScenes()
  await scenes.whenRead()
  const ids = scenes.withCharacter(originalId).map(({ id }) => id)
  await scenes.load(ids)
  return ids.flatMap((id) => sceneEdits(id, ({ cast }) => cast.push(copyId)))
}

export const removeFromCast = (id: string, characterId: string): Promise<void> =>
  editScene(id, t('scenes.cast'), (draft) => (draft.cast = draft.cast.filter((other) => other !== characterId)))
