import { computed, type ComputedRef } from 'vue'

/** Keeps its last value while the new one is alike. Every edit derives a new sheet, yet most of its rows need no redraw. */
export function steady<Value>(get: () => Value): ComputedRef<Value> {
  const latest = computed<{ value: Value; text: string }>((previous) => {
    const value = get()
    const text = JSON.stringify(value)
    return previous?.text === text ? previous : { value, text }
  })
  return computed(() => latest.value.value)
}
