// Text that only its field holds: an invalid number, a die not yet entered, a name not yet added. It never goes untold.
import { inject, onBeforeUnmount } from 'vue'
import { notify } from '../app/notices'
import { t } from '../locales/index'
import { IN_DIALOG } from './in-dialog'

const MOST_QUOTED = 60

export interface TypedText {
  label: string
  text: string
}

interface Holder {
  texts(): TypedText[]
  clear(): void
  isInDialog: boolean
}

const holders = new Set<Holder>()
const holdersIn = (place: 'dialog' | 'page'): Holder[] =>
  [...holders].filter(({ isInDialog }) => isInDialog === (place === 'dialog'))
const textsOf = (holder: Holder): TypedText[] => holder.texts().filter(({ text }) => text.trim() !== '')

export const quoted = ({ label, text }: TypedText): string =>
  t('app.typedIn', { label, text: text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text })

export function tellDropped(typed: TypedText): void {
  notify({ text: t('app.notTaken', { typed: quoted(typed) }), isWarning: true })
}

function drop(holder: Holder): void {
  textsOf(holder).forEach(tellDropped)
  holder.clear()
}

/** Tells of the texts when their component goes. Returns what tells of them and clears them before that. */
export function useUnfinishedText(texts: Holder['texts'], clear: Holder['clear']): () => void {
  const holder = { texts, clear, isInDialog: inject(IN_DIALOG, false) }
  holders.add(holder)
  onBeforeUnmount(() => {
    holders.delete(holder)
    drop(holder)
  })
  return () => drop(holder)
}

export const unfinishedTexts = (place: 'dialog' | 'page'): TypedText[] => holdersIn(place).flatMap(textsOf)

/** A page that is redrawn in place for another character must not keep what was typed for the last. */
export const dropPageTexts = (): void => holdersIn('page').forEach(drop)

/** The user has agreed, so nothing is told. */
export const discardDialogTexts = (): void => holdersIn('dialog').forEach((holder) => holder.clear())
