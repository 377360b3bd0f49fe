import { computed, inject, nextTick, provide, type ComputedRef, type InjectionKey } from 'vue'
import type { Character } from '@shared/game/character/schema'
import type { Field, Problem } from '@shared/game/problems/problem'
import { openProblems } from '@shared/game/problems/problems'
import type { Rulebook } from '@shared/game/rulebook'
import type { Sheet } from '@shared/game/sheet'
import { router } from '../app/router'
import { useCharacters, type Change } from '../roster/characters'
import { steady } from '../ui/steady'
import { tabOf } from './tabs'

export type ListName = 'skills' | 'fortelyok' | 'weapons' | 'hatterek' | 'equipment'

/** What every part of the open sheet works with. */
export interface OpenSheet {
  character: ComputedRef<Character>
  sheet: ComputedRef<Sheet>
  rules: ComputedRef<Rulebook>
  edit(change: Change): void
  /** Sets some keys of one entry of a list. */
  amend<List extends ListName>(list: List, index: number, changes: Partial<Character[List][number]>): void
  remove(list: ListName, index: number): void
  problemsAt(field: Field): Problem[]
  /** Shows the field's tab and puts the cursor in it. */
  jumpTo(field: Field, step?: number): Promise<void>
}

const KEY: InjectionKey<OpenSheet> = Symbol('open sheet')
const NO_PROBLEMS: Problem[] = []
const CONTROLS = 'input, select, textarea, button:not([tabindex="-1"], .rule-name)'

export function provideSheet(id: () => string): OpenSheet {
  const characters = useCharacters()
  const character = computed(() => {
    const loaded = characters.loaded.get(id())
    if (!loaded) throw new Error('The character is not loaded')
    return loaded
  })
  const derived = computed(() => characters.sheetOf(character.value))
  const rules = computed(() => derived.value.rules)
  // Every edit derives a new sheet, yet most of its numbers are what they were.
  const numbers = steady(() => ({ ...derived.value, rules: undefined, character: undefined }))
  const sheet = computed(() => ({ ...numbers.value, rules: rules.value, character: character.value }))
  const problemsByField = steady(() => {
    const byField: Partial<Record<Field, Problem[]>> = {}
    for (const problem of openProblems(numbers.value.problems)) (byField[problem.field] ??= []).push(problem)
    return byField
  })
  const edit = (change: Change): void => void characters.edit(character.value.id, change)
  const open: OpenSheet = {
    character,
    sheet,
    rules,
    edit,
    amend: (list, index, changes) => edit((draft) => Object.assign(draft[list][index] ?? {}, changes)),
    remove: (list, index) => edit((draft) => draft[list].splice(index, 1)),
    problemsAt: (field) => problemsByField.value[field] ?? NO_PROBLEMS,
    async jumpTo(field, step) {
      const query = step === undefined ? router.currentRoute.value.query : { step }
      await router.replace({ path: `/character/${character.value.id}/${tabOf(field)}`, query })
      await nextTick()
      const place = document.querySelector(`[data-field="${field}"]`)
      place?.scrollIntoView({ block: 'nearest' })
      const control =
        place?.querySelector<HTMLElement>('[data-first] input') ?? place?.querySelector<HTMLElement>(CONTROLS)
      control?.focus()
    },
  }
  provide(KEY, open)
  return open
}

export function useSheet(): OpenSheet {
  const open = inject(KEY)
  if (!open) throw new Error('No sheet is open')
  return open
}
