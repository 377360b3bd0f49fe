import { z } from 'zod'
import { keeping, line, list, whole } from '../core/fields'
import { keysOf, rowOf, tableOf } from '../core/keys'
import { onceFor } from '../core/once'
import { LINK_KINDS, WEAPON_KINDS } from './catalog/vocabulary'
import { customWeaponShape } from './character/schema'
import type { Edition } from './edition'
import { archetypeSchema } from './generator/archetype'
import type { OptionValue, Options, RuleOption } from './options'
import { SCALES } from './scales'

const entry = { id: line.min(1), name: line.min(1), description: line.optional() }
const priced = { ...entry, category: line, repeatable: z.boolean().optional() }

function optionSchema({ choices }: RuleOption): z.ZodType<OptionValue> {
  const [{ value }] = choices
  if (typeof value === 'boolean') return z.boolean().default(value)
  return z.enum(choices.map((choice) => String(choice.value))).default(value)
}

const schemaOf = (edition: Edition) =>
  keeping({
    // The keys are the edition's, so the type checker cannot know them.
    options: keeping(tableOf(keysOf(edition.options), (key) => optionSchema(rowOf(edition.options, key)))).prefault(
      {},
    ) as unknown as z.ZodPrefault<z.ZodType<Options, object>>,
    skills: list(keeping({ ...priced, physical: z.boolean().optional() })),
    fortelyok: list(keeping({ ...priced, maxFok: whole({ min: 1, max: SCALES.fok.max }).default(1) })),
    weapons: list(keeping({ ...entry, kind: z.enum(WEAPON_KINDS), ...customWeaponShape(edition) })),
    /** Each replaces the book's link of the same pair; "none" removes it. */
    links: list(
      keeping({
        skill: line,
        fortely: line,
        kind: z.enum([...LINK_KINDS, 'none']),
        bonusPerFok: whole(SCALES.linkBonus).optional(),
      }),
    ),
    /** The campaign's own, saved from its characters. They change no rule. */
    archetypes: list(archetypeSchema).unwrap().optional(),
  })

export const houseRulesSchema = onceFor(schemaOf)

export type HouseRules = z.infer<ReturnType<typeof schemaOf>>
export type HouseLink = HouseRules['links'][number]
