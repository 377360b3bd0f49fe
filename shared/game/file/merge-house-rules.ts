// What an import does with the house rules in characters' files.
import type { HouseRules } from '../house-rules'
import { samePair } from '../rulebook'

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
    ...(incoming.poisons && { poisons: overlay(own.poisons ?? [], incoming.poisons, sameId) }),
  }
}
