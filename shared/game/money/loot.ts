// What the fallen of a fight carry. A character's is on their sheet; a copy's is noted when the fight ends.
import { keysOf } from '../../core/keys'
import { isDeepEqual } from '../../core/patches'
import { gearOfAnyEdition, type Character } from '../character/schema'
import {
  isOriginal,
  type Encounter,
  type FighterId,
  type FighterState,
  type StoredEncounter,
  type StoredFighter,
} from '../fight/schema'
import { fighterName } from '../fight/fighter-names'
import { fightStateOf, formationSizeOf, isUp, type FightContext, type FightState } from '../fight/state/fight-state'
import { sheetOfFighter } from '../fight/state/fighter-sheet'
import { addMoney, noMoney } from './coins'
import { gearOf, withoutGear, type CarriedGear } from './gear'
import type { Treasure } from './schema'
import { hasTreasure, treasureLeft, treasureOf, type TreasureShare, type TreasureSource } from './treasure'

/** The heads that a formation has lost are its last members. */
function fallenOf(fight: FightState): FighterState[] {
  const ids = fight.combatants.flatMap((combatant) => {
    const { id, members } = combatant.state
    if (members) return members.slice(isUp(combatant) ? formationSizeOf(combatant) : 0)
    return isUp(combatant) ? [] : [id]
  })
  return fight.encounter.fighters.filter(({ id }) => ids.includes(id))
}

/** In the order of `gearIn`. */
const lootableGear = (character: Character): CarriedGear[] =>
  gearOf(character).filter((gear) => gear.kind !== 'item' || gear.entry.count > 0)

const carriedBy = (character: Character): Treasure =>
  treasureOf(addMoney(noMoney(), character.money), lootableGear(character))

/** Each fallen copy gets things of its own, so looting it leaves the NJK that it was copied from as they are. */
export function noteLootOfCopies(context: FightContext, fight: FightState): void {
  for (const fighter of fallenOf(fight)) {
    const character = sheetOfFighter(context, fighter)?.character
    const loot = character && carriedBy(character)
    if (!isOriginal(fighter) && hasTreasure(loot)) fighter.loot = loot
  }
}

/** What is still to be taken after a fight. A JK is offered only if dead. */
export function lootOf(context: FightContext, encounter: Encounter): TreasureSource[] {
  if (encounter.phase !== 'ended') return []
  const characterOf = (fighter: FighterState): Character | undefined => context.sheetOf(fighter.character)?.character
  const partySides = encounter.fighters.filter((each) => characterOf(each)?.kind === 'jk').map(({ side }) => side)
  const fallen = fallenOf(fightStateOf(context, encounter))
  return encounter.fighters.flatMap((fighter): TreasureSource[] => {
    const own = isOriginal(fighter) && fallen.includes(fighter) ? characterOf(fighter) : undefined
    const treasure = own && (own.kind === 'njk' || own.wounds.state === 'dead') ? carriedBy(own) : fighter.loot
    const isFriend = partySides.includes(fighter.side)
    return hasTreasure(treasure) ? [{ id: fighter.id, name: fighterName(fighter), treasure, isFriend }] : []
  })
}

function stripped(character: Character, { takesMoney, receivers }: TreasureShare): Character {
  const taken = lootableGear(character).filter((_, index) => receivers[index] !== undefined)
  const money = takesMoney ? { ...character.money, ...noMoney() } : character.money
  // From the last, so that the others keep their places.
  return taken.reduceRight((each: Character, place) => withoutGear(each, place), { ...character, money })
}

/** A fighter keeps what its character has lost, so that the fight can be played again as it began. */
function withGearKept<Own extends StoredFighter>(context: FightContext, fighter: Own, looted: Character[]): Own {
  const before = context.sheetOf(fighter.character)?.character
  const after = looted.find(({ id }) => id === fighter.character)
  if (!before || !after) return fighter
  const changed = keysOf(gearOfAnyEdition.shape).filter((key) => !isDeepEqual(before[key], after[key]))
  if (changed.length === 0) return fighter
  return { ...fighter, gear: { ...Object.fromEntries(changed.map((key) => [key, before[key]])), ...fighter.gear } }
}

/** The fighters of another encounter, such as a replay that is already prepared, whose copies have things of their own. */
export const withCopiesUnlooted = (
  context: FightContext,
  { fighters }: StoredEncounter,
  looted: Character[],
): StoredFighter[] =>
  fighters.map((fighter) => (isOriginal(fighter) ? fighter : withGearKept(context, fighter, looted)))

/** The encounter, and the fallen characters, without what was taken. */
export function afterLooting(
  context: FightContext,
  encounter: Encounter,
  takings: Map<FighterId, TreasureShare>,
): { encounter: Encounter; characters: Character[] } {
  const fighters = encounter.fighters.map((fighter) => {
    const taking = takings.get(fighter.id)
    if (!taking || !fighter.loot) return fighter
    const left = treasureLeft(fighter.loot, taking)
    return { ...fighter, loot: hasTreasure(left) ? left : undefined }
  })
  const characters = encounter.fighters.filter(isOriginal).flatMap(({ id, character }) => {
    const [taking, sheet] = [takings.get(id), context.sheetOf(character)]
    return taking && sheet ? [stripped(sheet.character, taking)] : []
  })
  const kept = fighters.map((fighter) => withGearKept(context, fighter, characters))
  return { encounter: { ...encounter, fighters: kept }, characters }
}
