import type { Params } from './text'

export type LiveTableCode =
  | 'no-network'
  | 'port-taken'
  | 'address-gone'
  | 'other-table-open'
  | 'table-not-open'
  | 'request-gone'
  | 'no-campaign'
  | 'already-running'
  | 'only-the-km'
  | 'not-possible-now'
  | 'undo-overtaken'
  | 'host-failed'
  | 'away'
  | 'message-too-large'
  | 'too-many-messages'
  | 'unreadable-message'

export type RefusalCode =
  | 'unreadable-file'
  | 'unwritable-file'
  | 'empty-file'
  | 'not-utf8'
  | 'broken-json'
  | 'foreign-file'
  | 'newer-version'
  | 'other-edition'
  | 'mixed-editions'
  | 'wrong-campaign-edition'
  | 'not-in-edition'
  | 'no-conversion'
  | 'overwrites-input'
  | 'missing-field'
  | 'repeated-field'
  | 'wrong-type'
  | 'above-scale'
  | 'below-scale'
  | 'too-long'
  | 'not-one-of'
  | 'invalid-field'
  | 'too-deep'
  | 'too-large'
  | 'unpacks-too-large'
  | 'too-many-cells'
  | 'too-many-parts'
  | 'too-many-characters'
  | 'folder'
  | 'duplicate-id'
  | 'other-kind'
  | 'broken-file'
  | 'pdf-without-character'
  | 'foreign-spreadsheet'
  | 'old-spreadsheet'
  | 'trial-spreadsheet'
  | 'broken-link'
  | 'no-qr-code'
  | 'no-web-builder'
  | 'too-large-to-read-back'
  | 'too-much-text'
  | 'missing-tab'
  | 'missing-label'
  | 'several-characters'
  | 'no-characters'
  | 'no-jks'
  | 'unknown-skill'
  | 'unknown-fortely'
  | 'unknown-attribute'
  | 'unknown-archetype'
  | 'unknown-race'
  | 'unlinked-fortely'
  | 'ambiguous-name'
  | 'ambiguous-entry'
  | 'no-such-weapon'
  | 'forbidden-move'
  | 'empty-side'
  | 'too-many-fighters'
  | 'bad-formation'
  | 'unknown-tactic'
  | 'unknown-situation'
  | 'cannot-cast'
  | 'overdraft'
  | 'unknown-status'
  | 'unknown-grade'
  | 'no-such-melee-weapon'
  | 'not-an-image'
  | 'picture-too-large'
  | 'too-many-pictures'
  | 'missing-picture'
  | 'print-failed'
  | 'not-found'
  | 'changed-since'
  | 'stale-edit'
  | 'restored'
  | 'already-fighting'
  | 'damaged-database'
  | 'missing-database'
  | 'replaced-database'
  | 'no-sound-history'
  | 'damaged-character'
  | 'damaged-backup'
  | 'disk-full'
  | 'read-only'
  | 'database-busy'
  | 'disk-error'
  | 'migration-failed'
  | 'newer-database'
  | 'foreign-database'
  | LiveTableCode
  | 'unexpected'

/** The answer to input that cannot be used. It carries a code; `wording/refusals` has the sentence. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    readonly params: Params = {},
  ) {
    super(`${code} ${JSON.stringify(params)}`)
  }
}

/** A refusal as plain data, which is all that crosses between processes. */
export interface Failure {
  code: RefusalCode
  params: Params
}

export function failureOf(error: unknown): Failure {
  if (error instanceof Refusal) return { code: error.code, params: error.params }
  return { code: 'unexpected', params: { detail: error instanceof Error ? error.message : String(error) } }
}
