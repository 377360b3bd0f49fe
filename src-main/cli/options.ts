import { InvalidArgumentError } from 'commander'
import type { Scale } from '@shared/core/scale'
import { looseNumber } from '@shared/core/normalize-input'

function numberIn({ min, max }: Scale, kind: string, isAllowed: (value: number) => boolean): (text: string) => number {
  return (text) => {
    const value = looseNumber(text)
    if (typeof value === 'number' && isAllowed(value) && value >= min && value <= max) return value
    throw new InvalidArgumentError(`Expected ${kind} from ${min} to ${max}.`)
  }
}

export const wholeNumber = (scale: Scale): ((text: string) => number) =>
  numberIn(scale, 'a whole number', Number.isInteger)
export const anyNumber = (scale: Scale): ((text: string) => number) => numberIn(scale, 'a number', Number.isFinite)

/** For an option that may be given several times. */
export const repeated =
  <Value>(parse: (text: string) => Value) =>
  (text: string, earlier: Value[]): Value[] => [...earlier, parse(text)]
