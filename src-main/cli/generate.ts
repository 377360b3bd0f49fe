import { createHash, randomInt } from 'node:crypto'
import { findOrRefuse, indexByName } from '@shared/core/names'
import { Refusal } from '@shared/core/refusal'
import { LANGUAGES, type Language } from '@shared/core/text'
import { editionNamed } from '@shared/editions'
import { writeCharacterFile } from '@shared/game/file/character-file'
import type { Archetype } from '@shared/game/generator/archetype'
import { generateCharacter } from '@shared/game/generator/generate'
import { SEEDS } from '@shared/game/generator/seeded-random'
import { suggestedArchetypes } from '@shared/game/generator/suggestions'
import { createRulebook, noHouseRules, type Rulebook } from '@shared/game/rulebook'
import { writeWhole } from '../files/write'
import type { CommandOutput } from './output'

interface GenerateOptions {
  edition: string
  archetype: string
  level: number
  race?: string
  seed?: number
  out: string
}

/** By its id, or its name in either language. */
function archetypeNamed(name: string, language: Language): Archetype {
  const archetypes = suggestedArchetypes(language)
  const id = indexByName(LANGUAGES.flatMap(suggestedArchetypes)).fitting(name)[0]?.id
  const archetype = archetypes.find((each) => each.id === id)
  if (archetype) return archetype
  throw new Refusal('unknown-archetype', { name, options: archetypes.map((each) => each.id).join(', ') })
}

function raceNamed({ races }: Rulebook, name: string): string {
  const race = findOrRefuse(races, name)
  if (race) return race.id
  throw new Refusal('unknown-race', { name, options: races.all.map((each) => each.name).join(', ') })
}

/** The same order gives the same file, id and all; another order is another person to an import. */
const idOf = (order: unknown[]): string =>
  createHash('sha256')
    .update(JSON.stringify(order))
    .digest('hex')
    .replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5')

export async function generateCommand(options: GenerateOptions, language: Language): Promise<CommandOutput> {
  const { level, out, seed = randomInt(SEEDS.max) } = options
  const edition = editionNamed(options.edition)
  const rules = createRulebook(edition)
  const archetype = archetypeNamed(options.archetype, language)
  const race = options.race === undefined ? edition.tables.defaultRace : raceNamed(rules, options.race)
  const id = idOf([edition.id, archetype.id, level, race, seed])
  const character = generateCharacter(rules, { id, kind: 'jk', archetype, level, race, seed })
  writeWhole(out, writeCharacterFile(edition, character, noHouseRules(edition)))
  const json = { out, name: character.name, seed }
  return { json, lines: [`${out}: ${character.name} (--seed ${seed})`] }
}

export async function listCommand(language: Language): Promise<CommandOutput> {
  const archetypes = suggestedArchetypes(language)
  const width = Math.max(...archetypes.map(({ id }) => id.length))
  return {
    json: { archetypes: archetypes.map(({ id, name }) => ({ id, name })) },
    lines: archetypes.map(({ id, name, description }) => `${id.padEnd(width)}  ${name}: ${description}`),
  }
}
