import { shallowRef } from 'vue'
import type { Breakdown } from '@shared/core/breakdown'

export interface Explanation {
  label: string
  of: Breakdown
  factors?: boolean
}

/** The one open breakdown. A sheet has hundreds of numbers, and a popover each would slow every edit. */
export const explained = shallowRef<{ anchor: HTMLElement; content: Explanation }>()
