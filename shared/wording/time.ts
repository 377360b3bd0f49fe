// The campaign's clock and spans of time, in words.
import { say, type Phrase } from '../core/phrase'
import type { Language } from '../core/text'
import { timeOf } from '../game/time/clock'

const CLOCK: Phrase = ['{day}. nap, {time}', 'Day {day}, {time}']
const UNITS: Record<'day' | 'hour' | 'minute', [one: Phrase, more: Phrase]> = {
  day: [
    ['1 nap', '1 day'],
    ['{count} nap', '{count} days'],
  ],
  hour: [
    ['1 óra', '1 hour'],
    ['{count} óra', '{count} hours'],
  ],
  minute: [
    ['1 perc', '1 minute'],
    ['{count} perc', '{count} minutes'],
  ],
}

export function describeClock(clock: number, language: Language): string {
  const { day, hour, minute } = timeOf(clock)
  return say(CLOCK, language, { day: String(day), time: `${hour}:${String(minute).padStart(2, '0')}` })
}

/** "1 day 4 hours" */
export function describeSpan(minutes: number, language: Language): string {
  const { day, hour, minute } = timeOf(minutes)
  const part = (unit: keyof typeof UNITS, count: number): string =>
    say(UNITS[unit][count === 1 ? 0 : 1], language, { count })
  return [
    day > 1 && part('day', day - 1),
    hour > 0 && part('hour', hour),
    (minute > 0 || minutes === 0) && part('minute', minute),
  ]
    .filter(Boolean)
    .join(' ')
}
