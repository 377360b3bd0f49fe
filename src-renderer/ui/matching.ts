import { searchFor, searchable } from '@shared/core/names'
import type { PickerOption } from './options'

/** The options that hold every word typed: an exact name first, then names that start so, then the rest. */
export function matching<Value>(options: PickerOption<Value>[], query: string): PickerOption<Value>[] {
  const typed = searchable(query).trim()
  if (typed === '') return options
  const holds = searchFor(typed)
  const ranked: PickerOption<Value>[][] = [[], [], [], []]
  for (const option of options) {
    const label = searchable(option.label)
    if (holds(label)) ranked[label === typed ? 0 : label.startsWith(typed) ? 1 : 2]?.push(option)
    else if (option.keywords && holds(`${label} ${searchable(option.keywords)}`)) ranked[3]?.push(option)
  }
  return ranked.flat()
}
