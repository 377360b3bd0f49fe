// A party with which the worked examples of 036, 038_01 and 076 can be replayed.
import type { Sample } from '../game/sample-party'
import samples from './data/sample-party.json'

export const SAMPLES: Sample[] = Object.values(samples)
