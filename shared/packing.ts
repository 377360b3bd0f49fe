// The context bridge copies an object key by key, slowly enough to delay a keystroke; a text crosses at once.
import type { Channel } from './api'

const CARRYING_BYTES: unknown[] = ['files.dropped', 'files.choosePortrait', 'print.render'] satisfies Channel[]

export const pack = (channel: unknown, value: unknown): unknown =>
  CARRYING_BYTES.includes(channel) ? value : JSON.stringify(value)

export const unpack = (packed: unknown): unknown => (typeof packed === 'string' ? JSON.parse(packed) : packed)
