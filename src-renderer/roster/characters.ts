import { produce, setAutoFreeze } from 'immer'
import { defineStore } from 'pinia'
import { shallowReactive } from 'vue'
import type { Steps, StoredCharacter } from '@shared/api'
import type { Failure } from '@shared/core/refusal'
import type { Character } from '@shared/game/character/schema'
import { deriveSheet, type Sheet } from '@shared/game/sheet'
import { ask, askAfterFrame } from '../app/bridge'
import { useRules } from '../app/rules'
import { useSaving } from '../app/saving'
import { raceLabel } from '../sheet/labels'
import { characterWriter } from './character-writer'
import { useRoster, type Summary } from './roster'

// Characters are never changed in place; freezing them to prove it would only slow each edit.
setAutoFreeze(false)

export type Change = (draft: Character) => unknown
export const changed = (character: Character, change: Change): Character =>
  produce(character, (draft) => void change(draft))

function summaryOf(character: Character): Summary {
  const { id, name, kind, level, party, tags, archived } = character
  return { id, name, kind, raceName: raceLabel(character), level, party, tags, archived }
}

/** Keystrokes in one field make one step to undo. */
function fieldBeingTypedIn(): string | undefined {
  const field = document.activeElement
  return field instanceof HTMLElement && 'typing' in field.dataset ? field.id : undefined
}

/** The characters that are loaded, and every change to one. */
export const useCharacters = defineStore('characters', () => {
  const loaded = shallowReactive(new Map<string, Character>())
  const steps = shallowReactive(new Map<string, Steps>())
  const damaged = shallowReactive(new Map<string, Failure>())
  const sheets = new WeakMap<Character, Sheet>()
  const write = characterWriter((request) => askAfterFrame('characters.save', request))

  function sheetOf(character: Character): Sheet {
    const rules = useRules().rulebook
    const known = sheets.get(character)
    const sheet = known?.rules === rules ? known : deriveSheet(rules, character)
    sheets.set(character, sheet)
    return sheet
  }

  function show(character: Character): void {
    const before = loaded.get(character.id)
    useRoster().follow(before && summaryOf(before), summaryOf(character))
    loaded.set(character.id, character)
  }

  function setSteps(id: string, { canUndo, canRedo }: Steps): void {
    const known = steps.get(id)
    if (known?.canUndo !== canUndo || known.canRedo !== canRedo) steps.set(id, { canUndo, canRedo })
  }

  async function load(ids: string[]): Promise<void> {
    const missing = ids.filter((id) => !loaded.has(id))
    if (missing.length === 0) return
    for (const stored of await ask('characters.load', { ids: missing })) {
      if ('failure' in stored) damaged.set(stored.id, stored.failure)
      else if (!loaded.has(stored.character.id)) {
        loaded.set(stored.character.id, stored.character)
        damaged.delete(stored.character.id)
        setSteps(stored.character.id, stored)
      }
    }
  }

  /** After an import has changed them behind the window's back. */
  async function reload(ids: string[]): Promise<void> {
    const held = ids.filter((id) => loaded.has(id))
    for (const stored of await ask('characters.load', { ids: held })) if ('character' in stored) receive(stored)
  }

  function receive(stored: StoredCharacter): void {
    show(stored.character)
    setSteps(stored.character.id, stored)
  }

  function replace(character: Character): void {
    const typingIn = fieldBeingTypedIn()
    show(character)
    void useSaving().save(character.id, async () => setSteps(character.id, await write(character, typingIn)))
  }

  function edit(id: string, change: Change): void {
    const character = loaded.get(id)
    const next = character && changed(character, change)
    if (next && next !== character) replace(next)
  }

  async function step(id: string, direction: 'undo' | 'redo'): Promise<void> {
    // The history does not hold an edit that could not be written, and stepping would drop it.
    if (useSaving().isUnsaved(id)) return
    receive(await ask('history.step', { id, direction }))
  }

  return { loaded, damaged, steps, sheetOf, load, reload, replace, edit, step }
})
