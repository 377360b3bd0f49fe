import { describe, expect, it } from 'vitest'
import { searchable } from '../core/names'
import { LANGUAGES } from '../core/text'
import { EDITIONS, editionNamed } from '../editions'
import { createRulebook } from '../game/rulebook'
import { articleOf, articlesOf, bookAddress, findEntries, keywordsOf } from './articles'

/** What a table asks for, and the article that must be the first hit. */
const WORDS = {
  'összetett próba': 'complex-check',
  'kombinált próba': 'complex-check',
  haldoklás: 'dying',
  stabilizálás: 'dying',
  '0 ÉP': 'dying',
  gyógyulás: 'healing',
  pihenés: 'healing',
  Zuhanás: 'fall',
  esés: 'fall',
  Aurapárbaj: 'aura-duel',
  'S/V': 'damage-types',
  'V/S': 'damage-types',
  zúzó: 'damage-types',
  célszám: 'skill-check',
  képzettségpróba: 'skill-check',
  tulajdonságpróba: 'attribute-check',
  ellenpróba: 'opposed-check',
  'csoportos próba': 'group-check',
  képzetlen: 'untrained',
  helyettesítés: 'substitute',
  összhang: 'substitute',
  'kritikus hiba': 'vallalas',
  kezdeményezés: 'initiative',
  'harci kör': 'round',
  támadás: 'attack',
  'VÉ csökkentés': 've-loss',
  Pengeelőny: 've-loss',
  'győzelmi szabály': 've-recovery',
  sebzés: 'damage',
  túldobás: 'damage',
  páncél: 'armour',
  manőver: 'manover',
  megakasztás: 'manover',
  sebesülés: 'wounds',
  ájulás: 'fainting',
  megégés: 'burn',
  lövés: 'shot',
  fedezék: 'shot',
  célzás: 'aiming',
  lövéskitérés: 'dodge',
  méregellenállás: 'poison',
  szintlépés: 'level-up',
  dying: 'dying',
  'opposed check': 'opposed-check',
}
const ONLY_K20 = {
  Területlövés: 'volley',
  sortűz: 'volley',
  'Hátrány-1': 'advantage',
  'Előny+2': 'advantage',
  alakzat: 'formation',
  'kiemelt siker': 'outstanding',
}

describe.each(EDITIONS)('$id', (edition) => {
  const rules = createRulebook(edition)

  it.each([
    ['hu', String],
    ['en', searchable],
  ])("finds each rule first by the players' words: in hu as spelt, in en without accents (%s)", (language, typed) => {
    const entries = articlesOf(rules, language).map((article) => ({
      article,
      label: article.name,
      keywords: keywordsOf(article),
    }))
    const expected = Object.entries({ ...WORDS, ...(edition.id === 'k20' && ONLY_K20) }).map(([word, id]) => [
      typed(word),
      id,
    ])
    expect(expected.map(([word]) => [word, findEntries(entries, word)[0]?.article.id])).toEqual(expected)
  })

  it.each(LANGUAGES)('leaves no gap where a number belongs, in %s', (language) => {
    const texts = articlesOf(rules, language).flatMap(({ kind, text }) => (kind === 'rule' ? text : []))
    expect(texts.filter((text) => /[{}]|undefined| {2}| [.,;)]|\(\)/.test(text))).toEqual([])
  })
})

it("gives each edition's own numbers and page, and no rule that it lacks", () => {
  const [k20, k100] = ['k20', 'k100'].map((id) => createRulebook(editionNamed(id)))
  const read = (rules, id) => articleOf(rules, 'en', { kind: 'rule', id })
  expect(read(k20, 'damage-types').text).toContain('The secondary type has SP Hátrány-1')
  expect(read(k100, 'damage-types').text).toContain('The secondary type has TÉ -10')
  expect(read(k20, 'healing').facts.at(-1)).toEqual({ label: 'Asleep', value: 'ÉP a day: 4 · FP an hour: 4' })
  expect(read(k100, 'healing').facts.at(-1)).toEqual({ label: 'Asleep', value: 'ÉP a day: 1 · FP an hour: 2' })
  expect(bookAddress(k20, read(k20, 'volley'))).toMatch(/szilankrpg\/blob\/\w+\/md\/077_teruletloves\.md$/)
  expect(['volley', 'formation', 'outstanding'].map((id) => read(k100, id))).toEqual([undefined, undefined, undefined])
})
