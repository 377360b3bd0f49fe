import { shallowRef } from 'vue'
import type { ArticleKind } from '@shared/lookup/articles'

interface RuleReference {
  kind: ArticleKind
  id: string
  /** The fok that a character has, which the article marks. */
  fok?: number
}

/** The one open article: a page has hundreds of names, and a popover each would slow every edit. */
export const lookedUp = shallowRef<{ anchor: HTMLElement; rule: RuleReference }>()
