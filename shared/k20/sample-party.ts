// A party with which the worked examples of 030_06, 030_08_01, 063_04, 065_04_04, 069 and 079_01 can be replayed.
import type { Sample } from '../game/sample-party'
import samples from './data/sample-party.json'

export const SAMPLES: Sample[] = Object.values(samples)
