import { createPinia } from 'pinia'
import { createApp } from 'vue'
import AppShell from './app/AppShell.vue'
import { reportError } from './app/notices'
import { router } from './app/router'
import { useSession } from './app/session'
import './ui/fonts.css'
import './ui/theme.css'
import './ui/controls.css'
import './ui/layout.css'

const app = createApp(AppShell).use(createPinia()).use(router)
// No failure is silent: whatever a handler throws becomes a notice.
app.config.errorHandler = reportError
window.addEventListener('unhandledrejection', (event) => reportError(event.reason))

await useSession().start().catch(reportError)
app.mount('#app')
