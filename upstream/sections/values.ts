// Brings the two sides' values to one form.
import { sameName, type Named, type NameIndex } from '@shared/core/names'
import { ATTRIBUTES, ATTRIBUTE_NAMES } from '@shared/game/attributes'

/** Our name for what upstream names, so that a renamed entry is reported once, and not wherever it is mentioned. */
export const nameIn = (index: NameIndex<Named>, nameOrId: string): string =>
  (index.get(nameOrId) ?? index.find(nameOrId))?.name ?? nameOrId

export function attributeName(name: string): string {
  const id = ATTRIBUTES.find((attribute) => sameName(attribute, name))
  return id ? ATTRIBUTE_NAMES[id] : name
}

/** For a list whose order means nothing. */
export const setOf = (items: string[], separator = ', '): string => [...new Set(items)].sort().join(separator)

/** Upstream's cells are texts, such as "+3". One that is no number stays as it is, but a dash is nothing. */
export const figureOf = (cell: string): number | string =>
  /^[+-]?\d+(\.\d+)?$/.test(cell) ? Number(cell) : cell.replace(/^-$/, '')

export const pageOf = (file: string): string => file.replace(/\.md$/, '')
