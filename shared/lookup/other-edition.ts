// A player asks for a rule that the campaign's edition lacks.
import { memoize } from '../core/memoize'
import type { Language } from '../core/text'
import type { Edition } from '../game/edition'
import { createRulebook } from '../game/rulebook'
import { articlesOf, findEntries, keywordsOf, type RuleArticle } from './articles'

const bookOf = memoize((edition: Edition) => createRulebook(edition))

/** The best match in the first of these editions that has any. */
export function findInEditions(
  editions: Edition[],
  language: Language,
  query: string,
): { edition: Edition; article: RuleArticle } | undefined {
  for (const edition of editions) {
    const entries = articlesOf(bookOf(edition), language).map((article) => ({
      article,
      label: article.name,
      keywords: keywordsOf(article),
    }))
    const [found] = findEntries(entries, query)
    if (found) return { edition, article: found.article }
  }
  return undefined
}
