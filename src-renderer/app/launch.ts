// The page imports this first, so that what it asks for arrives while the rest of the script runs.
// The router comes before it because it reads sessionStorage as it loads, which would wait for the answer.
import 'vue-router'
import { ask } from './bridge'

const FONTS = ['400 1em "Source Sans 3"', '600 1em "Source Sans 3"', '700 1em Alegreya']
/** A window that is covered or minimised is not painted. */
const PAINT_TIMEOUT_MS = 500

/** Otherwise the first screen is laid out twice, and its letters jump. The ő brings each font's second file. */
export const fontsLoaded = Promise.allSettled(FONTS.map((font) => document.fonts.load(font, 'aő')))
export const firstScreen = ask('app.start')

export const firstPaint = (): Promise<unknown> =>
  new Promise((resolve) => {
    new PerformanceObserver(resolve).observe({ type: 'paint', buffered: true })
    setTimeout(resolve, PAINT_TIMEOUT_MS)
  })

export let markLaunched: () => void
/** The first screen is drawn without the rules. Every other view and every dialog waits for this. */
export const launched = new Promise<void>((resolve) => (markLaunched = resolve))
