// What the window may ask in order to hand characters to the web builder. They come as the window has them.
import { z } from 'zod'
import { line } from '../core/fields'
import type { LeftOut, BuilderFormat } from '../game/web-builder'
import { characterInRequest } from './character'

const ofOne = z.object({ character: characterInRequest })
const ofSeveral = z.object({ characters: z.array(characterInRequest) })

export const shareRequests = {
  /** For showing as QR codes. */
  'share.links': ofSeveral,
  'share.copyLink': ofOne,
  /** The window is granted no clipboard of its own. */
  'share.copyText': z.object({ text: z.string() }),
  'share.saveFile': ofOne,
  'share.saveBackup': ofSeveral.extend({ name: line }),
}

export interface SharedLink {
  link: string
  leftOut: Record<BuilderFormat, LeftOut[]>
}

export interface ShareReplies {
  'share.links': SharedLink[]
  'share.copyLink': undefined
  'share.copyText': undefined
  /** The path written, or null when the user cancelled. */
  'share.saveFile': string | null
  'share.saveBackup': string | null
}
