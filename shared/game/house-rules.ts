import { z } from 'zod'
import { objectWithExtras, line, list, intInScale } from '../core/fields'
import { keysOf, requireRow, recordFromKeys } from '../core/keys'
import { memoize } from '../core/memoize'
import { LINK_KINDS, WEAPON_KINDS } from './catalog/vocabulary'
import { customWeaponShape } from './character/schema'
import type { Edition } from './edition'
import { archetypeSchema } from './generator/archetype'
import type { OptionValue, Options, RuleOption } from './options'
import { poisonSchema } from './poison/schema'
import { SCALES } from './scales'

const entry = { id: line.min(1), name: line.min(1), description: line.optional() }
const priced = { ...entry, category: line, repeatable: z.boolean().optional() }

function optionSchema({ choices }: RuleOption): z.ZodType<OptionValue> {
  const [{ value }] = choices
  if (typeof value === 'boolean') return z.boolean().default(value)
  return z.enum(choices.map((choice) => String(choice.value))).default(value)
}

const schemaOf = (edition: Edition) =>
  objectWithExtras({
    // The keys are the edition's, so the type checker cannot know them.
    options: objectWithExtras(
      recordFromKeys(keysOf(edition.options), (key) => optionSchema(requireRow(edition.options, key))),
    ).prefault({}) as unknown as z.ZodPrefault<z.ZodType<Options, object>>,
    skills: list(objectWithExtras({ ...priced, physical: z.boolean().optional() })),
    fortelyok: list(objectWithExtras({ ...priced, maxFok: intInScale({ min: 1, max: SCALES.fok.max }).default(1) })),
    weapons: list(objectWithExtras({ ...entry, kind: z.enum(WEAPON_KINDS), ...customWeaponShape(edition) })),
    /** Each replaces the book's link of the same pair; "none" removes it. */
    links: list(
      objectWithExtras({
        skill: line,
        fortely: line,
        kind: z.enum([...LINK_KINDS, 'none']),
        bonusPerFok: intInScale(SCALES.linkBonus).optional(),
      }),
    ),
    /** Entries that were renamed and then removed, so that one added again gets the id that characters know. */
    removed: list(z.object({ index: z.enum(['skills', 'fortelyok', ...WEAPON_KINDS]), id: line, name: line }))
      .unwrap()
      .optional(),
    /** The campaign's own, saved from its characters. They change no rule. */
    archetypes: list(archetypeSchema).unwrap().optional(),
    /** The KM's own, and as secret as the archetypes. */
    poisons: list(poisonSchema).unwrap().optional(),
  })

export const houseRulesSchema = memoize(schemaOf)

export type HouseRules = z.infer<ReturnType<typeof schemaOf>>
export type HouseLink = HouseRules['links'][number]
