// What typing in a field means for Undo.
import type { UndoDirection } from '@shared/api/actions'
import { forgetDialogTyping } from '../ui/dialog-typing'

/** Typing in one field is one step for this long, so a long note is undone in pieces and never lost whole. */
const STEP_MS = 3000

type Field = HTMLInputElement | HTMLTextAreaElement

let run: { field: Element; since: number; first: object } | undefined
let scratch: { field: Field; undo: string; redo?: string; isStored?: boolean } | undefined

export function listenForTyping(): void {
  window.addEventListener('beforeinput', ({ target }) => {
    const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement
    if (isField && (target !== scratch?.field || scratch.isStored)) scratch = { field: target, undo: target.value }
  })
}

export const typing = {
  /** The step that an edit of `now` belongs to: its mark, if it is typed, and the state in which it began. */
  stepOf<State extends object>(now: State): { typing?: string; first: State } {
    const field = document.activeElement
    if (!field?.hasAttribute('data-typing')) return { first: now }
    if (run?.field !== field || Date.now() - run.since > STEP_MS) run = { field, since: Date.now(), first: now }
    return { typing: String(run.since), first: run.first as State }
  },
  endStep: (): unknown => (run = undefined),
  noteStored(): void {
    if (scratch) scratch.isStored = true
    forgetDialogTyping()
  },
  /** Steps text that no action has stored, such as a search or the SP of a blow. False if the cursor is in none. */
  stepScratch(direction: UndoDirection): boolean {
    if (scratch?.field !== document.activeElement) return false
    const { field, isStored, [direction]: text } = scratch
    if (text === undefined || text === field.value || (isStored && field.ariaInvalid !== 'true')) return false
    if (direction === 'undo') scratch.redo = field.value
    field.value = text
    field.dispatchEvent(new Event('input', { bubbles: true }))
    return true
  },
}
