// What we have no field for stays under `extra.webBuilder`, in the builder's own keys, for an export to give back.
import { tableOf } from '../../core/keys'
import { isObject, withExtrasInline } from '../../core/tidy'
import type { BuilderCharacter } from './schema'

type Json = Record<string, unknown>

/** The `extra` of a character or of one of its entries; none when there is nothing to keep. */
export function keep(values: Json | undefined): Json | undefined {
  const entries = Object.entries(values ?? {}).filter(([, value]) => value !== undefined)
  return entries.length > 0 ? { webBuilder: Object.fromEntries(entries) } : undefined
}

export function keptOn({ extra }: { extra?: Json }): Json {
  return isObject(extra?.webBuilder) ? extra.webBuilder : {}
}

export function keptOfCharacter(file: BuilderCharacter): Json | undefined {
  const { uid, becenév, kor, anyanyelv, vallás, előtörténet, napló, session } = file
  const { _undo, ...unknown } = file.extra ?? {}
  const groups = ['tulajdonságok', 'fortélyok_speciális', 'hátterek', 'páncél', 'pajzs', 'felszerelés'] as const
  return keep({
    ...unknown,
    ...tableOf(groups, (key) => file[key].extra),
    uid,
    becenév,
    kor,
    anyanyelv,
    vallás,
    ...Object.fromEntries(
      Object.entries({ előtörténet, napló, session }).map(([key, value]) => [key, withExtrasInline(value)]),
    ),
  })
}
