import { effectLabel } from '@shared/game/effects/effects'
import type { Change } from '@shared/game/effects/vocabulary'
import { brewingOf } from '@shared/game/poison/brewing'
import { HELPLESS, doesSomething } from '@shared/game/poison/dose'
import type { Dose, Poison, PoisonOutcome, Span } from '@shared/game/poison/schema'
import type { Rulebook } from '@shared/game/rulebook'
import { describeChanges } from '@shared/wording/effects'
import { language, t } from '../locales/index'
import { joined } from '../ui/joined'

const poisonSpanLabel = ({ amount, unit }: Span): string =>
  `${amount} ${t(amount === 1 ? `poison.${unit}One` : `poison.${unit}`)}`

export const onsetLabel = (onset: Span): string =>
  onset.amount === 0 ? t('poison.atOnce') : t('poison.actsIn', { span: poisonSpanLabel(onset) })

export function levelLabel(poison: Poison): string {
  const { level } = brewingOf(poison)
  return level > 0 ? t('poison.level', { level }) : t('poison.anyLevel')
}

export const complexityLabel = (poison: Poison): string =>
  t('poison.complexity', { complexity: brewingOf(poison).complexity })

export const isHelpless = (changes: Change[]): boolean =>
  changes.some(({ target, ban }) => target === 'fighting' && ban)

/** They follow a colon, so they have none of their own. */
function changeLabels(rules: Rulebook, changes: Change[]): string[] {
  const helpless = changes.filter(({ target, ban }) => ban && HELPLESS.some((each) => each.target === target))
  const isWhole = helpless.length >= HELPLESS.length
  const rest = changes.filter((change) => doesSomething(change) && !(isWhole && helpless.includes(change)))
  const lines = describeChanges(rules, rest, language.value).map((line) => line.replace(/: (.*)/, ' ($1)'))
  return isWhole ? [t('poison.helpless'), ...lines] : lines
}

const lastingLabel = ({ amount, unit }: Span): string =>
  t('poison.lasting', { amount, unit: t(amount === 1 ? `poison.${unit}OneLong` : `poison.${unit}Long`) })

export function poisonOutcomeLabel(
  rules: Rulebook,
  { statuses, changes, ep, fp, fpLasts, kills }: PoisonOutcome,
  duration: Span,
): string {
  if (kills) return t('poison.kills')
  const lasts = duration.amount > 0
  const holdsFp = lasts && fpLasts && fp > 0
  const lasting = joined([
    ...statuses.map(effectLabel),
    ...changeLabels(rules, changes),
    holdsFp && t('poison.lastingFp', { fp }),
  ])
  const parts = [
    ep > 0 && `${ep} ÉP`,
    fp > 0 && !holdsFp && `${fp} FP`,
    lasts && lasting && `${lasting} ${lastingLabel(duration)}`,
  ]
  return joined(parts) || t('poison.nothing')
}

/** What a waiting dose's tag tells the KM. */
export const doseLines = (rules: Rulebook, dose: Dose): string[] => [
  t('poison.waits', { strength: dose.strength }),
  ...(['failed', 'passed'] as const).map(
    (side) => `${t(`poison.${side}`)}: ${poisonOutcomeLabel(rules, dose[side], dose.duration)}`,
  ),
]
