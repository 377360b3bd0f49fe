// The Szférák among a character's custom skills, which is how older files and databases hold them.
import { foldName, fullName } from '../../core/names'
import type { Catalog } from '../catalog/catalog'
import { customSkill, isCustomId } from '../catalog/custom'

interface Entry {
  id: string
  name: string
  subject?: string
  category?: string
}

const coreOf = (name: string): string => foldName(name).replace(/szferaja|szfera|arkanum/g, '')

/** A bare "Lélek" may be anything, so it is the Szféra only if it was bought as a primer skill. */
export function asSzfera<Own extends Entry>({ skills }: Catalog, entry: Own): Own {
  if (!isCustomId(entry.id) && (entry.id !== '' || !foldName(entry.name).includes('szfera'))) return entry
  const name = fullName(entry)
  const szfera = skills.all.find((skill) => skill.group === 'szfera' && coreOf(skill.name) === coreOf(name))
  if (!szfera || !(foldName(name).includes('szfera') || customSkill(entry).primer)) return entry
  const recognised = { ...entry, id: szfera.id, name: szfera.name }
  delete recognised.subject
  delete recognised.category
  return recognised
}
