import { readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'

const sections = import.meta.glob(['./*.ts', '!./index.ts', '!./*.test.ts'], { eager: true })
const phrases = Object.values(sections)
  .flatMap((module) => Object.entries(module))
  .flatMap(([section, table]) => Object.entries(table).map(([key, phrase]) => ({ section, key, phrase })))

const root = join(import.meta.dirname, '..')
const sources = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter(
  (file) => /\.(ts|vue)$/.test(file) && !file.startsWith('locales'),
)
const code = sources.map((file) => readFileSync(join(root, file), 'utf8')).join('\n')

it('has every message in both languages, with the same placeholders', () => {
  const placeholders = (text: string) => text.match(/\{\w+\}/g)?.sort()
  expect(phrases.length).toBeGreaterThan(400)
  for (const {
    key,
    phrase: [hu, en],
  } of phrases) {
    expect(placeholders(hu), key).toEqual(placeholders(en))
    for (const text of [hu, en]) expect(text.replace(/\{\w+\}/g, '_'), key).toMatch(/^[^{}]+$/)
  }
})

it('has no words written straight into a template, besides game terms', () => {
  const GAME_TERMS =
    /^(Szilánk( Karakterlap)?|Mesterfegyver|Harckeret|Osztó|Hatótáv|Szorzó|Cella|Vállalás|Kultúrkör|Helyismeret|Metamágia|Hirtelen lövés|Harci láz|Aura|[A-ZÉ]{2,3})$/
  const templates = [...code.matchAll(/^<template>.*?^<\/template>/gms)].map(([template]) => template).join('\n')
  const attributes = [...templates.matchAll(/ (?:label|title|placeholder|aria-label|alt)="([^"]+)"/g)].map(
    ([, text]) => text,
  )
  const texts = templates
    .replace(/\{\{.*?\}\}/gs, '<>')
    .replace(/"[^"]*"/g, '')
    .split(/<[^>]*>/)
  const words = [...attributes, ...texts].flatMap((text) => text.match(/\p{L}{2,}( \p{L}{2,})*/gu) ?? [])
  expect(words.filter((text) => !GAME_TERMS.test(text))).toEqual([])
})
