// The players' view. It names each thing that they get, and nothing else leaves the main process for them.
import type { Character } from '../game/character/schema'
import { lifeOf } from '../game/health/life'
import { characterForPlayers, houseRulesForPlayers, tableForPlayers } from '../game/players-view'
import type { TableFacts } from './facts'
import type { PlayersView, SeatView, SeenCharacter } from './view-types'

function seenCharacter(facts: TableFacts, whole: Character): SeenCharacter {
  // Worked out without its secret effects, which the numbers would give away.
  const character = characterForPlayers(whole)
  const { ep, condition } = lifeOf({ rules: facts.rules, character })
  return {
    id: character.id,
    name: character.name,
    portrait: facts.portraitOf(character.id),
    boxes: ep.total,
    ep: character.wounds.ep,
    fp: character.wounds.fp,
    condition,
    effects: character.effects.map(({ name, grade }) => ({ name, grade })),
  }
}

export function playersView(facts: TableFacts): PlayersView {
  const { id, name, edition } = facts.campaign
  return {
    campaign: { id, name, edition },
    table: tableForPlayers(facts.table),
    party: facts.party.map((character) => seenCharacter(facts, character)),
    rolls: {},
    shown: { diary: [] },
  }
}

export function seatView(facts: TableFacts, characterId: string, undo: SeatView['undo']): SeatView | undefined {
  const character = facts.characterOf(characterId)
  return (
    character && {
      character: characterForPlayers(character),
      houseRules: houseRulesForPlayers(facts.houseRules),
      isNew: character.archived,
      undo,
    }
  )
}

/** The only ones that are served. */
export const picturesIn = ({ party }: PlayersView): string[] => party.flatMap(({ portrait }) => portrait ?? [])
