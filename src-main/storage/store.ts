// The database's life: opened, found damaged or replaced, restored.
import { copyFileSync, existsSync, mkdirSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { Refusal, failureOf, type Failure } from '@shared/core/refusal'
import { discard, moveAll, moveBack, retryWhileLocked, type Move } from '../files/moving'
import { databaseFile, listBackups, listedBackup, syncToDisk, takeBackup, writeBackup } from './backups'
import { asStorageRefusal } from './errors'
import type { Database } from './database'
import { FileWatch } from './file-watch'
import { withReadOnlyDatabase, verify, versionOf } from './inspect'
import { MIGRATIONS } from './migrations'
import { openDatabase } from './opening'
import { checkpoint, dropFailedWrite, isWalLarge } from './wal'

export class Store {
  private connection?: Database
  private watch?: FileWatch
  /** A connection whose file is gone holds the only copy of the data, so it stays open until that is rescued. */
  private stranded?: Database
  private lastRestore?: { name: string; undo?: string; changes: unknown }
  /** Why there is no database to work with. */
  failure?: Failure
  /** Counts the times that other data has taken the place of what the clients know. */
  generation = 0

  constructor(
    readonly dataDir: string,
    private readonly migrations = MIGRATIONS,
  ) {}

  get db(): Database {
    if (this.connection) return this.connection
    throw new Refusal(this.failure?.code ?? 'not-found', this.failure?.params)
  }

  private get file(): string {
    return databaseFile(this.dataDir)
  }

  /** How many rows this connection has written. */
  private get changes(): unknown {
    return this.connection?.prepare('SELECT total_changes()').pluck().get()
  }

  /** A failure is kept for the window to show, never answered with an empty roster. */
  open({ afresh = false } = {}): void {
    if (this.stranded) return this.rescue()
    this.close()
    try {
      mkdirSync(this.dataDir, { recursive: true })
      const isGone = !statSync(this.file, { throwIfNoEntry: false })?.size
      if (isGone && !afresh && listBackups(this.dataDir).length > 0) throw new Refusal('missing-database')
      this.connection = openDatabase(this.file, this.migrations, () => takeBackup(this.dataDir, 'migration'))
      // `tidy` checkpoints instead, so that any other write to the file is known to be someone else's.
      this.connection.pragma('wal_autocheckpoint = 0')
      this.watch = new FileWatch(this.file)
      this.failure = undefined
    } catch (error) {
      this.failure = failureOf(asStorageRefusal(error))
    }
  }

  /** After a failure. What is in the folder now may not be what was there. */
  reopen(): void {
    this.open()
    if (!this.failure) this.generation += 1
  }

  close(): void {
    this.connection?.close()
    this.connection = undefined
    this.lastRestore = undefined
  }

  /** SQLite goes on writing to a file that was deleted or replaced. This stops it, and says whether it had to. */
  noticeLoss(): boolean {
    if (!this.connection || this.watch?.isIntact()) return false
    this.stranded = this.connection
    this.connection = undefined
    this.abandon({ code: 'replaced-database', params: {} })
    try {
      this.rescue()
    } catch {
      // Whatever the user tries next tries this again, and tells the cause.
    }
    return true
  }

  /** Makes a backup of what a stranded connection holds, which the failure then names. */
  rescue(): void {
    if (!this.stranded) return
    try {
      const rescued = writeBackup(this.stranded, this.dataDir, 'rescue')
      this.failure = { code: 'replaced-database', params: { rescued } }
    } catch (error) {
      // A file that was written over may have left nothing to rescue.
      if (failureOf(asStorageRefusal(error)).code !== 'damaged-database') throw error
    }
    this.watch?.release(this.stranded)
    this.stranded = undefined
  }

  /** Keeps the write-ahead log short. */
  trimWriteAheadLog({ afterFailedWrite = false } = {}): void {
    if (!this.connection || !this.watch?.isIntact() || this.watch.isBeingWritten) return
    if (afterFailedWrite) dropFailedWrite(this.connection)
    try {
      if (isWalLarge(this.connection)) checkpoint(this.connection)
    } finally {
      this.watch.remember()
    }
  }

  /** For a job that writes through a connection of its own, and moves the log into the file itself. */
  async writtenByWorker<Value>(job: () => Promise<Value>): Promise<Value> {
    const { watch } = this
    if (!watch) return job()
    watch.isBeingWritten = true
    this.lastRestore = undefined
    try {
      return await job()
    } finally {
      if (watch.isIntact()) watch.remember()
      watch.isBeingWritten = false
    }
  }

  /** Stops all use of a database in which damage has come to light. */
  abandon(failure: Failure): void {
    this.close()
    this.failure = failure
  }

  /** The -wal file is part of the data, and a stale one would corrupt a restored database, so all three go together. */
  private closeToSetAside(): { folder: string; moves: Move[] } {
    if (this.failure?.code === 'newer-database') throw new Refusal('newer-database')
    const folder = join(this.dataDir, 'set-aside', new Date().toISOString().replaceAll(':', '-'))
    mkdirSync(folder, { recursive: true })
    this.close()
    const files = ['', '-wal', '-shm'].map((suffix) => this.file + suffix).filter((file) => existsSync(file))
    return { folder, moves: files.map((file) => [file, join(folder, basename(file))]) }
  }

  /** Nothing when the database is not sound enough to be backed up. */
  private backUpBeforeRestore(): string | undefined {
    try {
      return this.connection && takeBackup(this.dataDir, 'restore')
    } catch (error) {
      if (failureOf(asStorageRefusal(error)).code !== 'damaged-database') throw error
      return undefined
    }
  }

  /** Returns the backup that undoes it. A damaged database has none, and is kept under `set-aside/` instead. */
  restore(name: string): string | undefined {
    // Asked twice, it would back up the restored state, and the undo would lead there.
    if (this.lastRestore?.name === name && this.lastRestore.changes === this.changes) return this.lastRestore.undo
    this.rescue()
    const undo = this.replaceWith(listedBackup(this.dataDir, name))
    this.lastRestore = { name, undo, changes: this.changes }
    return undo
  }

  private replaceWith(backup: string): string | undefined {
    const incoming = `${this.file}.incoming`
    try {
      retryWhileLocked(() => copyFileSync(backup, incoming))
      this.checkBackup(incoming)
      syncToDisk(incoming)
      const undo = this.backUpBeforeRestore()
      const { folder, moves } = this.closeToSetAside()
      this.openAfter([...moves, [incoming, this.file]])
      if (undo) discard(folder)
      return undo
    } finally {
      discard(incoming)
    }
  }

  /** If a move fails, or the newcomer does not open, the old database is put back. */
  private openAfter(moves: Move[]): void {
    const earlierFailure = this.failure
    try {
      moveAll(moves)
      this.open()
      if (!this.failure) return void (this.generation += 1)
      moveBack(moves)
      throw new Refusal(this.failure.code, this.failure.params)
    } catch (error) {
      if (earlierFailure) this.abandon(earlierFailure)
      else this.open()
      throw error
    }
  }

  private checkBackup(file: string): void {
    try {
      withReadOnlyDatabase(file, (db) => {
        if (versionOf(db, this.migrations.length) === 0) throw new Refusal('damaged-backup')
        verify(db)
      })
    } catch (error) {
      throw failureOf(error).code === 'newer-database' ? error : new Refusal('damaged-backup')
    }
  }

  startAfresh(): void {
    if (!this.failure) return
    this.rescue()
    moveAll(this.closeToSetAside().moves)
    this.open({ afresh: true })
    this.generation += 1
  }
}
