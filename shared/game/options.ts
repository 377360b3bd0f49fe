// The readings that a campaign may choose where the book contradicts itself; see docs/rulings-k100.md.
import type { Phrase } from '../core/phrase'
import type { Edition } from './edition'

export type OptionValue = string | boolean
export type Options = Record<string, OptionValue>

export interface RuleOption {
  name: Phrase
  why: Phrase
  /** The first is the app's own reading. */
  choices: [Alternative, ...Alternative[]]
}

interface Alternative {
  value: OptionValue
  label: Phrase
}

const YES: Alternative = { value: true, label: ['igen', 'yes'] }
const NO: Alternative = { value: false, label: ['nem', 'no'] }
export const ON_BY_DEFAULT: RuleOption['choices'] = [YES, NO]
export const OFF_BY_DEFAULT: RuleOption['choices'] = [NO, YES]

export const WOUNDS_AFFECT_CE: RuleOption = {
  name: ['A sebek a CÉ-t is rontják', 'Wounds lower CÉ too'],
  why: [
    'A könyv a seblevonást csak a TÉ-re írja elő. Bekapcsolva ugyanannyi jön le a lövésekből is.',
    'The book gives the wound penalty for TÉ only. Switched on, the same comes off every shot.',
  ],
  choices: OFF_BY_DEFAULT,
}

export const bookOptions = ({ options }: Edition): Options =>
  Object.fromEntries(Object.entries(options).map(([key, { choices }]) => [key, choices[0].value]))
