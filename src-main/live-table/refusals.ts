// A refusal as a player gets it. The app's own may name a foe, a later action or a file.
import { failureOf, type Failure, type RefusalCode } from '@shared/core/refusal'
import { log } from '../log'

/** These tell only of what the device itself sent. */
const TOLD_WHOLE: RefusalCode[] = [
  'missing-field',
  'wrong-type',
  'above-scale',
  'below-scale',
  'too-long',
  'not-one-of',
  'invalid-field',
  'message-too-large',
  'too-many-messages',
  'unreadable-message',
  'only-the-km',
  'stale-edit',
]

const OF_THE_HOST = /database|disk|read-only|restored|unexpected/

export function failureForPlayers(error: unknown): Failure {
  const failure = failureOf(error)
  if (TOLD_WHOLE.includes(failure.code)) return failure
  if (failure.code === 'changed-since') return { code: 'undo-overtaken', params: {} }
  if (failure.code === 'unexpected') void log('error', error)
  return { code: OF_THE_HOST.test(failure.code) ? 'host-failed' : 'not-possible-now', params: {} }
}
