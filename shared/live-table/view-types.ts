// What players' devices are sent. `view.ts` makes it.
import type { Language } from '../core/text'
import type { Character } from '../game/character/schema'
import type { DiaryEntry } from '../game/evening/diary'
import type { FightEvent } from '../game/fight/schema'
import type { Harm } from '../game/health/damage'
import type { Life } from '../game/health/life'
import type { HouseRules } from '../game/house-rules'
import type { SpellResult } from '../game/magic/schema'
import type { RollSubject } from '../game/table/roll-subject'
import type { Die, Rolled, RollRecord, TableState } from '../game/table/schema'
import type { SeatTurn } from './view/turn-types'

interface SeenEffect {
  name: string
  grade?: number
}

export interface SeenCharacter {
  id: string
  name: string
  /** The id of a picture. */
  portrait?: string
  boxes: number
  /** The marked boxes. */
  ep: number
  fp: number
  condition: Life['condition']
  effects: SeenEffect[]
}

/** Without a `name` the device says "Foe 2" or "Ally 1" in its own language. */
export interface SeenName {
  name?: string
  number?: number
  camp: 'friend' | 'foe'
  /** Only of a JK. */
  characterId?: string
}

export type FighterCondition = 'unhurt' | 'hurt' | 'badly-hurt' | 'down' | 'dead'

export interface SeenFighter extends SeenName {
  /** Random, so that it tells of no other fighter. */
  id: string
  condition: FighterCondition
  portrait?: string
  /** Where the KM shows it. */
  ve?: number
  /** Of a JK. */
  awaitsInitiative?: boolean
}

/** As it would be without its hidden fighters. */
export interface SeenFight {
  id: string
  phase: 'initiative' | 'turns' | 'round-over'
  round: number
  /** First to last; those without a place come after them. */
  fighters: SeenFighter[]
  turn?: string
  /** Within this round. */
  next?: string
}

/** A JK's own. */
export interface SeenDie extends Pick<Rolled, 'role' | 'faces' | 'face' | 'typed' | 'advantage'> {
  /** Only of a Vállalás, which the player has chosen. */
  needs?: Rolled['needs']
  /** What is added to it, without what is secret. */
  bonus?: number
  /** Where the KM shows it. */
  target?: number
}

/** A JK's is told in figures. Anyone else's would give away their armour and their ÉP. */
export interface SeenHarm {
  harm?: Harm
  isWounded?: boolean
}

export interface SeenSpellResult extends SeenHarm, Pick<SpellResult, 'spared' | 'healed' | 'revived'> {
  /** None for an NJK outside a fight. */
  whom?: SeenName
}

export interface SeenEvent extends SeenHarm, Pick<FightEvent, 'success' | 'dodged' | 'amount'> {
  kind: Exclude<FightEvent['kind'], 'gained' | 'lost' | 'overruled' | 'passed'>
  who?: SeenName
  whom?: SeenName
  /** A JK's weapon, Manőver or spell. */
  what?: string
  /** Of initiative, first to last. */
  order?: { who: SeenName }[]
  results?: SeenSpellResult[]
}

type Logged<Kind, Keys extends keyof Extract<RollSubject, { kind: Kind }>> = { kind: Kind } & Pick<
  Extract<RollSubject, { kind: Kind }>,
  Keys
>

export type SeenSubject =
  | (Logged<'check', 'skill' | 'attributes' | 'called' | 'group'> & { isOpposed?: boolean })
  | Logged<'shot', 'weapon' | 'distance'>
  | Logged<'blow', 'weapon'>
  | Logged<'damage', 'weapon'>
  | (Logged<'cast', 'spell' | 'kisszfera'> & { results?: SeenSpellResult[] })
  | Logged<'szilank', 'use' | 'fromPool' | 'ep'>
  | Logged<'resistance', 'faints'>
  | Logged<'harm', 'cause' | 'harm' | 'thrownOff' | 'faints'>
  | Logged<'volley', 'hits' | 'harm' | 'faints'>
  | Logged<'dying', 'minutes'>
  | { kind: 'fight'; fightId: string; round: number; events: SeenEvent[] }

export interface SeenRoll extends Pick<RollRecord, 'outcome'> {
  id: string
  at: string
  who: SeenName[]
  about: SeenSubject
  dice: SeenDie[]
}

/** The KM's open call for a roll. */
export interface SeenCall {
  id: string
  /** When it was made. */
  at?: string
  about: SeenSubject
  /** Where the KM shows it. */
  target?: number
  /** The JKs who are called. One without an `outcome` is yet to roll. */
  rows: { characterId: string; outcome?: RollRecord['outcome']; dice: SeenDie[]; rollId?: string }[]
}

export interface SeenScene {
  /** Both are empty while only a picture is shown. */
  name: string
  text: string
  pictures: { picture: string; caption: string }[]
}

export interface ShownByKm {
  /** The present one. */
  scene?: SeenScene
  /** The latest, the newest first. */
  diary: Pick<DiaryEntry, 'id' | 'date' | 'title' | 'text'>[]
}

/** What everybody at the table sees. */
export interface PlayersView {
  campaign: { id: string; name: string; edition: string }
  /** Its `clock` is the day. */
  table: TableState
  party: SeenCharacter[]
  fight?: SeenFight
  /** This evening's latest, by id, so that a new one is a small patch. */
  rolls: Record<string, SeenRoll>
  call?: SeenCall
  shown: ShownByKm
}

/** The dice that a seat may type, without what is secret. */
export interface SeatRolling {
  /** While its row of the open call waits. */
  call?: { bonus: number; dice: Die[] }
  /** Its last roll, if a Szilánk can have that made again. */
  reroll?: { id: string; dice: Die[] }
}

/** What one seat sees besides. */
export interface SeatView {
  character: Character
  houseRules: HouseRules
  /** The KM has yet to accept the character. */
  isNew: boolean
  /** The seat's last action, if that is an edit which it may take back. */
  undo?: { of: string; name: string }
}

/** Whoever has only scanned the QR code gets `names`, the players' screen `shared`, and a seat the rest too. */
export interface DeviceView {
  names?: Pick<SeenCharacter, 'id' | 'name'>[]
  shared?: PlayersView
  /** The KM's, which the players' screen follows. */
  language?: Language
  own?: SeatView
  rolling?: SeatRolling
  turn?: SeatTurn
}
