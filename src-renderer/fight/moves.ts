// The KM's moves that take several of the engine's steps as one action.
import type { Character } from '@shared/game/character/schema'
import { withForPlayers } from '@shared/game/fight/for-players'
import type { FightContext } from '@shared/game/fight/state/fight-state'
import { dangersAtEnd, endFight, type DangerAtEnd } from '@shared/game/fight/turns/ending'
import { rollInitiative } from '@shared/game/fight/turns/initiative'
import { encounterToReplay } from '@shared/game/fight/turns/replay'
import { joinEncounter } from '@shared/game/fight/turns/roster'
import { beginTurns, nextRound } from '@shared/game/fight/turns/rounds'
import type { Encounter, FighterId, FighterState } from '@shared/game/fight/schema'
import { syncedWithSheets } from '@shared/game/fight/state/sheets'
import { showDialog } from '../app/dialogs'
import { newId } from '../app/ids'
import { t } from '../locales/index'
import { displayName } from '../roster/display-name'
import { sceneEdits } from '../scenes/editing'
import { useScenes } from '../scenes/scenes'
import { rollDie } from '../table/dice/roll'
import { useEncounters } from './encounters'
import { useFight } from './fight'
import { groupName } from './group-name'

interface Joiner {
  character: Character
  side: number
  count: number
  isHidden?: boolean
}

/** An NJK who is already there brings a copy. */
function withJoiner(context: FightContext, now: Encounter, { character, side, count, isHidden }: Joiner): Encounter {
  const isThere = now.fighters.some((fighter) => fighter.character === character.id && fighter.out !== 'left')
  const copies = character.kind === 'njk' && (count > 1 || isThere) ? count : undefined
  const joined = syncedWithSheets(context, joinEncounter(context, now, character, side, copies))
  const isNew = ({ id }: FighterState): boolean => !now.fighters.some((was) => was.id === id && was.out !== 'left')
  const ids = joined.fighters.filter((fighter) => fighter.out !== 'left' && isNew(fighter)).map(({ id }) => id)
  return isHidden ? withForPlayers(joined, ids, { hidden: true }) : joined
}

export function bringIn(joiners: Joiner[]): void {
  const { act, context, isRunning } = useFight()
  const name = t('fight.joins', { name: groupName(joiners.map(({ character }) => displayName(character))) })
  act((now) => {
    const joined = joiners.reduce((each, joiner) => withJoiner(context, each, joiner), now)
    return isRunning ? rollInitiative(context, joined, rollDie) : joined
  }, name)
}

export function openRound(): void {
  const { act, context, encounter } = useFight()
  const name = t('fight.roundN', { round: (encounter?.round ?? 0) + 1 })
  act((now) => rollInitiative(context, nextRound(context, now, rollDie), rollDie), name)
}

/** Rolls for whoever has no initiative, and begins the turns unless they have begun. */
export function completeOrder(): void {
  const { act, context, view } = useFight()
  act((now) => beginTurns(context, rollInitiative(context, now, rollDie, view?.unrolled)), t('fight.initiative'))
}

export function finishAverting(averted: DangerAtEnd[]): void {
  const { act, context } = useFight()
  act((now) => endFight(context, now, averted), t('fight.end'))
}

/** E10: the KM is asked first if anyone bleeds, burns or is dying. */
export function finish(): void {
  const { context, encounter } = useFight()
  if (encounter && dangersAtEnd(context, encounter).length > 0)
    void showDialog(import('./round/EndFightDialog.vue'), {})
  else finishAverting([])
}

/** Copies the open encounter as it began, and opens the copy, which is in the same scenes. */
export async function playAgain(): Promise<void> {
  const { context, encounter, add } = useFight()
  if (!encounter) return
  const scenes = useScenes()
  await scenes.whenRead()
  const sceneIds = scenes.all.flatMap(({ id, encounters }) => (encounters.includes(encounter.id) ? [id] : []))
  await scenes.load(sceneIds)
  const { name } = encounter
  const isTaken = (wanted: string): boolean => useEncounters().listed.some((other) => other.name === wanted)
  let [free, number] = [t('selection.replayed', { name }), 1]
  while (isTaken(free)) free = t('selection.replayedAgain', { name, number: (number += 1) })
  const copy = encounterToReplay(context, encounter, newId(), free)
  const listings = sceneIds.flatMap((id) => sceneEdits(id, ({ encounters }) => encounters.push(copy.id)))
  add(copy, t('selection.playAgain'), ...listings)
}

export const openFighter = (id: FighterId): Promise<void> => showDialog(import('./fighters/FighterDialog.vue'), { id })
