// What a purchase does and what it costs, in words.
import type { Fortely } from '@shared/game/catalog/schema'
import type { Purchase } from '@shared/game/character/kp'
import { language, signed, t } from '../../locales/index'

/** What the fortély does at this fok. */
export function effectOf(fortely: Fortely, fok: number): string {
  const effect = fortely.foks[Math.min(fok, fortely.foks.length) - 1]?.effect
  return (effect ?? fortely.description)[language.value]
}

export function priceLabel({ cost, free }: Pick<Purchase, 'cost' | 'free'>): string {
  if (cost === 0 && free) return t(`sheet.${free}Price`)
  return cost < 0 ? `${signed(-cost)} KP` : `${cost} KP`
}
