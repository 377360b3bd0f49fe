// Whether the files at the database's path are still those that the connection has open.
import { copyFileSync, statSync, type BigIntStats } from 'node:fs'
import { moveFile } from '../files/moving'
import type { Database } from './database'
import { checkpoint } from './wal'

type Stamp = BigIntStats | undefined

function stampOf(file: string): Stamp {
  try {
    return statSync(file, { bigint: true })
  } catch {
    return undefined
  }
}

const isSameFile = (was: Stamp, is: Stamp): boolean => was?.dev === is?.dev && was?.ino === is?.ino
const isUntouched = (was: Stamp, is: Stamp): boolean =>
  isSameFile(was, is) && was?.size === is?.size && was?.mtimeNs === is?.mtimeNs

export class FileWatch {
  private readonly log: string
  /** A worker of ours may be writing to the file. */
  isBeingWritten = false
  private stamps = new Map<string, Stamp>()

  constructor(private readonly file: string) {
    this.log = `${file}-wal`
    this.remember()
  }

  /** After the app's own writes. */
  remember(): void {
    this.stamps = new Map([this.file, this.log].map((path) => [path, stampOf(path)]))
  }

  private compare(path: string, test: (was: Stamp, is: Stamp) => boolean): boolean {
    return test(this.stamps.get(path), stampOf(path))
  }

  /** Another program's ordinary write goes to the log, so that only has to be there. */
  isIntact(): boolean {
    const isOurs = this.compare(this.file, this.isBeingWritten ? isSameFile : isUntouched)
    return isOurs && this.compare(this.log, (was, is) => !was || is !== undefined)
  }

  /** Closes a connection that has lost its file, without letting its log spoil the file that is there now. */
  release(db: Database): void {
    const isWrittenOver = (path: string): boolean => this.compare(path, isSameFile) && !this.compare(path, isUntouched)
    if (isWrittenOver(this.file)) {
      // Closing writes the log into the file, so the newcomers wait that out as copies.
      const newcomers = [this.file, this.log].filter(isWrittenOver)
      for (const path of newcomers) copyFileSync(path, `${path}.kept`)
      db.close()
      for (const path of newcomers) moveFile(`${path}.kept`, path)
      return
    }
    try {
      // Into the old file, wherever it is, which leaves the log empty.
      checkpoint(db)
    } catch {
      // Its drive may be gone, and its contents are rescued already.
    }
    db.close()
  }
}
