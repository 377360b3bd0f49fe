import type { RuleArticle } from '@shared/lookup/articles'
import { ask } from '../app/bridge'

export const openBookPage = ({ kind, id }: RuleArticle): Promise<void> => ask('book.open', { kind, id })
