// 072: the target's VÉ.
import type { Edition } from '../edition'
import { TABLE_ROWS } from '../table-rows'
import { addUp, suppressIf, type Breakdown, type Term } from '../terms'
import type { Shooter } from './shot'

type RowOf<Table extends keyof typeof TABLE_ROWS> = keyof (typeof TABLE_ROWS)[Table]

export interface Conditions {
  motion: RowOf<'target-motion'>
  shooterMotion: RowOf<'shooter-motion'>
  size: RowOf<'target-size'>
  visibility: RowOf<'visibility'>
  wind: RowOf<'wind'>
  dusk: boolean
}

export const SZORZO_TABLES = {
  motion: 'target-motion',
  size: 'target-size',
  visibility: 'visibility',
  shooterMotion: 'shooter-motion',
  wind: 'wind',
} as const
export type SzorzoTable = keyof typeof SZORZO_TABLES

/** What each row that an edition has adds to the Szorzó. A row that allows no usual shot has 0. */
export type SzorzoRows = { [Table in SzorzoTable]: Partial<Record<Conditions[Table], number>> } & { dusk: number }

export const PLAIN_CONDITIONS: Conditions = {
  motion: 'still',
  shooterMotion: 'still',
  size: 'human',
  visibility: 'clear',
  wind: 'calm',
  dusk: false,
}

export const isUnpredictable = ({ motion }: Conditions): boolean => motion === 'erratic' || motion === 'fighting'

export function szorzoOf(shooter: Shooter, conditions: Conditions, mounted: boolean): Breakdown {
  const { rows, relief } = shooter.rules.edition.shots
  function row(table: SzorzoTable): Term | false {
    const amounts: Partial<Record<string, number>> = rows[table]
    const amount = amounts[conditions[table]] ?? 0
    return amount !== 0 && { source: SZORZO_TABLES[table], id: conditions[table], amount }
  }
  const moving = row('shooterMotion')
  return addUp([
    row('motion'),
    isUnpredictable(conditions) && relief(shooter, 'unpredictable'),
    // On horseback the CÉ penalty takes this row's place.
    moving && suppressIf(moving, mounted && 'replaced'),
    !mounted && conditions.shooterMotion === 'jogging' && relief(shooter, 'jogging'),
    row('size'),
    row('visibility'),
    conditions.dusk && { source: 'dusk', amount: rows.dusk },
    row('wind'),
  ])
}

const FAR_CELLA = 5

export function cellaOf(shooter: Shooter, distance: number, oszto: number): Breakdown {
  const cella = Math.max(1, Math.ceil(distance / oszto))
  return addUp([
    { source: 'distance', name: `${distance} m / ${oszto}`, amount: cella },
    cella >= FAR_CELLA && shooter.rules.edition.shots.relief(shooter, 'far'),
  ])
}

/** A Szorzó too low to multiply by is added to the Cella, so that distance never helps. */
export function targetVe({ shots }: Edition, szorzo: number, cella: number): Breakdown {
  if (szorzo >= shots.leastMultiplier)
    return addUp([{ source: 'szorzo-by-cella', name: `${szorzo} × ${cella}`, amount: szorzo * cella }])
  return addUp([
    { source: 'szorzo', amount: szorzo },
    { source: 'cella', amount: cella },
  ])
}
