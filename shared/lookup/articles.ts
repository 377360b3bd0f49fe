// Everything that a rulebook can explain. A new kind of article is one more line of SOURCES.
import { entriesOf } from '../core/keys'
import { memoize } from '../core/memoize'
import { matching, type Findable } from '../core/names'
import { say, type Phrase } from '../core/phrase'
import type { Language } from '../core/text'
import type { Status } from '../game/effects/status'
import type { Rulebook } from '../game/rulebook'
import type { FightEntry, Manover } from '../game/fight/catalog/entry'
import type { Article, ArticleFact, Described } from './article'
import { coreRuleEntries, coreRuleFacts } from './core-rules'
import {
  fortelyFacts,
  meleeFacts,
  raceFacts,
  rangedFacts,
  skillFacts,
  spellFacts,
  traditionFacts,
  type FactsOf,
} from './facts'
import { attributeEntries, termEntries } from './glossary'
import { statusFacts } from './status-facts'

type Source = (rules: Rulebook, language: Language) => Omit<Article, 'kind'>[]

function source<Entry extends Described>(
  caption: Phrase,
  entries: (rules: Rulebook) => Entry[],
  factsOf?: FactsOf<Entry>,
): Source {
  return (rules, language) =>
    entries(rules).map((entry) => ({
      id: entry.id,
      name: entry.name,
      aliases: entry.aliases ?? [],
      caption: say(caption, language),
      text: entry.description?.[language] ?? '',
      facts: (factsOf?.(entry, rules, language) ?? []).filter((fact): fact is ArticleFact =>
        Boolean(fact && fact.value),
      ),
      page: entry.page,
    }))
}

const fightEntries = (kind: FightEntry['kind']) => (rules: Rulebook) =>
  [...rules.edition.fights.tactics.all, ...rules.edition.fights.conditions.all]
    .filter((entry) => entry.kind === kind)
    .map(asDescribed)

const asDescribed = <Entry extends FightEntry | Manover | Status>({
  description: [hu, en],
  ...entry
}: Entry): Omit<Entry, 'description'> & Pick<Described, 'description'> => ({
  ...entry,
  description: { hu, en },
})

const SOURCES = {
  rule: source(['Szabály', 'Rule'], coreRuleEntries, coreRuleFacts),
  term: source(['Fogalom', 'Term'], termEntries),
  attribute: source(['Tulajdonság', 'Attribute'], attributeEntries),
  skill: source(['Képzettség', 'Skill'], (rules) => rules.skills.all, skillFacts),
  fortely: source(['Fortély', 'Fortély'], (rules) => rules.fortelyok.all, fortelyFacts),
  melee: source(['Közelharci fegyver', 'Melee weapon'], (rules) => rules.melee.all, meleeFacts),
  ranged: source(['Távolsági fegyver', 'Ranged weapon'], (rules) => rules.ranged.all, rangedFacts),
  spell: source(['Varázslat', 'Spell'], (rules) => rules.edition.catalog.spells.all, spellFacts),
  tradition: source(['Tradíció', 'Tradíció'], (rules) => rules.traditions.all, traditionFacts),
  race: source(['Faj', 'Race'], (rules) => rules.races.all, raceFacts),
  hatter: source(['Háttér', 'Háttér'], (rules) => rules.hatterek.all),
  tactic: source(['Harci taktika', 'Tactic'], fightEntries('tactic')),
  situation: source(['Harci helyzet', 'Combat situation'], fightEntries('situation')),
  status: source(['Státusz', 'Status'], (rules) => rules.edition.statuses.all.map(asDescribed), statusFacts),
  manover: source(['Manőver', 'Manőver'], (rules) => rules.edition.fights.manovers.all.map(asDescribed)),
}

export type ArticleKind = keyof typeof SOURCES
export type RuleArticle = Article<ArticleKind>

const listed = (rules: Rulebook, language: Language): RuleArticle[] =>
  entriesOf(SOURCES).flatMap(([kind, articles]) => articles(rules, language).map((article) => ({ kind, ...article })))

const LISTS = {
  hu: memoize((rules: Rulebook) => listed(rules, 'hu')),
  en: memoize((rules: Rulebook) => listed(rules, 'en')),
}

export const articlesOf = (rules: Rulebook, language: Language): RuleArticle[] => LISTS[language](rules)

export const articleOf = (
  rules: Rulebook,
  language: Language,
  { kind, id }: { kind: string; id: string },
): RuleArticle | undefined => articlesOf(rules, language).find((article) => article.kind === kind && article.id === id)

/** The words besides its name that find an article: its other names, and what it does. */
export const keywordsOf = ({ aliases, text, facts }: Article): string =>
  [...aliases, text, ...facts.flatMap(({ fok, value }) => (fok ? [value] : []))].join(' ')

/** What the query finds. An article's other name, typed in full, comes before a mere mention of it. */
export const findEntries = <Entry extends Findable & { article?: Article }>(entries: Entry[], query: string): Entry[] =>
  matching(
    entries.map((entry) => ({ ...entry, sets: entry.sets ?? entry.article?.aliases })),
    query,
  )

/** The article's page at the commit that the edition follows. A house rule has none. */
export function bookAddress({ edition }: Rulebook, { page }: Article): string | undefined {
  if (page === '') return undefined
  const { repository, commit } = edition.book
  return `https://github.com/${repository}/blob/${commit}/md/${page.split('/').map(encodeURIComponent).join('/')}.md`
}
