// The first screen is drawn without the editions, so its menus and its paste handler get them afterwards.
import { shallowRef } from 'vue'
import type { Edition } from '@shared/game/edition'
import { launched } from './launch'

const code = shallowRef<typeof import('@shared/editions')>()
void launched.then(async () => (code.value = await import('@shared/editions')))
const editions = (): Edition[] => code.value?.EDITIONS ?? []

export const hasWebBuilder = (edition?: string): boolean =>
  editions().some(({ id, webBuilder }) => id === edition && webBuilder)

export const holdsShareLink = (text: string): boolean =>
  editions().some(({ webBuilder }) => webBuilder?.holdsLink(text))

/** The id of the later edition that takes this one's characters. */
export const convertsTo = (edition?: string): string | undefined =>
  edition && code.value?.conversionFrom(code.value.editionNamed(edition))?.to.id
