// Where the builder's names are not the book's. It rejects a whole character for one name that it does not know.
import { indexByName } from '../../core/names'
import type { Subject } from '../../game/catalog/schema'
import type { WeaponEntry } from '../../game/character/schema'
import { BOOK } from '../catalog/book'

const SPELLINGS: Record<string, string> = {
  'arkanum-eletero-manipulalasa': 'Arkánum: Életerő Manipulálása',
  'shadoni-panceltoro': 'Shad0ni páncéltörő',
  'nem-dobasra-keszitett-targy': '🔆 Nem dobásra készített tárgy',
}

/** The `spec_típus` of each fortély that has a subject there. */
const SUBJECT_TYPES: Record<string, string> = {
  'alkalmatlan-fegyver-hajitasa': 'fegyver',
  'belso-sikok-lenyeinek-ismerete': 'lénycsoport',
  'harci-iskola': 'iskola',
  hatas: 'faj',
  helyismeret: 'terület',
  'kulonleges-faj-boncolasa': 'faj',
  'kulso-sikok-lenyeinek-ismerete': 'lénycsoport',
  kulturkor: 'kultúrkör',
  mentalfonal: 'személy',
  mesterfegyver: 'fegyver',
  nyelvismeret: 'nyelv',
  'osi-kulturkor': 'kultúrkör',
  'paros-harc': 'partner',
  'tanc-specialis-belso-stilus': 'stílus',
  'titkos-szervezet': 'szervezet',
}

const LISTED_IN_LOWER_CASE = ['kulturkor', 'belso-sikok-lenyeinek-ismerete', 'kulso-sikok-lenyeinek-ismerete']

export const subjectType = (id: string): string => SUBJECT_TYPES[id] ?? ''

export const listedSubject = (id: string, typed = ''): Subject | undefined =>
  indexByName((BOOK.subjects[id] ?? []).map((subject) => ({ ...subject, id: subject.name }))).find(typed)

/** The builder disguises some names with digits ("4mund"); the catalog has those as aliases. */
export function subjectName(id: string, subject = ''): string {
  const listed = listedSubject(id, subject)
  if (!listed || !LISTED_IN_LOWER_CASE.includes(id)) return listed?.name ?? subject
  return listed.aliases?.find((alias) => /\d/.test(alias)) ?? listed.name.toLowerCase()
}

// Each gives nothing for an entry that the builder lacks.

export function skillName(id: string): string | undefined {
  const skill = BOOK.skills.get(id)
  return skill?.group === 'szfera' ? undefined : (SPELLINGS[id] ?? skill?.name)
}

export function fortelyName(id: string): string | undefined {
  const fortely = BOOK.fortelyok.get(id)
  if (!fortely || id.startsWith('magia-metodus-') || id === 'kezmuves-pek') return undefined
  return fortely.name.replace(/^Tájtípus: /, 'Tájtípus - ')
}

/** A másfélkezes weapon has a row for each grip, which the catalog has as aliases. */
export function weaponRow({ id, kind, oneHanded }: WeaponEntry): string | undefined {
  const weapon = BOOK[kind].get(id)
  const grip = oneHanded ? /\b1K\)?$/ : /\b2K\)?$/
  return weapon && (SPELLINGS[id] ?? weapon.aliases.find((alias) => grip.test(alias)) ?? weapon.name)
}
