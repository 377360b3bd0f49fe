// What the KM does to the selected fighters, each as one action.
import { failureOf } from '@shared/core/refusal'
import { MOUNTED } from '@shared/game/fight/catalog/condition-ids'
import type { Encounter, FighterId } from '@shared/game/fight/schema'
import type { FightContext } from '@shared/game/fight/state/fight-state'
import { removeCondition } from '@shared/game/fight/turns/conditions'
import { armFighter, canBeHurt, changeEach, harmFighters, healFighters } from '@shared/game/fight/turns/bulk-changes'
import type { Harm } from '@shared/game/health/damage'
import type { Arms } from '@shared/game/table/arms'
import { describeFailure } from '@shared/wording/refusals'
import { notify } from '../../app/notices'
import { amountLabel } from '../../harm/amount'
import { language, t } from '../../locales/index'
import { rollDie } from '../../table/dice/roll'
import { useFight } from '../fight'
import { groupName } from '../group-name'
import { useSelection } from './selection'

const namesOf = (ids: FighterId[]): string[] => ids.flatMap((id) => useFight().rowOf(id)?.name ?? [])

/** `step` gives nothing for one who has no such weapon. Those to whom it cannot be done are named, with the reason. */
export function changeSelected(
  label: string,
  step: (context: FightContext, now: Encounter, id: FighterId) => Encounter | undefined,
): void {
  const fight = useFight()
  const { ids } = useSelection()
  fight.act(
    (now) => {
      const { encounter, skipped } = changeEach(now, ids, (each, id) => step(fight.context, each, id))
      const names = namesOf(skipped.map(({ id }) => id)).join(', ')
      const reasons = new Set(
        skipped.flatMap(({ refusal }) => (refusal ? [describeFailure(failureOf(refusal), language.value)] : [])),
      )
      if (reasons.size > 0)
        notify({ text: [t('selection.unchanged', { names }), ...reasons].join(' '), isWarning: true })
      else if (names) notify({ text: t('selection.unarmed', { names }) })
      return encounter
    },
    `${groupName(namesOf(ids))}: ${label}`,
  )
}

export const armSelected = (arms: Arms): void =>
  changeSelected(t(`selection.${arms}`), (...step) => armFighter(...step, arms))

export const dismountSelected = (): void =>
  changeSelected(t('selection.dismount'), (context, now, id) =>
    MOUNTED.reduce((each, mount) => removeCondition(context, each, id, mount), now),
  )

function changeWounds(
  label: 'harm.damaged' | 'harm.healed',
  amount: Partial<Harm>,
  step: (context: FightContext, now: Encounter, ids: FighterId[]) => Encounter,
): void {
  const fight = useFight()
  const { encounter } = fight
  const selection = useSelection()
  const ids = selection.rows.filter(({ state }) => encounter && canBeHurt(encounter, state)).map(({ id }) => id)
  const names = namesOf(selection.ids.filter((id) => !ids.includes(id))).join(', ')
  fight.act(
    (now) => step(fight.context, now, ids),
    t(label, { names: groupName(namesOf(ids)), amount: amountLabel(amount) }),
  )
  if (names) notify({ text: t('selection.hurtOnSheet', { names }), isWarning: true })
}

export const harmSelected = (harm: Partial<Harm>): void =>
  changeWounds('harm.damaged', harm, (context, now, ids) => {
    const done = harmFighters(context, now, ids, harm, { roll: rollDie })
    return done.asks ? now : done.encounter
  })

export const healSelected = (healing: Partial<Harm>): void =>
  changeWounds('harm.healed', healing, (...step) => healFighters(...step, healing))
