// The statuses that can be given, a grade at a time.
import { byName } from '@shared/core/names'
import { newStatus } from '@shared/game/effects/effects'
import type { Effect } from '@shared/game/effects/schema'
import type { Status } from '@shared/game/effects/status'
import type { Rulebook } from '@shared/game/rulebook'
import { say } from '../locales/index'
import type { PickerOption } from '../ui/options'
import { effectTitle } from './labels'

/** A longer scale is a number to type. */
const MOST_LISTED = 4

export function listedGrades({ grades }: Status): number[] {
  const count = grades ? grades.max - grades.min + 1 : 0
  return grades && count <= MOST_LISTED ? Array.from({ length: count }, (_, index) => grades.min + index) : []
}

export function gradeOptions(rules: Rulebook, status: Status): PickerOption<Effect>[] {
  const grades = listedGrades(status)
  return (grades.length > 0 ? grades : [undefined]).map((grade) => {
    const value = newStatus(rules, status.id, { grade, subject: status.subjects?.[0] })
    return { value, label: effectTitle(rules, { ...value, subject: undefined }), keywords: say(status.description) }
  })
}

export const statusOptions = (rules: Rulebook): PickerOption<Effect>[] =>
  rules.edition.statuses.all
    .filter(({ derived }) => !derived)
    .sort(byName)
    .flatMap((status) => gradeOptions(rules, status))

export const ownEffect = (name = ''): Effect => ({ kind: 'own', id: '', name, changes: [{ target: 'check' }] })
