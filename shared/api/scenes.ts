// What a client may ask about the scenes, their pictures and the campaign's texts. A scene itself is a document.
import { z } from 'zod'
import { line, uuid } from '../core/fields'
import type { Scene } from '../game/scenes/schema'

const ofCampaign = z.object({ campaignId: uuid })

export const sceneRequests = {
  'scenes.list': ofCampaign,
  /** Stores a data URL. It is no action: a scene's edit then names it by its hash. */
  'pictures.add': z.object({ dataUrl: z.string() }),
  'pictures.read': z.object({ hash: line }),
  'texts.search': ofCampaign.extend({ query: line, limit: z.int().min(1).max(100) }),
}

export type ListedScene = Pick<Scene, 'id' | 'name' | 'order' | 'cast' | 'encounters'>

export interface FoundText {
  kind: 'scene' | 'diaryEntry'
  /** Its own id, without the campaign's. */
  id: string
  /** A diary entry may have none. */
  title: string
  /** A few words of the text, around what was found. */
  excerpt: string
}

export interface SceneReplies {
  /** In their order, without the deleted. */
  'scenes.list': ListedScene[]
  /** Its hash. */
  'pictures.add': string
  'pictures.read': string | undefined
  /** Those in which each word of the query starts a word, whatever its case and accents; the latest made first. */
  'texts.search': FoundText[]
}
