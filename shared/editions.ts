// The one place that names the editions. Everything else works with the one that its rulebook holds.
import { foldName } from './core/names'
import { Refusal } from './core/refusal'
import type { Character } from './game/character/schema'
import type { Edition } from './game/edition'
import type { SpreadsheetLayout } from './game/spreadsheet/layout'
import type { BuilderFormat } from './game/web-builder'
import { K100 } from './k100/edition'
import { K20 } from './k20/edition'

export const EDITIONS: Edition[] = [K100, K20]

/** Of a file that names none: it is from the time when there was only one. */
export const FIRST_EDITION = K100

/** What a new campaign is, unless the KM chooses another. */
export const CURRENT_EDITION = K20

export function editionNamed(id: string): Edition {
  const edition = EDITIONS.find((known) => known.id === foldName(id))
  if (edition) return edition
  const known = EDITIONS.map((each) => each.id).join(', ')
  throw new Refusal('other-edition', { edition: id.trim().toLowerCase(), known })
}

export const editionOf = ({ edition }: { edition: string }): Edition => editionNamed(edition)

// Other programs' files. Their readers and writers load only for a file that needs them.
export const spreadsheetLayouts = async (): Promise<SpreadsheetLayout[]> => [
  (await import('./k100/spreadsheet/layout')).LAYOUT,
  (await import('./k20/spreadsheet/layout')).LAYOUT,
]

export const webBuilder = (): Promise<typeof import('./k20/builder/files')> => import('./k20/builder/files')

export interface Conversion {
  to: Edition
  load(): Promise<typeof import('./convert/index')>
}

/** Nothing when no later edition takes this one's characters. */
export const conversionFrom = (edition: Edition): Conversion | undefined =>
  edition === K100 ? { to: K20, load: () => import('./convert/index') } : undefined
/** The character as it would read back from the builder's file or link, under its own id. */
export const loadAndRoundTrip = async (character: Character, via: BuilderFormat): Promise<Character> =>
  (await webBuilder()).afterBuilderRoundTrip(character, via)
