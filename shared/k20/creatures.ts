import type { StarterValues } from '../game/creatures/starters'

export const CREATURES: StarterValues = {
  wolf: { ke: 7, te: 23, ve: 38, ep: 22 },
  dog: { ke: 6, te: 18, ve: 35, ep: 16 },
  horse: { ke: 3, te: 15, ve: 30, ep: 56 },
  bear: { ke: 4, te: 28, ve: 38, ep: 72 },
  boar: { ke: 4, te: 24, ve: 34, ep: 40 },
  skeleton: { ke: 2, te: 21, ve: 36, ep: 28 },
  blank: { ke: 3, te: 20, ve: 36, ep: 28 },
}
