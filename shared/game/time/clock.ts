// A campaign's day and hour, stored as the minutes since its first day began.

export const MINUTES_IN = { minutes: 1, hours: 60, days: 24 * 60, weeks: 7 * 24 * 60 } as const
export type TimeUnit = keyof typeof MINUTES_IN

/** F25 */
export const ROUNDS_IN_A_MINUTE = 6

/** Where a clock that nobody has set stands: the first day, at eight. */
export const CLOCK_START = 8 * MINUTES_IN.hours

interface ClockTime {
  /** The first is 1. */
  day: number
  hour: number
  minute: number
}

export const timeOf = (clock: number): ClockTime => ({
  day: Math.floor(clock / MINUTES_IN.days) + 1,
  hour: Math.floor((clock % MINUTES_IN.days) / MINUTES_IN.hours),
  minute: clock % MINUTES_IN.hours,
})

export const clockAt = ({ day, hour, minute }: ClockTime): number =>
  (day - 1) * MINUTES_IN.days + hour * MINUTES_IN.hours + minute
