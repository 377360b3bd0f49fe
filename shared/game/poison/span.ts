import { MINUTES_IN } from '../time/clock'
import type { Span } from './schema'

export const MINUTES_IN_SPAN_UNIT = { ...MINUTES_IN, months: 30 * MINUTES_IN.days, years: 365 * MINUTES_IN.days }

/** As an effect stores its end. */
export const endAfter = ({ amount, unit }: Span): { rounds?: number; minutes?: number } =>
  unit === 'rounds' ? { rounds: amount } : { minutes: amount * MINUTES_IN_SPAN_UNIT[unit] }
