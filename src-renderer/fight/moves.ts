// The KM's moves that take several of the engine's steps as one action.
import type { Character } from '@shared/game/character/schema'
import type { Arena } from '@shared/game/fight/field'
import { endFight } from '@shared/game/fight/ending'
import { rollInitiative } from '@shared/game/fight/initiative'
import { join } from '@shared/game/fight/roster'
import { beginTurns, nextRound } from '@shared/game/fight/rounds'
import type { Encounter, FighterId } from '@shared/game/fight/schema'
import { withSheets } from '@shared/game/fight/sheets'
import { showDialog } from '../app/dialogs'
import { t } from '../locales/index'
import { displayName } from '../roster/display-name'
import { rollDie } from '../table/dice/roll'
import { useFight } from './fight'

export interface Joiner {
  character: Character
  side: number
  count: number
}

/** An NJK who is already there brings a copy. */
function withJoiner(arena: Arena, now: Encounter, { character, side, count }: Joiner): Encounter {
  const isThere = now.fighters.some((fighter) => fighter.character === character.id && fighter.out !== 'left')
  const copies = character.kind === 'njk' && (count > 1 || isThere) ? count : undefined
  return withSheets(arena, join(arena, now, character, side, copies))
}

export function bringIn(joiners: Joiner[]): void {
  const { act, arena, isRunning } = useFight()
  const name = t('fight.joins', { name: joiners.map(({ character }) => displayName(character)).join(', ') })
  act((now) => {
    const joined = joiners.reduce((each, joiner) => withJoiner(arena, each, joiner), now)
    return isRunning ? rollInitiative(arena, joined, rollDie) : joined
  }, name)
}

export function openRound(): void {
  const { act, arena, encounter } = useFight()
  const name = t('fight.roundN', { round: (encounter?.round ?? 0) + 1 })
  act((now) => rollInitiative(arena, nextRound(arena, now, rollDie), rollDie), name)
}

/** Rolls for whoever has no initiative, and begins the turns unless they have begun. */
export function completeOrder(): void {
  const { act, arena, view } = useFight()
  act((now) => beginTurns(arena, rollInitiative(arena, now, rollDie, view?.unrolled)), t('fight.initiative'))
}

export function finish(): void {
  const { act, arena } = useFight()
  act((now) => endFight(arena, now), t('fight.end'))
}

export const openFighter = (id: FighterId): Promise<void> => showDialog(import('./fighters/FighterDialog.vue'), { id })
