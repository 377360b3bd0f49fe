import type { Phrase } from '../core/phrase'
import type { Burn } from '../game/health/hazard-rules'
import type { Activity } from '../game/health/life'

export const ACTIVITY_NAMES: Record<Activity, Phrase> = {
  active: ['Tevékenyen', 'Active'],
  resting: ['Pihenéssel', 'Resting'],
  asleep: ['Alvással', 'Asleep'],
}

export const BURN_NAMES: Record<Burn, Phrase> = {
  torch: ['Fáklya érinti', 'A torch touches'],
  limb: ['Egy végtag', 'A limb'],
  top: ['A felsőruha', 'Upper clothes'],
  whole: ['Az egész ruha', 'All clothes'],
}
