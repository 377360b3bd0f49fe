// The page imports this first, so that what it asks for arrives while the rest of the script runs.
// The router comes before it because it reads sessionStorage as it loads, which would wait for the answer.
import 'vue-router'
import { loadFonts } from '../ui/font-loading'
import { ask } from './bridge'

/** A window that is covered or minimised is not painted. */
const PAINT_TIMEOUT_MS = 500

export const fontsLoaded = loadFonts()
export const firstScreen = ask('app.start')

export const firstPaint = (): Promise<unknown> =>
  new Promise((resolve) => {
    new PerformanceObserver(resolve).observe({ type: 'paint', buffered: true })
    setTimeout(resolve, PAINT_TIMEOUT_MS)
  })

export let markLaunched: () => void
/** The first screen is drawn without the rules. Every other view and every dialog waits for this. */
export const launched = new Promise<void>((resolve) => (markLaunched = resolve))
