import { Refusal, type RefusalCode } from '@shared/core/refusal'
import { isLocked } from '../files/moving'
import { detailOf } from '../files/write'

/** By the start of SQLite's or the file system's error code. */
const CAUSES: [RegExp, RefusalCode][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'disk-full'],
  [/^(SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM|EROFS|EACCES|EPERM)/, 'read-only'],
  [/^(SQLITE_BUSY|SQLITE_LOCKED)/, 'database-busy'],
  [/^(SQLITE_CORRUPT|SQLITE_NOTADB)/, 'damaged-database'],
  [/^(SQLITE_IOERR|EIO)/, 'disk-error'],
]

/** A storage error as a refusal that says what to do; any other error as it is. */
export function asStorageRefusal(error: unknown): unknown {
  const code = error instanceof Error && 'code' in error ? String(error.code) : ''
  const cause = isLocked(error) ? 'database-busy' : CAUSES.find(([pattern]) => pattern.test(code))?.[1]
  return cause ? new Refusal(cause, { detail: detailOf(error) }) : error
}
