// What we have no field for stays under `extra.webBuilder`, in the builder's own keys, for an export to give back.
import { isObject } from '../../core/json'

export type Json = Record<string, unknown>

/** The `extra` of a character or of one of its entries; none when there is nothing to keep. */
export function keep(values: Json | undefined): Json | undefined {
  const entries = Object.entries(values ?? {}).filter(([, value]) => value !== undefined)
  return entries.length > 0 ? { webBuilder: Object.fromEntries(entries) } : undefined
}

export function keptOn({ extra }: { extra?: Json }): Json {
  return isObject(extra?.webBuilder) ? extra.webBuilder : {}
}

export function keptText(holder: { extra?: Json }, key: string): string {
  const value = keptOn(holder)[key]
  return typeof value === 'string' ? value : ''
}

export const GROUPS = ['tulajdonságok', 'fortélyok_speciális', 'hátterek', 'páncél', 'pajzs', 'felszerelés'] as const

export function keptGroup(character: { extra?: Json }, key: (typeof GROUPS)[number]): Json {
  const value = keptOn(character)[key]
  return isObject(value) ? value : {}
}
