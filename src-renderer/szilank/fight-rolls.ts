// A fight's step as a roll that a Szilánk can have made again.
import { loggedRole } from '@shared/game/fight/logging'
import { isOriginal, type Encounter, type FighterId } from '@shared/game/fight/schema'
import type { FightContext } from '@shared/game/fight/state/fight-state'
import { rollDiceWith, type TypedFaces } from '@shared/game/table/dice'
import type { Die, DieRole } from '@shared/game/table/die'
import { useFight } from '../fight/fight'
import type { ResolvedStep } from '../fight/steps'
import { rollDie } from '../table/dice/roll'
import { useRerolls } from './rerolls'

const DECIDING: DieRole[] = ['attack', 'manover', 'dying']

const forTray = ({ role, faces, advantage }: Die): Die => ({ role: loggedRole(role), faces, advantage, terms: [] })

/** Where a step is taken. */
interface Stage {
  context: FightContext
  encounter?: Encounter
  commit(settled: ResolvedStep): unknown
}

/** The fight that is open now, even if another has been opened by the time of the reroll. */
function openFight(): () => Stage {
  const fight = useFight()
  const id = fight.encounter?.id
  return () => {
    if (fight.encounter?.id !== id) fight.open(id)
    return fight
  }
}

/**
 * Commits the step. A reroll keeps the dice before the fighter's deciding one, and throws that and all after it anew.
 * Of a step in phases, the last one decided it.
 */
export function commitRoll(by: FighterId, settled: ResolvedStep, stage = openFight()): void {
  const { encounter: before, context } = stage()
  const { again } = settled
  const commit = (): unknown => stage().commit(settled)
  const fighter = before?.fighters.find(({ id }) => id === by)
  const thrown = settled.encounter.story.slice(before?.story.length).flatMap(({ dice = [] }) => dice)
  const index = thrown.findLastIndex((die) => die.by === by && DECIDING.includes(die.role))
  const deciding = thrown[index]
  const mayBeRerolled = context.rules.edition.tables.szilank.rerolls && fighter && isOriginal(fighter)
  if (!mayBeRerolled || !before || !again || !deciding) return void commit()

  const kept = thrown.slice(0, index)
  // The best face shows which damage die the table may have to throw.
  const atBest = again(context, before, { faces: [...kept, deciding.faces], roll: () => 1 })
  const damage = atBest.thrown.slice(index).find(({ role }) => role === 'damage')
  const dice = [deciding, ...(damage ? [damage] : [])].map(forTray)

  const roll = ([first = [], second = []]: TypedFaces = []): void => {
    const fight = stage()
    const now = fight.encounter ?? before
    const faces = [...kept, ...rollDiceWith(rollDie, [deciding], [first]).dice]
    let step = again(fight.context, now, { faces })
    while (step.asks) {
      const isTyped = step.asks.role === 'damage' && !faces.slice(index).some(({ role }) => role === 'damage')
      faces.push(...rollDiceWith(rollDie, [step.asks], [isTyped ? second : []]).dice)
      step = again(fight.context, now, { faces })
    }
    void fight.commit({ ...settled, encounter: step.encounter })
  }
  useRerolls().make({ by: fighter.character, dice, roll }, commit)
}
