// What a seat loads after its first screen.
import { shallowRef, watchEffect } from 'vue'
import { useActions } from '../app/actions'
import { verifyConnection, presence } from '../device/connection'

export const restOfSheet = shallowRef<typeof import('../sheet/play/rest')>()

export const loadTablePage = (): Promise<object> => import('./TablePage.vue')
export const loadSettingsPage = (): Promise<object> => import('./SettingsPage.vue')

const nextPaint = (): Promise<unknown> => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))

export async function loadTheRest(): Promise<void> {
  await nextPaint()
  restOfSheet.value = await import('./rest-of-sheet')
  await nextPaint()
  // The first roll should not wait, and the rest can be opened while the device is away, when nothing can be fetched.
  await Promise.allSettled([
    import('../sheet/play/RollDrawer.vue'),
    loadTablePage(),
    loadSettingsPage(),
    import('../ui/BreakdownPopover.vue'),
    import('../lookup/ArticlePopover.vue'),
    import('../sheet/SheetView.vue'),
  ])
}

/** A browser does not ask again for a script that failed to come, so the page starts afresh once nothing would be lost. */
export function reloadAfterFailedLoad(): void {
  const isSafe = (): boolean => presence.value === 'present' && useActions().unsavedCharacters.length === 0
  function reloadWhenSafe(): void {
    // The failure may be the first sign of a dead line, and a reload then ends on the browser's error page.
    void verifyConnection()
    watchEffect(() => isSafe() && location.reload())
  }
  window.addEventListener('vite:preloadError', reloadWhenSafe, { once: true })
}
