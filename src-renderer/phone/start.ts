import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { firstScreen, markLaunched } from '../app/launch'
import { reportError } from '../app/notices'
import { router } from '../app/router'
import { useSession } from '../app/session'
import { reloadAfterFailedLoad } from './lazy-pages'
import PhoneShell from './PhoneShell.vue'
import { ROUTES } from './routes'

export { bridge } from './bridge'

for (const route of ROUTES) router.addRoute(route)
const app = createApp(PhoneShell).use(createPinia()).use(router)
app.config.errorHandler = reportError
window.addEventListener('unhandledrejection', (event) => reportError(event.reason))
reloadAfterFailedLoad()

void firstScreen.then((started) => {
  useSession().start(started)
  app.mount('#app')
  markLaunched()
})
