// 141, 143: how hard a poison is to brew and to notice.
import { total } from '../../core/breakdown'
import type { Rulebook } from '../rulebook'
import type { CheckSetup } from '../table/schema'
import type { DoseSize } from './dose'
import type { Poison, Span } from './schema'
import { MINUTES_IN_SPAN_UNIT } from './span'

const BREWING_SKILL = 'meregkeveres'

/** What it adds to the Komplexitás, and the level of Méregkeverés that it asks for. */
type Row = [points: number, level: number]

const PERSISTENCE: Record<Poison['persistence'], Row> = {
  seconds: [0, 0],
  minute: [1, 0],
  tenMinutes: [2, 0],
  hour: [3, 3],
  day: [4, 6],
  month: [5, 9],
  forever: [6, 12],
  clearsInRound: [0, 3],
  clearsInHour: [1, 6],
  clearsInDay: [2, 9],
  clearsInWeek: [3, 12],
}

const { hours, days, weeks, years } = MINUTES_IN_SPAN_UNIT
/** Each up to so many minutes. An onset between two rows of the book takes the dearer one. */
const ONSETS: [most: number, row: Row][] = [
  [1, [2, 5]],
  [29, [1, 3]],
  [3 * hours, [0, 0]],
  [23 * hours, [1, 3]],
  [10 * days, [2, 5]],
  [4 * weeks, [3, 7]],
  [years - 1, [4, 9]],
]

/** The book's 10 szegmens are a round. */
function onsetRow({ amount, unit }: Span): Row {
  if (amount === 0) return [5, 9]
  if (unit === 'rounds') return amount === 1 ? [4, 7] : [2, 5]
  return ONSETS.find(([most]) => amount * MINUTES_IN_SPAN_UNIT[unit] <= most)?.[1] ?? [5, 12]
}

const TRAITS: Record<Poison['traits'][number], number> = {
  oneActiveCarrier: 3,
  concentrated: 2,
  colourless: 3,
  odourless: 3,
}

function specialPoints({ components, carriers, misleading, traits }: Poison): number {
  const counting = [...new Set(traits)].filter((trait) => trait !== 'oneActiveCarrier' || carriers > 1)
  return 2 * (components - 1) + 3 * (carriers - 1) + 3 * misleading + total(counting.map((trait) => TRAITS[trait]))
}

interface Brewing {
  parts: Record<'strength' | 'severity' | 'persistence' | 'onset' | 'special', number>
  complexity: number
  /** The least Méregkeverés. */
  level: number
}

export function brewingOf(poison: Poison): Brewing {
  const [persistence, levelToKeep] = PERSISTENCE[poison.persistence]
  const [onset, levelToTime] = onsetRow(poison.onset)
  const parts = {
    strength: poison.strength,
    severity: poison.severity,
    persistence,
    onset,
    special: specialPoints(poison),
  }
  return { parts, complexity: total(Object.values(parts)), level: Math.max(levelToKeep, levelToTime) }
}

export function brewingCheck(rules: Rulebook, poison: Poison): CheckSetup {
  const skill = rules.skills.get(BREWING_SKILL)
  return {
    skill: skill && { id: skill.id, name: skill.name },
    attributes: [skill?.attributes[0] ?? 'intelligencia'],
    called: [],
    target: brewingOf(poison).complexity,
  }
}

const NOTICING = { base: 4, small: 1, normal: 0, large: -1 }

/** 143's check of Érzékenység. */
export function noticingCheck({ traits }: Poison, size: DoseSize): CheckSetup {
  const hiding = new Set(traits.filter((trait) => trait !== 'oneActiveCarrier'))
  return { attributes: ['erzekenyseg'], called: [], target: NOTICING.base + NOTICING[size] + hiding.size }
}
