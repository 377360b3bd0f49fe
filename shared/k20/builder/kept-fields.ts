// The kept fields of a whole character, judged by the builder's schema.
import type { z } from 'zod'
import { entriesOf, recordFromKeys } from '../../core/keys'
import { normalizeInput, withExtrasInline } from '../../core/normalize-input'
import { GROUPS, keep, keptOn, type Json } from './kept'
import { NO_ARMOUR, USUAL_METAL, builderSchema, type BuilderCharacter } from './schema'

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
