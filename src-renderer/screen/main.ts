import { createApp, watchEffect } from 'vue'
import { languageOf } from '@shared/core/text'
import { view } from '../device/view'
import { language, t } from '../locales/index'
import ScreenView from './ScreenView.vue'
import { startWatching } from './source'
import '../ui/fonts.css'
import '../ui/theme.css'
import '../ui/layout.css'
import './screen.css'

watchEffect(() => (language.value = view.value.language ?? languageOf(navigator.language)))
// By which the KM finds it in a screen share's list.
watchEffect(() => (document.title = `Szilánk · ${t('live.screen')}`))
// A new link differs only after its #, which loads nothing.
window.addEventListener('hashchange', () => location.reload())

void startWatching().then(() => createApp(ScreenView).mount('#app'))
