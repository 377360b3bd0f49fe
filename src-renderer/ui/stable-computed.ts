import { replaceEqualDeep } from '@tanstack/query-core'
import { computed, type ComputedRef } from 'vue'

/** Whatever is alike in the last value and the new one, at any depth, stays the same object, and is not redrawn. */
export const stableComputed = <Value>(get: () => Value): ComputedRef<Value> =>
  computed((previous) => replaceEqualDeep(previous, get()))
