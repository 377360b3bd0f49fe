import { watch } from 'vue'
import { notify } from '../app/notices'
import { presence } from '../device/connection'
import { view } from '../device/view'
import { t } from '../locales/index'

/** Tells a player what the KM has made of their new character. */
export function announceKmsAnswer(): void {
  watch(
    () => (presence.value === 'unknown-link' ? undefined : view.value.own),
    (now, before) => {
      if (!before?.isNew || now?.isNew) return
      if (now?.character.id === before.character.id) notify({ text: t('building.accepted') })
      else notify({ text: t('building.turnedDown', { name: before.character.name }), isError: true })
    },
  )
}
