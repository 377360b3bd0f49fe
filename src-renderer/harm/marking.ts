// Marks a fall, a burn or a bruise whose dice are known. A Szilánk can have the last of them thrown again.
import { isOriginal } from '@shared/game/fight/schema'
import { diceFrom, type DiceSource } from '@shared/game/fight/state/dice'
import { hazardInFight } from '@shared/game/fight/turns/hazards'
import { afterHazard, type Hazard, type Victim } from '@shared/game/health/hazards'
import { rollDiceWith, type TypedFaces } from '@shared/game/table/dice'
import type { Rolled } from '@shared/game/table/die'
import { useFight } from '../fight/fight'
import { useCharacters } from '../roster/characters'
import { useRerolls } from '../szilank/rerolls'
import { useLog } from '../table/dice/log'
import { rollDie } from '../table/dice/roll'

type Struck = Pick<Victim, 'id' | 'sfe' | 'rides'>

function markRepeatably(by: string | undefined, thrown: Rolled[], mark: (throws: DiceSource) => unknown): void {
  const last = thrown.at(-1)
  if (!by || !last) return void mark({ faces: thrown })
  const dice = [{ role: last.role, faces: last.faces, advantage: last.advantage, terms: [] }]
  const roll = (typed?: TypedFaces): unknown =>
    mark({ faces: [...thrown.slice(0, -1), ...rollDiceWith(rollDie, dice, typed).dice], roll: rollDie })
  useRerolls().make({ by, dice, roll }, () => mark({ faces: thrown }))
}

export function harmOnSheet(
  characterId: string,
  struck: Struck,
  hazard: Hazard,
  faces: Rolled[],
  secret = false,
): void {
  const characters = useCharacters()
  markRepeatably(characterId, faces, (throws) => {
    const before = characters.getUndeleted(characterId)
    if (!before) return
    const dice: Rolled[] = []
    const victim = { ...struck, sheet: characters.sheetOf(before) }
    const { character, harm, thrownOff, faints } = afterHazard(victim, hazard, diceFrom(throws, dice))
    const about = { kind: 'harm', cause: hazard.cause, harm, thrownOff: thrownOff || undefined, faints } as const
    const edits = characters.editFor(characterId, (own) => Object.assign(own, character))
    useLog().record({ who: [character.name], by: [characterId], about, dice, ...(secret && { secret }) }, ...edits)
  })
}

/** As with a blow, only the last thing that happened in the fight can be rerolled. */
export async function harmInFight(struck: Struck[], hazard: Hazard, faces: Rolled[], name: string): Promise<void> {
  const fight = useFight()
  const fightId = fight.encounter?.id
  const last = fight.encounter?.fighters.find(({ id }) => id === faces.at(-1)?.by)
  let stored: Promise<void> | undefined
  markRepeatably(last && isOriginal(last) ? last.character : undefined, faces, (throws) => {
    if (fight.encounter?.id !== fightId) fight.open(fightId)
    const done = fight.encounter && hazardInFight(fight.context, fight.encounter, struck, hazard, throws)
    if (done && !done.asks) stored = fight.commit(done, name)
  })
  await stored
}
