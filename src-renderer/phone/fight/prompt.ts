// What the fight wants of this player now. The shell needs it from the start, so it imports none of the fight.
import { computed, watch } from 'vue'
import { router } from '../../app/router'
import { view } from '../../device/view'

/** Another text for each thing that is asked. */
export const askedFor = computed(() => {
  const { key, dying, initiative, attack, begun } = view.value.turn ?? {}
  const what = dying ? 'dying' : initiative?.die ? 'initiative' : (attack ?? begun) && 'turn'
  return what && `${key}/${what}`
})

const isWriting = (): boolean => document.activeElement?.matches('textarea, input:not([type]), [type=text]') ?? false

/** Whoever is writing is only called by the bar. */
export function comeForwardWhenAsked(isSeated: () => boolean): void {
  watch(
    () => isSeated() && askedFor.value,
    (asked) => asked && !isWriting() && router.push('/fight'),
  )
}
