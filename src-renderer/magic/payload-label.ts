// What the app marks when a spell works, in words.
import { effectLabel } from '@shared/game/effects/effects'
import type { Effect } from '@shared/game/effects/schema'
import { DAMAGE_DIE } from '@shared/game/health/damage'
import type { Aim } from '@shared/game/magic/aim'
import { spAtTarget } from '@shared/game/magic/cast-results'
import type { KnownSpell } from '@shared/game/magic/known-spells'
import type { SpellHealing } from '@shared/game/magic/spell-payload'
import type { Rulebook } from '@shared/game/rulebook'
import { SCALES } from '@shared/game/scales'
import { describeChanges, describeEnd } from '@shared/wording/effects'
import { language, signed, t } from '../locales/index'
import { joined } from '../ui/joined'

function healingLabel({ ep, fp, columns }: SpellHealing): string {
  if (columns !== undefined) return columns > 0 ? t('magic.closesAndRests', { columns }) : t('magic.closes')
  const boxes = joined([
    Boolean(ep) && `${ep} ÉP`,
    Boolean(fp) && (fp === SCALES.wounds.max ? t('magic.allFp') : `${fp} FP`),
  ])
  return t('magic.heals', { boxes: boxes || '0 ÉP' })
}

function lastingLabel(rules: Rulebook, effect: Effect): string {
  const does = describeChanges(rules, effect.changes ?? [], language.value)
  const end = describeEnd(effect, language.value) || t('magic.untilRemoved')
  return `${effectLabel(effect)} (${joined([...does, end], '; ')})`
}

export function payloadLabel(rules: Rulebook, { payload }: Pick<KnownSpell, 'payload'>, aim?: Aim): string {
  const { damage, healing, drains, revives, effects = [], onCaster = [], mostTargets } = payload
  const sp = damage && spAtTarget(damage, aim)
  const own = [...(mostTargets === 0 ? effects : []), ...onCaster].map((effect) => lastingLabel(rules, effect))
  return joined(
    [
      damage && joined([`k${DAMAGE_DIE}${sp ? signed(sp) : ''} SP`, damage.fire && t('magic.fire').toLowerCase()]),
      healing && healingLabel(healing),
      drains && t('magic.drains'),
      revives && t('magic.revives'),
      ...(mostTargets > 0 ? effects.map((effect) => lastingLabel(rules, effect)) : []),
      own.length > 0 && t('magic.onCaster', { effects: joined(own) }),
    ],
    ' · ',
  )
}
