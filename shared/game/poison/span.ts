import { MINUTES_IN as ON_THE_CLOCK } from '../time/clock'
import type { Span } from './schema'

export const MINUTES_IN = { ...ON_THE_CLOCK, months: 30 * ON_THE_CLOCK.days, years: 365 * ON_THE_CLOCK.days }

/** As an effect stores its end. */
export const endAfter = ({ amount, unit }: Span): { rounds?: number; minutes?: number } =>
  unit === 'rounds' ? { rounds: amount } : { minutes: amount * MINUTES_IN[unit] }
