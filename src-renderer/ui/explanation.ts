import { shallowRef } from 'vue'
import type { GenericBreakdown } from '@shared/core/breakdown'

interface Explanation {
  label: string
  of: GenericBreakdown
  factors?: boolean
}

/** The one open breakdown. A sheet has hundreds of numbers, and a popover each would slow every edit. */
export const openExplanation = shallowRef<{ anchor: HTMLElement; content: Explanation }>()
