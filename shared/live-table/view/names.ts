// Whom the players know of in a fight, and by what name.
import { splitNumber } from '../../core/numbering'
import { distinctNames } from '../../game/character/namesakes'
import type { Character } from '../../game/character/schema'
import { isHidden, placeOfAppearing } from '../../game/fight/for-players'
import { isOriginal, type FighterId, type StoredEncounter, type StoredFighter } from '../../game/fight/schema'
import { isInParty } from '../../game/players-view'
import type { CampaignData } from '../campaign-data'
import type { SeenName } from '../view-types'

type CharacterOf = (id: string) => Character | undefined
/** In the order in which they appeared. A hidden fighter is not in it. */
export type SeenNames = Map<FighterId, SeenName>

/** The second JK called Anna is "Anna (2)" in every part of the view. */
export function withNamesakesNumbered({ party, characterOf }: CampaignData): CharacterOf {
  const names = distinctNames(party)
  return (id) => {
    const character = characterOf(id)
    return character && { ...character, name: names.get(id) ?? character.name }
  }
}

/** Nothing for an NJK, a copy or a formation. */
export function jkOf(characterOf: CharacterOf, fighter: StoredFighter): Character | undefined {
  const character = isOriginal(fighter) ? characterOf(fighter.character) : undefined
  return character && isInParty(character) ? character : undefined
}

/** A true name loses its own number, whose gaps would tell of the hidden. */
function givenName(
  characterOf: CharacterOf,
  { forPlayers, character, members, name }: StoredFighter,
): string | undefined {
  if (!forPlayers?.showsName) return forPlayers?.name
  return members ? name : splitNumber(characterOf(character)?.name ?? name).stem
}

/** The unnamed keep their numbers when another gets a name, and those of one name are numbered among themselves. */
export function seenNames(characterOf: CharacterOf, encounter: StoredEncounter): SeenNames {
  const jks = new Map(encounter.fighters.map((fighter) => [fighter, jkOf(characterOf, fighter)]))
  const friendlySides = new Set(encounter.fighters.filter((fighter) => jks.get(fighter)).map(({ side }) => side))
  const known = encounter.fighters
    .filter(({ within, members, out }) => !within && !(members && out === 'left'))
    .filter((fighter) => jks.get(fighter) ?? !isHidden(encounter, fighter))
    .sort((first, other) => placeOfAppearing(first) - placeOfAppearing(other))
  const counts = { friend: 0, foe: 0 }
  const namesakes = new Map<string, SeenName[]>()
  const names = known.map((fighter): [FighterId, SeenName] => {
    const jk = jks.get(fighter)
    if (jk) return [fighter.id, { name: jk.name, camp: 'friend', characterId: jk.id }]
    const camp = friendlySides.has(fighter.side) ? 'friend' : 'foe'
    counts[camp] += 1
    const name = givenName(characterOf, fighter)
    if (!name) return [fighter.id, { camp, number: counts[camp] }]
    const seen: SeenName = { name, camp }
    namesakes.set(name, [...(namesakes.get(name) ?? []), seen])
    return [fighter.id, seen]
  })
  for (const alike of namesakes.values())
    if (alike.length > 1) for (const [index, seen] of alike.entries()) seen.number = index + 1
  return new Map(names)
}
