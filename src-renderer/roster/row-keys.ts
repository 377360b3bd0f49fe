// The arrows in a list that draws only its rows in sight: a row takes the focus once it is there.
import { shallowRef, watchPostEffect, type Ref } from 'vue'

interface RowList {
  /** Holds the rows, each with its `data-index`. */
  scroller: Readonly<Ref<HTMLElement | null>>
  count(): number
  drawn(): number[]
  scrollTo(index: number): void
}

export function useRowKeys({ scroller, count, drawn, scrollTo }: RowList): {
  focusRow(index: number): void
  moveByKey(event: KeyboardEvent, from: number): void
} {
  const wanted = shallowRef<number>()
  watchPostEffect(() => {
    if (wanted.value === undefined || !drawn().includes(wanted.value)) return
    scroller.value?.querySelector<HTMLElement>(`[data-index="${wanted.value}"] > :is(a, button)`)?.focus()
    wanted.value = undefined
  })

  function focusRow(index: number): void {
    if (count() === 0) return
    wanted.value = Math.max(0, Math.min(index, count() - 1))
    scrollTo(wanted.value)
  }

  function moveByKey(event: KeyboardEvent, from: number): void {
    const targets: Partial<Record<string, number>> = {
      ArrowUp: from - 1,
      ArrowDown: from + 1,
      PageUp: from - 10,
      PageDown: from + 10,
      Home: 0,
      End: Infinity,
    }
    const target = targets[event.key]
    if (target === undefined) return
    event.preventDefault()
    focusRow(target)
  }

  return { focusRow, moveByKey }
}
