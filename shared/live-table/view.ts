// The players' view. It and the files in `view` name each thing that they get, and nothing else leaves the main process.
import { distinctNames } from '../game/character/namesakes'
import { houseRulesForPlayers, tableForPlayers } from '../game/players-view'
import type { CampaignData } from './campaign-data'
import type { PlayersView, SeatView } from './view-types'
import { characterForSeat, seenCharacter } from './view/character'
import { fightOf, seenFight } from './view/fight'
import { seenCall, seenRolls } from './view/rolls'
import { shownOf } from './view/shown'

export function playersView(data: CampaignData): PlayersView {
  const { id, name, edition } = data.campaign
  const jks = data.party
  const names = distinctNames(jks)
  const party = jks.map((jk) => ({ ...seenCharacter(data, jk), name: names.get(jk.id) ?? jk.name }))
  const fight = fightOf(
    data,
    party.map((jk) => jk.id),
  )
  return {
    campaign: { id, name, edition },
    table: tableForPlayers(data.table),
    party,
    fight: fight && seenFight(data, fight),
    rolls: seenRolls(data),
    call: seenCall(data),
    shown: shownOf(data),
  }
}

/** Where the party has split, a seat gets the fight that its own character is in. */
export function playersViewFor(data: CampaignData, shared: PlayersView, characterId: string): PlayersView {
  const own = fightOf(data, [characterId])
  return own && own.id !== shared.fight?.id ? { ...shared, fight: seenFight(data, own) } : shared
}

export function seatView(data: CampaignData, characterId: string, undo: SeatView['undo']): SeatView | undefined {
  const character = data.characterOf(characterId)
  return (
    character && {
      character: characterForSeat(character),
      houseRules: houseRulesForPlayers(data.houseRules),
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
