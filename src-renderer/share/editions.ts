// The first screen is drawn without the editions, so its menus and its paste handler get them afterwards.
import { shallowRef } from 'vue'
import type { Edition } from '@shared/game/edition'
import { launched } from '../app/launch'

const editions = shallowRef<Edition[]>([])
void launched.then(async () => (editions.value = (await import('@shared/editions')).EDITIONS))

export const hasWebBuilder = (edition?: string): boolean =>
  editions.value.some(({ id, webBuilder }) => id === edition && webBuilder)

export const holdsShareLink = (text: string): boolean =>
  editions.value.some(({ webBuilder }) => webBuilder?.holdsLink(text))
