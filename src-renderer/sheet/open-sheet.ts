import { computed, inject, nextTick, provide, shallowReactive, watch, type ComputedRef, type InjectionKey } from 'vue'
import { groupedBy } from '@shared/core/keys'
import type { Character } from '@shared/game/character/schema'
import type { SheetField, Problem } from '@shared/game/problems/problem'
import { openProblems } from '@shared/game/problems/problems'
import type { Rulebook } from '@shared/game/rulebook'
import type { Sheet } from '@shared/game/sheet'
import { router } from '../app/router'
import { useRules } from '../app/rules'
import { useCharacters, type CharacterRecipe } from '../roster/characters'
import { stableComputed } from '../ui/stable-computed'
import { isTouchScreen } from '../ui/touch'
import { placeOf, type ProblemPlace } from './problem-place'
import { tabOf } from './tabs'

type ListName = 'skills' | 'fortelyok' | 'weapons' | 'hatterek' | 'equipment'

/** What every part of the open sheet works with. */
interface OpenSheet {
  character: ComputedRef<Character>
  sheet: ComputedRef<Sheet>
  rules: ComputedRef<Rulebook>
  edit(change: CharacterRecipe): void
  /** Sets some keys of one entry of a list. */
  amend<List extends ListName>(list: List, index: number, changes: Partial<Character[List][number]>): void
  remove(list: ListName, index: number): void
  problemsAt(field: SheetField): Problem[]
  /** The problems there that the KM has waived. */
  waivedAt(field: SheetField): Problem[]
  jumpToProblem(problem: Problem): Promise<void>
  /** Shows the field's tab and puts the cursor in it. */
  jumpTo(field: SheetField, step?: number): Promise<void>
}

const KEY: InjectionKey<OpenSheet> = Symbol('open sheet')
const NO_PROBLEMS: Problem[] = []
const CONTROLS = 'input, select, textarea, button:not([tabindex="-1"], .rule-name)'

/** A field's problems, followed in such a way that an edit wakes only the fields where they have changed. */
function problemsByField(problems: () => Problem[]): OpenSheet['problemsAt'] {
  const grouped = stableComputed(() => Object.fromEntries(groupedBy(problems(), ({ field }) => field)))
  const byField = shallowReactive<Partial<Record<SheetField, Problem[]>>>({})
  watch(
    grouped,
    (now, before) => {
      for (const field of Object.keys({ ...before, ...now })) byField[field] = now[field]
    },
    { immediate: true },
  )
  return (field) => byField[field] ?? NO_PROBLEMS
}

export function provideSheet(id: () => string): OpenSheet {
  const characters = useCharacters()
  const character = computed(() => {
    const loaded = characters.loaded.get(id())
    if (!loaded) throw new Error('The character is not loaded')
    return loaded
  })
  const derived = computed(() => characters.sheetOf(character.value))
  // Not the sheet's, or each edit would wake everything that reads a rule.
  const rules = computed(() => useRules().rulebook)
  // Every edit derives a new sheet, yet most of its numbers are what they were. Weapons are half of it, and seldom shown.
  const numbers = stableComputed(() => ({
    ...derived.value,
    rules: undefined,
    character: undefined,
    weapons: undefined,
  }))
  const sheet = computed(() => {
    const { rules, character, weapons } = derived.value
    return { ...numbers.value, rules, character, weapons }
  })
  const problemsAt = problemsByField(() => openProblems(numbers.value.problems))
  const waivedAt = problemsByField(() => numbers.value.problems.filter(({ waiver }) => waiver))
  const edit = (change: CharacterRecipe): void => void characters.edit(character.value.id, change)

  async function show({ field, control }: ProblemPlace, step?: number): Promise<void> {
    const query = step === undefined ? router.currentRoute.value.query : { step }
    await router.replace({ path: `/character/${character.value.id}/${tabOf(field)}`, query })
    await nextTick()
    const place = document.querySelector(`[data-field="${field}"]`)
    // The list's own field is its picker, and a Mesterfegyver's row lies outside that.
    const own = control
      ? (field === 'fortelyok' ? document : place)?.querySelector<HTMLElement>(`[data-control="${control}"] input`)
      : undefined
    // On a touch screen the cursor would bring up a keyboard that hides the place.
    if (isTouchScreen()) {
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
      return (own ?? place)?.scrollIntoView({ block: 'start' })
    }
    place?.scrollIntoView({ block: 'nearest' })
    const target =
      own ?? place?.querySelector<HTMLElement>('[data-first] input') ?? place?.querySelector<HTMLElement>(CONTROLS)
    target?.focus()
  }

  const open: OpenSheet = {
    character,
    sheet,
    rules,
    edit,
    amend: (list, index, changes) => edit((draft) => Object.assign(draft[list][index] ?? {}, changes)),
    remove: (list, index) => edit((draft) => draft[list].splice(index, 1)),
    problemsAt,
    waivedAt,
    jumpTo: (field, step) => show({ field }, step),
    jumpToProblem: (problem) => show(placeOf(character.value, problem)),
  }
  provide(KEY, open)
  return open
}

export function useSheet(): OpenSheet {
  const open = inject(KEY)
  if (!open) throw new Error('No sheet is open')
  return open
}
