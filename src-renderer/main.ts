import { firstPaint, firstScreen, fontsLoaded, markLaunched } from './app/launch'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import AppShell from './app/AppShell.vue'
import { reportError } from './app/notices'
import { useSession } from './app/session'
import { router } from './app/router'
import { loadSheetView, addRoutes } from './app/routes'
import './ui/fonts.css'
import './ui/theme.css'
import './ui/controls.css'
import './ui/layout.css'

addRoutes(router)
const app = createApp(AppShell).use(createPinia()).use(router)
// No failure is silent: whatever a handler throws becomes a notice.
app.config.errorHandler = reportError
window.addEventListener('unhandledrejection', (event) => reportError(event.reason))

// Not at the top level: the views import this script, and would wait for it to end.
async function launch(): Promise<void> {
  const session = useSession()
  await firstScreen.then(session.start).catch(reportError)
  await fontsLoaded
  app.mount('#app')
  await firstPaint()
  await Promise.all([loadSheetView(), session.finishStarting().catch(reportError).then(markLaunched)])
}

void launch()
