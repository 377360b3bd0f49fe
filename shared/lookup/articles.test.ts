import { describe, expect, it } from 'vitest'
import { matching } from '../core/names'
import { LANGUAGES } from '../core/text'
import { EDITIONS, editionNamed } from '../editions'
import { createRulebook, noHouseRules } from '../game/rulebook'
import { articleOf, articlesOf, bookAddress, keywordsOf } from './articles'

describe.each(EDITIONS)('$id', (edition) => {
  const rules = createRulebook(edition)

  it.each(LANGUAGES)('has one article with a text and a page for each thing, in %s', (language) => {
    const articles = articlesOf(rules, language)
    expect(new Set(articles.map(({ kind, id }) => `${kind} ${id}`)).size).toBe(articles.length)
    expect(articles.filter(({ kind, text, page }) => !page || (!text && kind !== 'hatter'))).toEqual([])
  })

  it('explains the abbreviations', () => {
    const names = articlesOf(rules, 'hu').map(({ name }) => name)
    const expected = 'KÉ TÉ VÉ CÉ ÉP FP SP SFÉ MGT HM CM KP Osztó Harckeret Átütés Erő'.split(' ')
    expect(names).toEqual(expect.arrayContaining(expected))
  })

  it('explains the words of the play view', () => {
    const names = articlesOf(rules, 'hu').flatMap(({ name, aliases }) => [name, ...aliases])
    const words = [
      'Kegy',
      'Kisszféra',
      'Varázskeret',
      'Mágia Akarata',
      'Metamágia',
      'Lefedettség',
      'S1',
      'S4',
      'Szilánk pont',
    ]
    expect(names).toEqual(expect.arrayContaining(words))
    expect(names.includes('Rekesz')).toBe(edition.id === 'k20')
  })

  it.each([
    ['hu', 'két fegyver', 'Kétkezes harc'],
    ['hu', 'hosszú kar', 'Kard, hosszú'],
    ['en', 'armour piercing', 'Átütés'],
  ] as const)('puts first, in %s, for "%s": %s', (language, query, name) => {
    const findable = articlesOf(rules, language).map((article) => ({
      label: article.name,
      keywords: keywordsOf(article),
    }))
    expect(matching(findable, query)[0]?.label).toBe(name)
  })

  it("gives Elemi mágia's tables", () => {
    const { facts } = articleOf(rules, 'hu', { kind: 'skill', id: rules.skills.find('Elemi mágia')!.id })!
    expect(facts.map(({ value }) => value).join()).toContain('Fejedelem E 18, K 19')
  })

  it('says what each fok of a fortély does, unless its page is blank', () => {
    const silent = rules.fortelyok.all.filter(({ foks }) => foks.length > 1 && foks.some(({ effect }) => !effect))
    expect(silent.map(({ id }) => id)).toEqual(edition.id === 'k100' ? ['elo-fegyver'] : [])
  })

  it('finds an article by what it does', () => {
    const findable = articlesOf(rules, 'hu').map((article) => ({ label: article.name, keywords: keywordsOf(article) }))
    expect(matching(findable, 'sotet').map(({ label }) => label)).toContain('Infralátás')
  })

  it('explains a house rule, which has no page', () => {
    const skill = { id: 'custom-sakk', name: 'Sakk', category: 'szekunder', description: 'Táblás játék' }
    const house = createRulebook(edition, { ...noHouseRules(edition), skills: [skill] })
    const article = articleOf(house, 'en', { kind: 'skill', id: skill.id })!
    expect([article.text, bookAddress(house, article)]).toEqual(['Táblás játék', undefined])
  })
})

it("lists each fok's numbers, and points into the pinned book", () => {
  const rules = createRulebook(editionNamed('k100'))
  const article = articleOf(rules, 'hu', { kind: 'fortely', id: 'harckeret-noveles' })!
  const effects = article.facts.map(({ value }) => value.split('\n')[0])
  expect(effects).toEqual(['Harckeret +2', 'Harckeret +4', 'Harckeret +6'])
  expect(bookAddress(rules, article)).toBe(
    'https://github.com/kaktusztea/km100/blob/6b430797/md/fortelyok.harci/harckeret_noveles.md',
  )
})
