// The control with which a problem is mended, which may not be the first of the field that shows it.
import { LANGUAGE } from '@shared/game/character/kp'
import type { Character } from '@shared/game/character/schema'
import { sheetFieldOf, type Problem, type SheetField } from '@shared/game/problems/problem'
import { slug } from '@shared/core/names'

export interface ProblemPlace {
  field: SheetField
  /** Its `data-control`. Without one, or where the field has no such, it is the field's first. */
  control?: string
}

/** Gear has no number that would meet its need: that is the bearer's. */
function placeOfNeed(character: Character, { field, unmet = [] }: Problem): ProblemPlace {
  const [need] = unmet
  if (need?.type === 'attribute') return { field: sheetFieldOf('attributes', need.id) }
  if (need?.type !== 'skill' && need?.type !== 'fortely') return { field }
  const list = need.type === 'skill' ? 'skills' : 'fortelyok'
  const index = character[list].findIndex(({ id }) => id === need.id)
  return index < 0 ? { field: list } : { field: sheetFieldOf(list, index), control: 'value' }
}

export function placeOf(character: Character, problem: Problem): ProblemPlace {
  const { code, field, params } = problem
  const name = String(params.name)
  const lastBought = (wanted: string, control: string): ProblemPlace => {
    const index = character.fortelyok.findLastIndex(({ id, gift, native }) => id === wanted && !gift && !native)
    return { field: index < 0 ? field : sheetFieldOf('fortelyok', index), control }
  }
  if (name.startsWith('Mesterfegyver: ')) return { field, control: slug(name) }
  switch (code) {
    case 'language-points-overspent':
      return lastBought(LANGUAGE, 'value')
    case 'free-picks-exceeded':
      return lastBought(slug(name), 'value')
    case 'quality-out-of-range':
      return { field, control: 'quality' }
    case 'hm-imbalance':
    case 'hm-over-limit':
      return { field, control: character.hm.ve > character.hm.te ? 've' : 'te' }
    case 'subject-missing':
    case 'duplicate-entry':
      return { field }
    case 'prerequisite-unmet':
      return /^(skills|fortelyok)/.test(field) ? { field, control: 'value' } : placeOfNeed(character, problem)
    default:
      return { field, control: field.includes('.') ? 'value' : undefined }
  }
}
