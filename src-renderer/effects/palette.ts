import type { PaletteEntry } from '../app/palette'
import { useRules } from '../app/rules'
import { t } from '../locales/index'
import { showEffects } from './actions'
import { gradeOptions } from './status-options'

/** In Ctrl+K a status's article gives the status, and each of its grades is found by its own name. */
export function withGiving(entry: PaletteEntry): PaletteEntry[] {
  const { rulebook } = useRules()
  const status = entry.article?.kind === 'status' ? rulebook.edition.statuses.get(entry.article.id) : undefined
  if (!status || status.derived) return [entry]
  const grades = gradeOptions(rulebook, status).map(({ label, value: effect }): PaletteEntry => ({
    ...entry,
    label,
    keywords: undefined,
    hint: t('effects.enterGives'),
    value: () => showEffects(undefined, effect),
  }))
  const named = grades.slice(0, 1).map((first) => ({ ...first, label: entry.label, keywords: entry.keywords }))
  return grades.length > 1 ? [...named, ...grades] : named
}
