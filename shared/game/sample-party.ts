// A party with which the worked examples of an edition's book can be replayed.
import type { Phrase } from '../core/phrase'
import type { Language, Text } from '../core/text'
import { ATTRIBUTES } from './attributes'
import type { Character } from './character/schema'
import type { Edition } from './edition'
import { readCharacterFile } from './file/character-file'
import { CHARACTER_FORMAT, FORMAT_VERSION } from './file/envelope'
import { withUids } from './uids'

type Levels = Record<string, number>

export interface Sample {
  name: string
  race: string
  level: number
  /** Erő, Edzettség, Ügyesség, Gyorsaság, Intelligencia, Emlékezet, Önuralom, Érzékenység */
  attributes: number[]
  skills: Levels
  /** The first Nyelvismeret is the mother tongue. */
  fortelyok: Levels
  weapons: object[]
  /** Any other key of a character file. */
  rest?: object
  description: Text
}

const BARE_HANDS = { name: 'Puszta kéz', kind: 'melee', mesterfegyver: 0 }

export const SAMPLE_CAMPAIGN_NAME: Phrase = ['Mintacsapat', 'Sample party']

export function sampleParty(edition: Edition, language: Language, newId: () => string): Character[] {
  return edition.samples.map(({ attributes, skills, fortelyok, weapons, rest, description, ...identity }) => {
    const motherTongue = Object.keys(fortelyok).find((name) => name.startsWith('Nyelvismeret'))
    const file = {
      format: CHARACTER_FORMAT,
      version: FORMAT_VERSION,
      ...identity,
      ...rest,
      attributes: Object.fromEntries(ATTRIBUTES.map((id, index) => [id, attributes[index]])),
      skills: Object.entries(skills).map(([name, level]) => ({ name, level })),
      fortelyok: Object.entries(fortelyok).map(([name, fok]) => ({
        name,
        fok,
        native: name === motherTongue || undefined,
      })),
      weapons: [...weapons, BARE_HANDS],
      description: description[language],
    }
    return withUids(readCharacterFile(edition, file, newId).character, () => newId())
  })
}
