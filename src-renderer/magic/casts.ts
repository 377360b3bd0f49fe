// A cast outside a fight's turn, as one action.
import type { CastOrder, CastContext, Participant } from '@shared/game/magic/cast-plan'
import type { TypedFaces } from '@shared/game/table/dice'
import { castContextOf } from '@shared/live-table/commands/cast'
import { windowCommandContext, ifKm, runCommand } from '../app/run-command'
import { view } from '../device/view'
import { isInLoadedFight } from '../fight/is-fighting'
import { useCharacters } from '../roster/characters'
import { useParty } from '../table/party'

export function sceneOf(casterId: string): CastContext | undefined {
  if (!useCharacters().getUndeleted(casterId)) return undefined
  const { caster, find } = castContextOf(windowCommandContext(), casterId, useParty().seating.camps)
  /** A phone has no other JK's sheet. A friend does not resist, so the plan reads none. */
  function seen(id: string): Participant | undefined {
    const jk = view.value.shared?.party.find((each) => each.id === id)
    return jk && { ...caster, id, name: jk.name }
  }
  return { caster, find: (id) => find(id) ?? seen(id), isFighting: isInLoadedFight(casterId) }
}

/** Returns the id of its entry in the log. */
export const castSpell = (casterId: string, order: CastOrder, typed?: TypedFaces, secret?: boolean): string =>
  runCommand(casterId, { kind: 'cast', order, typed, ...ifKm({ camps: useParty().seating.camps, secret }) }).rollId
