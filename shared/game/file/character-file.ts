// The character file; docs/formats.md describes it.
import { z } from 'zod'
import { list, uuid } from '../../core/fields'
import { memoize } from '../../core/memoize'
import { withExtrasInline } from '../../core/normalize-input'
import { ATTRIBUTES, ATTRIBUTE_NAMES } from '../attributes'
import { raceName } from '../catalog/catalog'
import { WEAPON_KINDS } from '../catalog/vocabulary'
import { characterSchema, weaponEntryOf, type Build, type Character } from '../character/schema'
import type { Edition } from '../edition'
import { effectLabel, isUnknownStatus } from '../effects/effects'
import { houseRulesSchema, type HouseRules } from '../house-rules'
import { characterForPlayers, houseRulesForPlayers } from '../players-view'
import { createRulebook, noHouseRules, type Rulebook } from '../rulebook'
import { EntryReader } from './entries'
import { CHARACTER_FORMAT, FORMAT_VERSION, checkVersion } from './envelope'
import { withoutExchangeKeys, type ExchangeKeys } from './exchange'
import type { ImportNote } from './notes'
import { parseAsTyped, parseStrictly } from './parse'

export const typedId = z
  .string()
  .trim()
  .refine((id) => id === '' || uuid.safeParse(id).success)
  .optional()

/** A character as a file may give it. */
export const typedCharacterSchema = memoize((edition: Edition) =>
  characterSchema(edition).extend({
    id: typedId,
    weapons: list(weaponEntryOf(edition).extend({ kind: z.enum(WEAPON_KINDS).optional() })),
  }),
)
type TypedCharacter = z.infer<ReturnType<typeof typedCharacterSchema>>

const fileSchema = memoize((edition: Edition) =>
  typedCharacterSchema(edition).extend({
    format: z.string(),
    version: z.int().min(1),
    houseRules: houseRulesSchema(edition).optional(),
  }),
)

export interface ReadCharacter {
  character: Character
  /** False when the file had none, and the character was given a new one. */
  hadId: boolean
  notes: ImportNote[]
}

/** `path` leads the field's name in a refusal. */
export function readCharacter(rules: Rulebook, typed: TypedCharacter, newId: () => string, path = ''): ReadCharacter {
  const reader = new EntryReader(rules, path)
  const character: Character = {
    ...reader.build(typed),
    id: typed.id?.toLowerCase() || newId(),
    race: reader.race(typed.race),
    hatterek: reader.hatterek(typed.hatterek),
    milestones: typed.milestones.map((build, index) =>
      new EntryReader(rules, `${path}milestones[${index}].`).build(build),
    ),
  }
  const unknownStatuses = typed.effects
    .filter((effect) => isUnknownStatus(rules, effect))
    .map((effect): ImportNote => ({ code: 'unknown-status', params: { name: effectLabel(effect) || effect.id } }))
  return {
    character: parseStrictly(characterSchema(rules.edition), character),
    hadId: Boolean(typed.id),
    notes: [...reader.notes, ...unknownStatuses],
  }
}

export function readCharacterFile(
  edition: Edition,
  json: Record<string, unknown>,
  newId: () => string,
): ReadCharacter & { houseRules?: HouseRules; exchange?: ExchangeKeys } {
  checkVersion(json)
  const { exchange, body } = withoutExchangeKeys(json)
  const { format, version, houseRules, ...typed } = parseAsTyped(fileSchema(edition), body)
  return { ...readCharacter(createRulebook(edition, houseRules), typed, newId), houseRules, exchange }
}

function withBookSpelling<Whole extends Build>(build: Whole): object {
  return {
    ...build,
    attributes: {
      ...Object.fromEntries(ATTRIBUTES.map((id) => [ATTRIBUTE_NAMES[id], build.attributes[id]])),
      extra: build.attributes.extra,
    },
    weapons: build.weapons.map((entry) => ({
      ...entry,
      attribute: entry.attribute && ATTRIBUTE_NAMES[entry.attribute],
    })),
  }
}

/** Writes what reading would make of the character, so that export, import and export give the same bytes. */
export function characterJson(rules: Rulebook, stored: Character, withKmNotes: boolean): object {
  const { character } = readCharacter(rules, characterSchema(rules.edition).parse(stored), () => stored.id)
  return {
    ...withBookSpelling(character),
    race: raceName(rules, character.race),
    kmNotes: withKmNotes ? character.kmNotes : undefined,
    milestones: character.milestones.map(withBookSpelling),
  }
}

const fileText = (json: object): string => `${JSON.stringify(withExtrasInline(json), null, 2)}\n`

/** For the players, unless `withKmNotes`. Only an export or a print is an `exchange`. */
export function writeCharacterFile(
  edition: Edition,
  character: Character,
  houseRules: HouseRules,
  withKmNotes = false,
  exchange?: ExchangeKeys,
): string {
  // Archetypes travel with the campaign only.
  const house = houseRulesSchema(edition).parse(
    withKmNotes
      ? { ...houseRules, removed: undefined, archetypes: undefined, poisons: undefined }
      : houseRulesForPlayers(houseRules, 'all'),
  )
  const written = withKmNotes ? character : characterForPlayers(character, 'all')
  // Compared as text, since rules that hold nothing but unknown keys are to be written too.
  const isBook = fileText(house) === fileText(houseRulesSchema(edition).parse(noHouseRules(edition)))
  return fileText({
    format: CHARACTER_FORMAT,
    version: FORMAT_VERSION,
    ...exchange,
    ...characterJson(createRulebook(edition, house), written, withKmNotes),
    houseRules: isBook ? undefined : house,
  })
}
