import { shallowRef, watch, type Ref } from 'vue'

/** Whether any of the element is on screen, or within `scrollMargin` of it. Undefined until that is known, a frame after it has appeared. */
export function useInSight(
  element: Readonly<Ref<Element | null>>,
  scrollMargin = '0px',
): Readonly<Ref<boolean | undefined>> {
  const isInSight = shallowRef<boolean>()
  watch(element, (now, _before, onCleanup) => {
    isInSight.value = undefined
    const observer = new IntersectionObserver((changes) => (isInSight.value = changes.at(-1)?.isIntersecting), {
      scrollMargin,
    })
    if (now) observer.observe(now)
    onCleanup(() => observer.disconnect())
  })
  return isInSight
}
