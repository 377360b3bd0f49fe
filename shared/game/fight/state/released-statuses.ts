// Releases kept a fighter's statuses among its situations. They are effects now.
import type { Character } from '../../character/schema'
import type { Edition } from '../../edition'
import { boxesToFill } from '../../effects/giving'
import type { Effect } from '../../effects/schema'
import type { Rulebook } from '../../rulebook'
import { isOriginal, type ActiveEntry, type StoredEncounter, type StoredFighter } from '../schema'
import { isRunning } from './running'

function effectOf({ statuses }: Edition, round: number, { id, grade, until }: ActiveEntry): Effect[] {
  const status = statuses.get(id)
  if (!status) return []
  const effect: Effect = { uid: `status-${id}`, kind: 'status', id, name: status.name }
  if (status.grades) effect.grade = grade ?? status.grades.min
  if (until !== undefined) effect.rounds = Math.max(0, until - Math.max(1, round))
  return [effect]
}

/** A copy gets them. Those of a character, and all in a prepared encounter, are left pending. An ended fight stays. */
export function withStatusesAsEffects<Own extends StoredEncounter>(edition: Edition, encounter: Own): Own {
  if (encounter.phase === 'ended') return encounter
  const fighters = encounter.fighters.map((fighter): StoredFighter => {
    const effects = fighter.conditions.flatMap((choice) => effectOf(edition, encounter.round, choice))
    if (effects.length === 0) return fighter
    const list = isRunning(encounter) && !isOriginal(fighter) ? 'effects' : 'pendingEffects'
    const conditions = fighter.conditions.filter(({ id }) => !edition.statuses.get(id))
    return { ...fighter, conditions, [list]: [...(fighter[list] ?? []), ...effects] }
  })
  return fighters.every((fighter, index) => fighter === encounter.fighters[index])
    ? encounter
    : { ...encounter, fighters }
}

/** Their FP were marked when they were given. */
function withMoved(rules: Rulebook, character: Character, moved: Effect[]): Character {
  const effects = moved
    .filter(({ uid }) => !character.effects.some((held) => held.uid === uid))
    .map((effect) => {
      const heldFp = boxesToFill({ rules, character }, effect) - character.wounds.ep
      return heldFp > 0 ? { ...effect, heldFp } : effect
    })
  return { ...character, effects: [...character.effects, ...effects] }
}

/** The encounter without them, and the characters of a running fight onto whom they have moved. */
export function moveStatuses<Own extends StoredEncounter>(
  rules: Rulebook,
  released: Own,
  characterOf: (id: string) => Character | undefined,
): { encounter: Own; characters: Character[] } {
  const encounter = withStatusesAsEffects(rules.edition, released)
  const characters: Character[] = []
  if (encounter === released || !isRunning(encounter)) return { encounter, characters }
  const fighters = encounter.fighters.map((fighter) => {
    const { pendingEffects, ...rest } = fighter
    const character = pendingEffects && isOriginal(fighter) && characterOf(fighter.character)
    if (!character) return fighter
    characters.push(withMoved(rules, character, pendingEffects))
    return rest
  })
  return { encounter: { ...encounter, fighters }, characters }
}
