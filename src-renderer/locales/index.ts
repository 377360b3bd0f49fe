// Every message is written once, as its Hungarian and its English, so neither can be missing.
import { shallowRef, watchEffect } from 'vue'
import type { Language, Params } from '@shared/core/text'
import * as wording from '@shared/core/phrase'
import { actions } from './actions'
import { app } from './app'
import { backups } from './backups'
import { building } from './building'
import { check } from './check'
import { combat } from './combat'
import { commands } from './commands'
import { convert } from './convert'
import { creatures } from './creatures'
import { effects } from './effects'
import { evening } from './evening'
import { fight } from './fight'
import { game } from './game'
import { generator } from './generator'
import { harm } from './harm'
import { magic } from './magic'
import { lookup } from './lookup'
import { importing } from './importing'
import { live } from './live'
import { money } from './money'
import { phone } from './phone'
import { play } from './play'
import { poison } from './poison'
import { print } from './print'
import { roster } from './roster'
import { rules } from './rules'
import { seen } from './seen'
import { selection } from './selection'
import { scenes } from './scenes'
import { share } from './share'
import { sheet } from './sheet'
import { shot } from './shot'
import { szilank } from './szilank'
import { table } from './table'
import { time } from './time'
import { turn } from './turn'
import { volley } from './volley'

const SECTIONS = {
  actions,
  app,
  backups,
  building,
  check,
  combat,
  commands,
  convert,
  creatures,
  effects,
  evening,
  fight,
  game,
  generator,
  harm,
  magic,
  live,
  lookup,
  importing,
  money,
  phone,
  play,
  poison,
  print,
  roster,
  rules,
  seen,
  selection,
  scenes,
  share,
  sheet,
  shot,
  szilank,
  table,
  time,
  turn,
  volley,
} satisfies Record<string, Record<string, wording.Phrase>>

type Sections = typeof SECTIONS
export type MessageKey = { [Name in keyof Sections]: `${Name}.${keyof Sections[Name] & string}` }[keyof Sections]

function phraseOf(key: MessageKey): wording.Phrase {
  const dot = key.indexOf('.')
  return Reflect.get(SECTIONS[key.slice(0, dot) as keyof Sections], key.slice(dot + 1)) as wording.Phrase
}

export const LANGUAGE_NAMES = { hu: 'Magyar', en: 'English' }
export const language = shallowRef<Language>('hu')
watchEffect(() => (document.documentElement.lang = language.value))

export const t = (key: MessageKey, params?: Params): string => wording.say(phraseOf(key), language.value, params)
export const say = (phrase: wording.Phrase): string => wording.say(phrase, language.value)
export const signed = (value: number): string => wording.signed(value, language.value)
export const decimal = (value: number): string => wording.decimal(value, language.value)
export const chanceText = (chance: number): string => wording.wholePercent(chance)

const localDate = (iso: string, options: Intl.DateTimeFormatOptions): string =>
  new Date(iso).toLocaleString(language.value === 'hu' ? 'hu-HU' : 'en-GB', options)
export const dateTime = (iso: string): string => localDate(iso, { dateStyle: 'medium', timeStyle: 'medium' })
export const fullDate = (iso: string): string => localDate(iso, { dateStyle: 'full' })
export const timeOfDay = (iso: string): string => localDate(iso, { timeStyle: 'short' })
