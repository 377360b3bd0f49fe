import type { StarterValues } from '../game/creatures/starters'

export const CREATURES: StarterValues = {
  wolf: { ke: 22, te: 50, ve: 132, ep: 10 },
  dog: { ke: 20, te: 36, ve: 124, ep: 7 },
  horse: { ke: 14, te: 28, ve: 110, ep: 24 },
  bear: { ke: 16, te: 70, ve: 130, ep: 32 },
  boar: { ke: 16, te: 52, ve: 120, ep: 18 },
  skeleton: { ke: 12, te: 44, ve: 128, ep: 12 },
  blank: { ke: 15, te: 40, ve: 130, ep: 12 },
}
