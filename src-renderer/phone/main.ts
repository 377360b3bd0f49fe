// Small, so that the table is asked and the fonts come while the rest of the script loads.
import { config } from 'zod/v4/core'
import { loadFonts } from '../ui/font-loading'
import { sitDown } from './tokens'
import '../ui/fonts.css'
import '../ui/theme.css'
import '../ui/controls.css'
import '../ui/layout.css'
import './phone.css'

// An error that is thrown as a script loads, even a caught one, can have the browser parse all of it again.
// Zod would try eval, which the page's policy forbids, and the router would parse what it has not yet stored.
config({ jitless: true })
sessionStorage['vue-router:scroll'] ??= '{}'

// The books are read while the browser compiles the rest.
void import('@shared/editions')
const started = import('./start')
// The stores look for it as they load.
window.szilank = {
  isSeat: true,
  listen: (listener) => void started.then(({ bridge }) => bridge.listen(listener)),
  invoke: async (channel, request) => (await started).bridge.invoke(channel, request),
}
sitDown()
void loadFonts()
