// What the screens need of the builder at once; `files.ts` loads only when a file or link is read or written.
import type { WebBuilder } from '../../game/web-builder'
import { payloadsIn } from './find-links'
import { passagesOf } from './story'

export const WEB_BUILDER: WebBuilder = {
  slots: 10,
  holdsLink: (text) => payloadsIn(text).some((payload) => payload !== ''),
  passagesOf,
}
