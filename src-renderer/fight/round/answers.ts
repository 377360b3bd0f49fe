// What the KM can answer to a question that a blow has raised, and what the fight then does.
import { addCondition } from '@shared/game/fight/turns/conditions'
import { DISARMED, TORMENT } from '@shared/game/fight/catalog/condition-ids'
import { claimVictory, throwOff } from '@shared/game/fight/turns/overrules'
import type { KmQuestion, FightEvent } from '@shared/game/fight/schema'
import { t } from '../../locales/index'
import { useFight } from '../fight'

interface KmAnswer {
  label: string
  take(): void
}

/** An answer that has been taken is not offered again. */
export function answersTo(ask: KmQuestion, { who, whom }: FightEvent): KmAnswer[] {
  const { act, context, rowOf, setDraft } = useFight()
  const [actor, foe] = [rowOf(who ?? whom), rowOf(whom)]
  if (!actor || !foe) return []
  const offer = (isOpen: boolean, label: string, take: () => void): KmAnswer[] => (isOpen ? [{ label, take }] : [])
  switch (ask) {
    case 'victory':
      return [{ label: t('fight.claimVictory'), take: () => act((now) => claimVictory(context, now, actor.id)) }]
    case 'mishap':
    case 'free-attacks':
      return offer(foe.isUp && actor.isUp, t('fight.strikesBack', { name: foe.name }), () =>
        setDraft({ outOfTurn: foe.id, target: actor.id }),
      )
    case 'riding':
      return offer(
        foe.affects.some(({ on }) => on.riding),
        t('fight.thrownOff'),
        () => act((now) => throwOff(context, now, foe.id)),
      )
    case 'tormented':
      return (['rage', 'fear'] as const).flatMap((feeling, index) =>
        offer(!foe.state.conditions.some(({ id }) => id === TORMENT), t(`fight.${feeling}`), () =>
          act((now) => addCondition(context, now, foe.id, { id: TORMENT, grade: index + 1 })),
        ),
      )
    case 'stuck':
      return offer(!actor.state.conditions.some(({ id }) => id === DISARMED), t('fight.letGo'), () =>
        act((now) => addCondition(context, now, actor.id, { id: DISARMED })),
      )
    case 'strangled':
      return context.rules.edition.fights.conditions.all
        .filter(({ other }) => other === 'mutual')
        .flatMap(({ id }) =>
          offer(foe.isUp && !actor.affects.some(({ on }) => on.grappling), t('fight.startGrapple'), () =>
            act((now) => addCondition(context, now, actor.id, { id, other: foe.id })),
          ),
        )
    default:
      return []
  }
}
