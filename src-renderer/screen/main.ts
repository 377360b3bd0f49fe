import { createApp } from 'vue'
import { language } from '../locales/index'
import ScreenView from './ScreenView.vue'
import { startWatching } from './source'
import '../ui/fonts.css'
import '../ui/theme.css'
import '../ui/layout.css'

void startWatching().then((own) => {
  language.value = own
  createApp(ScreenView).mount('#app')
})
