// 010_06 (k100: 018): what a Szilánk point buys, and who may spend it.
import type { Character } from '../character/schema'
import type { Edition } from '../edition'
import { afterHealing } from '../health/wounds'
import { amendCaster } from '../magic/casting-checks'
import type { TableState } from '../table/schema'

export interface SzilankRules {
  rerolls: boolean
  /** What a point heals; 0 where it cannot. */
  healsEp: number
  hasPartyPool: boolean
  worksInFights: boolean
}

export const SZILANK_USES = ['story', 'major', 'reroll', 'heal'] as const
export type SzilankUse = (typeof SZILANK_USES)[number]

export const STARTING_SZILANK = 1
/** For a table that never closes its evenings in the app. */
export const LONGEST_EVENING_MS = 12 * 60 * 60 * 1000

export const costOf = (use: SzilankUse): number => (use === 'major' ? 2 : 1)

export const usesOf = ({ tables: { szilank } }: Edition): SzilankUse[] =>
  SZILANK_USES.filter((use) => (use === 'reroll' ? szilank.rerolls : use !== 'heal' || szilank.healsEp > 0))

/** Nothing in an edition without one. */
export const partyPoolOf = ({ tables }: Edition, table: Pick<TableState, 'szilank'>): number | undefined =>
  tables.szilank.hasPartyPool ? (table.szilank ?? STARTING_SZILANK) : undefined

export interface SzilankRequest {
  character: Character
  use: SzilankUse
  /** The points of the party's pool, if that pays. Two pools never share a price. */
  pool?: number
  isFighting: boolean
  /** The real time, and the longest evening before it, in ISO form. */
  now: string
  eveningBegan: string
}

type SzilankObstacle = 'not-in-edition' | 'fighting' | 'rerolled' | 'dead' | 'unhurt' | 'not-in-party' | 'too-few'

export function obstacleToSpending(edition: Edition, spending: SzilankRequest): SzilankObstacle | undefined {
  const { character, use, pool, isFighting, eveningBegan } = spending
  if (!usesOf(edition).includes(use)) return 'not-in-edition'
  if (isFighting && !edition.tables.szilank.worksInFights) return 'fighting'
  if (use === 'reroll' && (character.rerolledAt ?? '') > eveningBegan) return 'rerolled'
  if (use === 'heal' && character.wounds.state === 'dead') return 'dead'
  if (use === 'heal' && character.wounds.ep === 0) return 'unhurt'
  if (pool !== undefined && character.kind !== 'jk') return 'not-in-party'
  return (pool ?? character.szilank) < costOf(use) ? 'too-few' : undefined
}

export const epHealedBySzilank = ({ tables }: Edition, { wounds }: Character): number =>
  Math.min(tables.szilank.healsEp, wounds.ep)

/** What the spending does to the character. The party's pool is the caller's to lower. */
export function spendSzilank(edition: Edition, draft: Character, { use, pool, now }: SzilankRequest): void {
  if (pool === undefined) draft.szilank -= costOf(use)
  if (use === 'reroll') draft.rerolledAt = now
  if (use === 'heal') draft.wounds = afterHealing(draft.wounds, { ep: epHealedBySzilank(edition, draft) })
}

/** An NJK has points only if it is a Kalandozó, which only its having one tells. Kegy: 112 (k100: 102). */
export function beginAdventure(draft: Character): void {
  if (draft.kind === 'jk' || draft.szilank > 0) draft.szilank = STARTING_SZILANK
  if (draft.caster?.kegy) amendCaster(draft, { kegy: 0 })
  delete draft.rerolledAt
}
