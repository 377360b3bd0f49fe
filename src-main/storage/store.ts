// The database's life: opened, found damaged, restored.
import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { Refusal, failureOf, type Failure } from '@shared/core/refusal'
import { backupFile, databaseFile, listBackups, syncToDisk, takeBackup } from './backups'
import { openDatabase, type Database } from './database'
import { explained } from './errors'
import { reading, verify, versionOf } from './inspect'
import { MIGRATIONS } from './migrations'

export class Store {
  private connection?: Database
  /** Why there is no database to work with. */
  failure?: Failure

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

  /** A failure is kept for the window to show, never answered with an empty roster. */
  open({ afresh = false } = {}): void {
    this.close()
    try {
      mkdirSync(this.dataDir, { recursive: true })
      const isGone = !statSync(this.file, { throwIfNoEntry: false })?.size
      if (isGone && !afresh && listBackups(this.dataDir).length > 0) throw new Refusal('missing-database')
      this.connection = openDatabase(this.file, this.migrations, () => takeBackup(this.dataDir, 'migration'))
      this.failure = undefined
    } catch (error) {
      this.failure = failureOf(explained(error))
    }
  }

  close(): void {
    this.connection?.close()
    this.connection = undefined
  }

  /** Stops all use of a database in which damage has come to light. */
  abandon(failure: Failure): void {
    this.close()
    this.failure = failure
  }

  /** The -wal file is part of the data, and a stale one would corrupt a restored database, so all three go together. */
  private setAside(): string {
    if (this.failure?.code === 'newer-database') throw new Refusal('newer-database')
    this.close()
    const folder = join(this.dataDir, 'set-aside', new Date().toISOString().replaceAll(':', '-'))
    mkdirSync(folder, { recursive: true })
    for (const file of ['', '-wal', '-shm'].map((suffix) => this.file + suffix)) {
      if (existsSync(file)) renameSync(file, join(folder, basename(file)))
    }
    return folder
  }

  /** Nothing when the database is not sound enough to be backed up. */
  private backUpBeforeRestore(): string | undefined {
    try {
      return this.connection && takeBackup(this.dataDir, 'restore')
    } catch (error) {
      if (failureOf(explained(error)).code !== 'damaged-database') throw error
      return undefined
    }
  }

  /** Returns the backup that undoes it. A damaged database has none, and is kept under `set-aside/` instead. */
  restore(name: string): string | undefined {
    if (!listBackups(this.dataDir).some((backup) => backup.name === name)) throw new Refusal('damaged-backup')
    const incoming = `${this.file}.incoming`
    try {
      copyFileSync(backupFile(this.dataDir, name), incoming)
      this.checkBackup(incoming)
      syncToDisk(incoming)
      const undo = this.backUpBeforeRestore()
      const aside = this.setAside()
      renameSync(incoming, this.file)
      if (undo) rmSync(aside, { recursive: true })
      return undo
    } finally {
      rmSync(incoming, { force: true })
      if (!this.connection) this.open()
    }
  }

  private checkBackup(file: string): void {
    try {
      reading(file, (db) => {
        if (versionOf(db, this.migrations.length) === 0) throw new Refusal('damaged-backup')
        verify(db)
      })
    } catch (error) {
      throw failureOf(error).code === 'newer-database' ? error : new Refusal('damaged-backup')
    }
  }

  startAfresh(): void {
    if (!this.failure) return
    this.setAside()
    this.open({ afresh: true })
  }
}
