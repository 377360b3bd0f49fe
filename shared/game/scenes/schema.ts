// A scene is what the KM prepares. All of it is secret but the text and the pictures that he has shown.
import { z } from 'zod'
import { objectWithExtras, line, list, prose, uid, uuid } from '../../core/fields'
import { treasureSchema } from '../money/schema'
import { checkSetupSchema } from '../table/schema'

const ids = z
  .array(uuid.toLowerCase())
  .overwrite((all) => [...new Set(all)])
  .default(() => [])

const pictureSchema = objectWithExtras({
  uid,
  /** Names the picture, which is stored apart. */
  hash: line.min(1),
  caption: line.default(''),
  shown: z.boolean().optional(),
})

export const sceneSchema = objectWithExtras({
  id: uuid,
  name: line.default(''),
  /** The lowest comes first. It may be a fraction, so that a scene moves without the others changing. */
  order: z.number().default(0),
  text: prose.default(''),
  /** The players may read its name and its text. */
  shown: z.boolean().optional(),
  kmNotes: prose.default(''),
  pictures: list(pictureSchema),
  /** The ids of its characters. One who is deleted stays, and so is back in the scene when brought back. */
  cast: ids,
  checks: list(objectWithExtras({ uid, name: line.min(1), setup: checkSetupSchema, secret: z.boolean().optional() })),
  /** The encounters' own ids; those of deleted ones stay too. */
  encounters: ids,
  /** What is yet to be handed out. */
  treasure: treasureSchema.optional(),
})

export type Scene = z.infer<typeof sceneSchema>
export type ScenePicture = Scene['pictures'][number]
export type SceneCheck = Scene['checks'][number]

export const newScene = (id: string, name: string, order: number): Scene => sceneSchema.parse({ id, name, order })
