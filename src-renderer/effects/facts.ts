import { fullName } from '@shared/core/names'
import { editionOf } from '@shared/editions'
import type { Character } from '@shared/game/character/schema'
import type { Effect } from '@shared/game/effects/schema'
import { describeChanges } from '@shared/wording/effects'
import { language, t } from '../locales/index'
import type { Fact } from '../ui/facts'
import { joined } from '../ui/joined'
import { endLabel } from './labels'

/** An effect's line in the history, a merge and the name of an action. */
export function effectFact(character: Character, effect: Effect): Fact {
  const edition = editionOf(character)
  const { grade, changes = [], source, secret } = effect
  const value = joined([
    grade !== undefined && t('effects.gradeN', { grade }),
    ...describeChanges({ edition, skills: edition.catalog.skills }, changes, language.value),
    endLabel(effect),
    source,
    secret && t('effects.secret').toLowerCase(),
  ])
  return { label: fullName(effect), value: value || t('app.yes') }
}
