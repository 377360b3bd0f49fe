// First, since everything else asks through it.
import './bridge'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { firstScreen, markLaunched } from '../app/launch'
import { reportError } from '../app/notices'
import { router } from '../app/router'
import { useSession } from '../app/session'
import PhoneShell from './PhoneShell.vue'
import { ROUTES } from './routes'
import '../ui/fonts.css'
import '../ui/theme.css'
import '../ui/controls.css'
import '../ui/layout.css'
import './phone.css'

for (const route of ROUTES) router.addRoute(route)
const app = createApp(PhoneShell).use(createPinia()).use(router)
app.config.errorHandler = reportError
window.addEventListener('unhandledrejection', (event) => reportError(event.reason))

void firstScreen.then((started) => {
  useSession().start(started)
  app.mount('#app')
  markLaunched()
})
