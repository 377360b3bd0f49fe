import { bonusAt } from '@shared/game/checks/extensions'
import type { HouseLink } from '@shared/game/house-rules'
import { samePair } from '@shared/game/rulebook'
import { useRules } from '../app/rules'

export type Pair = Pick<HouseLink, 'skill' | 'fortely'>

function override({ skill, fortely }: Pair, link?: Pick<HouseLink, 'kind' | 'bonusPerFok'>): void {
  useRules().editHouseRules((draft) => {
    draft.links = draft.links.filter((other) => !samePair(other, { skill, fortely }))
    if (link) draft.links.push({ skill, fortely, ...link })
  })
}

export const resetLink = (pair: Pair): void => override(pair)

/** A link that is set back to what the book says is no house rule. */
export function setLink(pair: Pair, kind: HouseLink['kind'], bonusPerFok?: number): void {
  const book = useRules().bookLinks.find((other) => samePair(other, pair))
  const isAsInBook = book
    ? book.kind === kind && (bonusPerFok === undefined || bonusPerFok === bonusAt(book, 1))
    : kind === 'none'
  override(pair, isAsInBook ? undefined : { kind, bonusPerFok })
}
