import type { Phrase } from '../core/phrase'

/** In the order of `DIFFICULTIES`. */
export const DIFFICULTY_NAMES = [
  ['Könnyű', 'Easy'],
  ['Átlagos', 'Average'],
  ['Nehéz', 'Hard'],
  ['Nagyon nehéz', 'Very hard'],
  ['Rendkívül nehéz', 'Extremely hard'],
  ['Emberfeletti', 'Superhuman'],
] as const satisfies Phrase[]
