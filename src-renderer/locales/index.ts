// Every message is written once, as its Hungarian and its English, so neither can be missing.
import { computed, watchEffect } from 'vue'
import { createI18n } from 'vue-i18n'
import type { Language, Params } from '@shared/core/text'
import * as wording from '@shared/wording/phrase'
import { app } from './app'
import { backups } from './backups'
import { check } from './check'
import { combat } from './combat'
import { game } from './game'
import { print } from './print'
import { roster } from './roster'
import { rules } from './rules'
import { sheet } from './sheet'
import { shot } from './shot'
import { table } from './table'

export const SECTIONS = {
  app,
  backups,
  check,
  combat,
  game,
  print,
  roster,
  rules,
  sheet,
  shot,
  table,
} satisfies Record<string, Record<string, wording.Phrase>>

type Sections = typeof SECTIONS
export type MessageKey = { [Name in keyof Sections]: `${Name}.${keyof Sections[Name] & string}` }[keyof Sections]

function messagesAt(index: 0 | 1): Record<string, string> {
  return Object.fromEntries(
    Object.entries(SECTIONS).flatMap(([section, phrases]) =>
      Object.entries<wording.Phrase>(phrases).map(([key, phrase]) => [`${section}.${key}`, phrase[index]]),
    ),
  )
}

const { global: i18n } = createI18n({
  legacy: false,
  locale: 'hu',
  messages: { hu: messagesAt(0), en: messagesAt(1) },
  messageResolver: (messages, key) => Reflect.get(Object(messages), key) ?? null,
})

export const LANGUAGE_NAMES = { hu: 'Magyar', en: 'English' }
export const language = computed<Language>({
  get: () => i18n.locale.value,
  set: (value) => (i18n.locale.value = value),
})
watchEffect(() => (document.documentElement.lang = language.value))

const plainMessages = { hu: new Map<MessageKey, string>(), en: new Map<MessageKey, string>() }

/** A message without parameters is remembered: an edit asks for hundreds of them. */
export function t(key: MessageKey, params?: Params): string {
  if (params) return i18n.t(key, params)
  const known = plainMessages[language.value]
  const message = known.get(key) ?? i18n.t(key)
  known.set(key, message)
  return message
}

export const say = (phrase: wording.Phrase): string => wording.say(phrase, language.value)
export const signed = (value: number): string => wording.signed(value, language.value)
export const decimal = (value: number): string => wording.decimal(value, language.value)
export const percent = (chance: number): string => wording.percent(chance, language.value)
export const dateTime = (iso: string): string =>
  new Date(iso).toLocaleString(language.value === 'hu' ? 'hu-HU' : 'en-GB', {
    dateStyle: 'medium',
    timeStyle: 'medium',
  })
