import type { Language, Params } from './text'

/** Hungarian, then English. `{name}` stands for a parameter. */
export type Phrase = readonly [hu: string, en: string]

export function say([hu, en]: Phrase, language: Language, params: Partial<Params> = {}): string {
  const text = language === 'hu' ? hu : en
  if (!text.includes('{')) return text
  return text.replace(/\{(\w+)\}/g, (_, key: string) => {
    const value = params[key] ?? ''
    return typeof value === 'number' ? decimal(value, language) : value
  })
}

/** Never grouped, so a number reads the same on screen, on paper and in a search of the PDF. */
export function decimal(value: number, language: Language): string {
  const text = String(Number(value.toFixed(3)))
  return language === 'hu' ? text.replace('.', ',') : text
}

export const signed = (value: number, language: Language = 'en'): string =>
  (value < 0 ? '' : '+') + decimal(value, language)

/** Rounded to a tenth, but never up to a certainty or down to none. */
/** What a screen shows. Only what is sure reads 0% or 100%. */
export function wholePercent(chance: number): string {
  const rounded = Math.round(chance * 100)
  if (rounded === 0 && chance > 0) return '<1%'
  return rounded === 100 && chance < 1 ? '>99%' : `${rounded}%`
}

export function percent(chance: number, language: Language): string {
  const rounded = Math.round(chance * 1000) / 10
  if (rounded === 0 && chance > 0) return `<${decimal(0.1, language)}%`
  if (rounded === 100 && chance < 1) return `>${decimal(99.9, language)}%`
  return `${decimal(rounded, language)}%`
}
