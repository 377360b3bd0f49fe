// Kept outside the database: they are needed before it opens, and a restore must not change them.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import { z } from 'zod'
import { preferencesSchema } from '@shared/api'
import { languageOf, type Language } from '@shared/core/text'
import { writeWhole } from './files/write'

const settingsSchema = preferencesSchema
type Values = z.infer<typeof settingsSchema>

export const systemLanguage = (): Language => languageOf(app.getPreferredSystemLanguages()[0] ?? 'en')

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
    writeWhole(this.file, JSON.stringify(this.values, null, 2))
  }
}
