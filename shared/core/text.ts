export const LANGUAGES = ['hu', 'en'] as const
export type Language = (typeof LANGUAGES)[number]
export type Text = Record<Language, string>
export type Params = Record<string, string | number>

export const languageOf = (locale: string): Language => (locale.toLowerCase().startsWith('hu') ? 'hu' : 'en')
