// What we have no field for stays under `extra.webBuilder`, in the builder's own keys, for an export to give back.
import type { z } from 'zod'
import { entriesOf, recordFromKeys } from '../../core/keys'
import { isObject } from '../../core/json'
import { normalizeInput, withExtrasInline } from '../../core/normalize-input'
import { NO_ARMOUR, USUAL_METAL, builderSchema, type BuilderCharacter } from './schema'

type Json = Record<string, unknown>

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

const GROUPS = ['tulajdonságok', 'fortélyok_speciális', 'hátterek', 'páncél', 'pajzs', 'felszerelés'] as const

export function keptGroup(character: { extra?: Json }, key: (typeof GROUPS)[number]): Json {
  const value = keptOn(character)[key]
  return isObject(value) ? value : {}
}

const fieldsSchema = builderSchema.pick({
  uid: true,
  becenév: true,
  kor: true,
  anyanyelv: true,
  vallás: true,
  előtörténet: true,
  napló: true,
  session: true,
  extra: true,
})

/** Our own file may have been edited by hand, and what no longer fits the builder then counts as not kept. */
export function keptFields(character: { extra?: Json }): z.infer<typeof fieldsSchema> {
  try {
    return fieldsSchema.parse(normalizeInput(fieldsSchema, keptOn(character)))
  } catch {
    return fieldsSchema.parse({})
  }
}

/** Steel that was picked rather than left blank, and the settings of an armour that has no structure. */
function keptOfArmour({ extra, ...armour }: BuilderCharacter['páncél']): Json | undefined {
  const isKept = (key: keyof typeof armour, value: unknown): boolean =>
    armour.alap ? key === 'fémalapanyag' && value === USUAL_METAL : value !== undefined && value !== NO_ARMOUR[key]
  const kept = entriesOf(armour).filter(([key, value]) => isKept(key, value))
  return kept.length > 0 ? { ...extra, ...Object.fromEntries(kept) } : extra
}

export function keptOfCharacter(file: BuilderCharacter): Json | undefined {
  const { uid, becenév, kor, anyanyelv, vallás, előtörténet, napló, session } = file
  const { _undo, ...unknown } = file.extra ?? {}
  return keep({
    ...unknown,
    ...recordFromKeys(GROUPS, (key) => file[key].extra),
    páncél: keptOfArmour(file.páncél),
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
