// What the players are told of a fight's events: a JK's doings, and of anyone else's only the outcome.
import type { FightEvent, FighterId } from '../../game/fight/schema'
import type { Harm } from '../../game/health/damage'
import type { SpellResult } from '../../game/magic/schema'
import type { SeenEvent, SeenHarm, SeenName, SeenSpellResult } from '../view-types'

/** Nothing for a hidden fighter. */
export type NameOf = (id?: FighterId) => SeenName | undefined

const isJk = (name?: SeenName): boolean => name?.characterId !== undefined

function seenHarm(harm: Harm | undefined, victim?: SeenName): SeenHarm {
  if (!harm) return {}
  const { ep, fp, veLoss } = harm
  return { isWounded: ep + fp > 0, ...(isJk(victim) && { harm: { ep, fp, veLoss } }) }
}

export const seenResult = ({ spared, harm, healed, revived }: SpellResult, whom?: SeenName): SeenSpellResult => ({
  whom,
  spared,
  revived,
  ...seenHarm(harm, whom),
  healed: isJk(whom) ? healed : undefined,
})

/** A wound is seen even when its cause is not. */
function wounding(harm: Harm | undefined, whom?: SeenName): SeenEvent[] {
  const seen = seenHarm(harm, whom)
  return whom && seen.isWounded ? [{ kind: 'harmed', whom, ...seen }] : []
}

export function seenEvents(event: FightEvent, nameOf: NameOf): SeenEvent[] {
  const { kind, success, dodged, harm } = event
  const [who, whom] = [nameOf(event.who), nameOf(event.whom)]
  const what = isJk(who) ? event.what : undefined
  switch (kind) {
    case 'blow':
    case 'shot':
    case 'tired':
    case 'manover':
      if (!who || !whom) return wounding(harm, whom)
      return [{ kind, who, whom, what, success, dodged, ...seenHarm(harm, whom) }]
    case 'cast': {
      const reached = (event.results ?? []).filter((result) => nameOf(result.whom))
      if (!who) return reached.flatMap((result) => wounding(result.harm, nameOf(result.whom)))
      return [{ kind, who, what, success, results: reached.map((result) => seenResult(result, nameOf(result.whom))) }]
    }
    case 'volley':
      return whom ? [{ kind, whom, success, ...seenHarm(harm, whom) }] : []
    case 'harmed':
      return wounding(harm, whom)
    case 'initiative': {
      const order = (event.order ?? []).flatMap((place) => {
        const name = nameOf(place.who)
        return name ? [{ who: name }] : []
      })
      return order.length > 0 ? [{ kind, order }] : []
    }
    case 'joined':
    case 'left':
    case 'fell':
    case 'returned':
    case 'unhorsed':
    case 'died':
    case 'formed':
    case 'disbanded':
      return who ? [{ kind, who }] : []
    case 'healed':
    case 'victory':
    case 'rested':
    case 'dying':
    case 'survived':
      return isJk(who) ? [{ kind, who, amount: event.amount }] : []
    case 'ended':
      return [{ kind }]
    // These name an effect, which may be secret, or what it or the KM did to the figures.
    case 'gained':
    case 'lost':
    case 'recovered':
    case 'passed':
    case 'overruled':
      return []
  }
}
