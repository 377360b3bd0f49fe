// Kept outside the database: they are needed before it opens, and a restore must not change them.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import * as z from 'zod/mini'
import { languageOf, type Language } from '@shared/core/text'
import { preferencesSchema } from '@shared/preferences'
import { writeWhole } from './files/write'
import { log } from './log'

const settingsSchema = z.object({
  ...preferencesSchema.shape,
  bounds: z.optional(z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() })),
  maximized: z.optional(z.boolean()),
  zoom: z.optional(z.number()),
  /** The display that the players' screen was last on. */
  screenDisplay: z.optional(z.number()),
})
type Values = z.infer<typeof settingsSchema>

export const systemLanguage = (): Language => languageOf(app.getLocale())

export class Settings {
  private readonly file: string
  values: Values = {}

  constructor(dataDir: string) {
    this.file = join(dataDir, 'settings.json')
    try {
      this.values = settingsSchema.parse(JSON.parse(readFileSync(this.file, 'utf8')))
    } catch {
      // A first start, or a damaged file: either way the defaults serve.
    }
  }

  get language(): Language {
    return this.values.language ?? systemLanguage()
  }

  update(changes: Values): void {
    this.values = { ...this.values, ...changes }
    try {
      writeWhole(this.file, JSON.stringify(this.values, null, 2))
    } catch (error) {
      // They hold for this run; a full disk is reported where it matters, at the next edit.
      void log('warn', error)
    }
  }
}
