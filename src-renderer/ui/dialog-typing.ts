// What was typed into the open dialog, and has not been used: the dialog asks before that is thrown away.
import { unfinishedTexts, type TypedText } from './unfinished-text'

type Field = HTMLInputElement | HTMLTextAreaElement

/** Search boxes are none of these. */
const FIELDS = '[data-typing], [inputmode=numeric], [type=date]'

const valuesBefore = new WeakMap<Field, string>()
const typedInto = new Set<Field>()

const fieldOf = ({ target }: Event): Field | undefined =>
  target instanceof Element && target.matches(FIELDS) ? (target as Field) : undefined

export function noteFocus(event: Event): void {
  const field = fieldOf(event)
  if (field && !typedInto.has(field)) valuesBefore.set(field, field.value)
}

export function noteInput(event: Event): void {
  const field = fieldOf(event)
  if (field) typedInto.add(field)
}

/** It has been used, or given up. */
export function forgetDialogTyping(): void {
  for (const field of typedInto) valuesBefore.set(field, field.value)
  typedInto.clear()
}

export function dialogTexts(): TypedText[] {
  const changed = [...typedInto]
    .filter((field) => field.isConnected && field.value.trim() !== (valuesBefore.get(field) ?? '').trim())
    .map((field) => ({ label: field.ariaLabel ?? field.labels?.[0]?.textContent?.trim() ?? '', text: field.value }))
  return [...changed, ...unfinishedTexts('dialog')]
}
