import { computed, shallowRef } from 'vue'
import { PRINT_STAGES, type Progress, type Stage } from '@shared/progress'
import { onSignal } from './bridge'

export const isPrinting = (stage: Stage): boolean => PRINT_STAGES.some((each) => each === stage)

const latest = shallowRef<Partial<Record<Stage, Progress>>>({})

/** The long jobs under way. Printing shows its own, in its dialog. */
export const running = computed(() => Object.values(latest.value).filter(({ done }) => done < 1))

onSignal('progress', ({ stage, done }) => {
  if (!isPrinting(stage)) latest.value = { ...latest.value, [stage]: { stage, done } }
})
