// The players' view. It and the files in `view` name each thing that they get, and nothing else leaves the main process.
import { distinctNames } from '../game/character/namesakes'
import { houseRulesForPlayers, tableForPlayers } from '../game/players-view'
import type { TableFacts } from './facts'
import type { PlayersView, SeatView } from './view-types'
import { characterForSeat, seenCharacter } from './view/character'
import { fightOf, seenFight } from './view/fight'
import { seenCall, seenRolls } from './view/rolls'
import { shownOf } from './view/shown'

export function playersView(facts: TableFacts): PlayersView {
  const { id, name, edition } = facts.campaign
  const jks = facts.party
  const names = distinctNames(jks)
  const party = jks.map((jk) => ({ ...seenCharacter(facts, jk), name: names.get(jk.id) ?? jk.name }))
  const fight = fightOf(
    facts,
    party.map((jk) => jk.id),
  )
  return {
    campaign: { id, name, edition },
    table: tableForPlayers(facts.table),
    party,
    fight: fight && seenFight(facts, fight),
    rolls: seenRolls(facts),
    call: seenCall(facts),
    shown: shownOf(facts),
  }
}

/** Where the party has split, a seat gets the fight that its own character is in. */
export function playersViewFor(facts: TableFacts, shared: PlayersView, characterId: string): PlayersView {
  const own = fightOf(facts, [characterId])
  return own && own.id !== shared.fight?.id ? { ...shared, fight: seenFight(facts, own) } : shared
}

export function seatView(facts: TableFacts, characterId: string, undo: SeatView['undo']): SeatView | undefined {
  const character = facts.characterOf(characterId)
  return (
    character && {
      character: characterForSeat(character),
      houseRules: houseRulesForPlayers(facts.houseRules),
      isNew: character.archived,
      undo,
    }
  )
}

/** The only ones that are served. */
export const picturesIn = ({ party, fight, shown }: PlayersView): string[] => [
  ...[...party, ...(fight?.fighters ?? [])].flatMap(({ portrait }) => portrait ?? []),
  ...(shown.scene?.pictures.map(({ picture }) => picture) ?? []),
]
