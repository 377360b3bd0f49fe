// What an import does to what is already there.
import type { Character } from '../character/schema'
import type { HouseRules } from '../house-rules'
import { sameWaiver } from '../problems/waivers'
import { samePair } from '../rulebook'

/** The file's character in the place of a stored one. What only the KM keeps is not the player's to clear. */
export function updatedCharacter(stored: Character, incoming: Character): Character {
  const granted = stored.waivers.filter((own) => !incoming.waivers.some((waiver) => sameWaiver(waiver, own)))
  return {
    ...incoming,
    id: stored.id,
    kmNotes: incoming.kmNotes || stored.kmNotes,
    party: incoming.party || stored.party,
    tags: [...new Set([...incoming.tags, ...stored.tags])],
    waivers: [...incoming.waivers, ...granted],
  }
}

function overlay<Entry>(own: Entry[], incoming: Entry[], same: (first: Entry, second: Entry) => boolean): Entry[] {
  const replaced = own.map((entry) => incoming.find((other) => same(entry, other)) ?? entry)
  return [...replaced, ...incoming.filter((other) => !own.some((entry) => same(entry, other)))]
}

/** The file's rules win where both speak; the campaign's other entries stay. */
export function mergedHouseRules(own: HouseRules, incoming: HouseRules): HouseRules {
  const sameId = (first: { id: string }, second: { id: string }): boolean => first.id === second.id
  return {
    ...own,
    ...incoming,
    skills: overlay(own.skills, incoming.skills, sameId),
    fortelyok: overlay(own.fortelyok, incoming.fortelyok, sameId),
    weapons: overlay(
      own.weapons,
      incoming.weapons,
      (first, second) => sameId(first, second) && first.kind === second.kind,
    ),
    links: overlay(own.links, incoming.links, samePair),
    ...(incoming.archetypes && { archetypes: overlay(own.archetypes ?? [], incoming.archetypes, sameId) }),
  }
}
