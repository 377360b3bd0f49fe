// The printed page uses these too, so they read no store.
import type { CharacterContext } from '@shared/game/character/knowledge'
import { changesOf, effectLabel, isUnknownStatus, statusOf } from '@shared/game/effects/effects'
import type { Effect } from '@shared/game/effects/schema'
import { isSecret } from '@shared/game/players-view'
import type { Rulebook } from '@shared/game/rulebook'
import { describeChanges, describeEnd, describeHeldFp } from '@shared/wording/effects'
import { language, t } from '../locales/index'
import { doseLines } from '../poison/labels'
import { joined } from '../ui/joined'

/** What is left of a dose is the time until it acts. */
export function endLabel(effect: Effect): string {
  const left = describeEnd(effect, language.value)
  return effect.dose && left ? t('effects.untilOnset', { left }) : left
}

/** "Szellemi (1) Kialvatlanság" */
export const effectTitle = (rules: Rulebook, effect: Effect): string =>
  joined([effectLabel(effect), statusOf(rules, effect)?.gradeNames?.[(effect.grade ?? 1) - 1]], ' ')

/** What it does to this character, a line for each thing. */
export function effectLines(owner: CharacterContext, effect: Effect): string[] {
  if (isUnknownStatus(owner.rules, effect)) return [t('effects.unknown')]
  if (effect.dose) return doseLines(owner.rules, effect.dose)
  const lines = describeChanges(owner.rules, changesOf(owner, effect), language.value)
  return effect.heldFp && effect.kind !== 'status' ? [...lines, describeHeldFp(effect.heldFp, language.value)] : lines
}

/** A tag as plain text. */
export const tagText = (effect: Effect): string =>
  joined([effectLabel(effect), endLabel(effect), isSecret(effect) && t('effects.secret').toLowerCase()], ' · ')
