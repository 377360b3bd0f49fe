import { current, produce, setAutoFreeze } from 'immer'
import { defineStore } from 'pinia'
import type { ActionResult, Edit, ActionInfo, PlacedCharacter } from '@shared/api/actions'
import type { RosterEntry } from '@shared/api'
import { creationOf, editOf, edited } from '@shared/api/edits'
import { isDeepEqual, keysOfBoth } from '@shared/core/patches'
import type { Character } from '@shared/game/character/schema'
import { deriveSheet, type Sheet } from '@shared/game/sheet'
import { withUids } from '@shared/game/uids'
import { nameOfChange } from '../app/action-names'
import { useActions } from '../app/actions'
import { useDocuments } from '../app/documents'
import { newId } from '../app/ids'
import { useRules } from '../app/rules'
import { useSession } from '../app/session'
import { typing } from '../app/typing'
import { t } from '../locales/index'
import { raceLabel } from '../sheet/character-labels'
import { characterDifferences } from '../sheet/facts'
import { displayName } from './display-name'
import { useRoster } from './roster'

// Characters are never changed in place; freezing them to prove it would only slow each edit.
setAutoFreeze(false)

export type CharacterRecipe = (draft: PlacedCharacter) => unknown
export const changed = <Own extends Character>(character: Own, change: (draft: Own) => unknown): Own =>
  produce(character, (draft) => void change(draft as Own))

/** For a rule that returns a new character. What it has left as it was stays the same object. */
export const becoming =
  (rule: (now: Character) => Character): CharacterRecipe =>
  (draft) => {
    const now = current(draft)
    const { campaignId, deleted } = now
    const next = { ...rule(now), campaignId, deleted }
    for (const key of keysOfBoth(now, next)) {
      const value: unknown = Reflect.get(next, key)
      if (value === undefined) Reflect.deleteProperty(draft, key)
      else if (!isDeepEqual(value, Reflect.get(now, key))) Reflect.set(draft, key, value)
    }
  }

function entryOf(character: PlacedCharacter): RosterEntry {
  const { id, name, player, kind, level, party, tags, archived, deleted } = character
  const isCreature = character.creature !== undefined
  const raceName = isCreature ? '' : raceLabel(character)
  return { id, name, player, kind, raceName, isCreature, level, party, tags, archived, deleted }
}

/** The characters that are loaded, and every change to one. */
export const useCharacters = defineStore('characters', () => {
  const documents = useDocuments()
  const actions = useActions()
  const session = useSession()
  const roster = useRoster()
  const loaded = documents.held.character
  const sheets = new WeakMap<Character, Sheet>()

  function sheetOf(character: Character): Sheet {
    const rules = useRules().rulebook
    const known = sheets.get(character)
    const sheet = known?.rules === rules ? known : deriveSheet(rules, character)
    sheets.set(character, sheet)
    return sheet
  }

  const load = (ids: string[]): Promise<void> => documents.load(ids.map((id) => ({ kind: 'character', id })))

  /** Only one who is in the open campaign, and not deleted. */
  function getUndeleted(id = ''): PlacedCharacter | undefined {
    const character = loaded.get(id)
    return character?.campaignId === session.campaignId && !character.deleted ? character : undefined
  }

  const listed = (character: PlacedCharacter): RosterEntry | undefined =>
    character.campaignId === session.campaignId ? entryOf(character) : undefined
  const list = (character: PlacedCharacter): void => roster.follow(character.id, listed(character))

  /** A roster from the database may be older than what the window holds. */
  function correctRoster(): void {
    const entries = new Map(roster.entries.map((entry) => [entry.id, entry]))
    for (const character of loaded.values())
      if (!isDeepEqual(entries.get(character.id), listed(character))) list(character)
  }
  roster.$onAction(({ name, after }) => name !== 'follow' && after(correctRoster))

  /** For an action that touches more than this character. */
  function editFor(id: string, change: CharacterRecipe): Edit[] {
    const before = loaded.get(id)
    const after = before && withUids(changed(before, change), newId)
    if (!before || !after || after === before) return []
    // Most edits change nothing that the roster shows, and then cost it nothing.
    if (!isDeepEqual(listed(before), listed(after))) list(after)
    return [editOf('character', id, before, after)]
  }

  const editTo = (character: Character): Edit[] =>
    editFor(
      character.id,
      becoming(() => character),
    )

  /** Without a name of its own, the action is named for what it changes. `change` may run again, on a newer state. */
  const edit = (
    id: string,
    change: CharacterRecipe,
    info: Partial<ActionInfo> = {},
  ): Promise<ActionResult | undefined> => actions.untilCurrent(() => attemptEdit(id, change, info))

  async function attemptEdit(
    id: string,
    change: CharacterRecipe,
    info: Partial<ActionInfo>,
  ): Promise<ActionResult | undefined> {
    const before = loaded.get(id)
    const [made] = editFor(id, change)
    if (!before || !made) return undefined
    const { first, ...step } = typing.stepOf(before)
    const after = edited(before, made) as Character
    const name = info.name ?? nameOfChange(displayName(before), characterDifferences(first, after))
    return actions.perform({ ...step, campaignId: before.campaignId, ...info, name }, made)
  }

  /** The edits that put new characters into a campaign. */
  function creationsOf(characters: Character[], campaignId = session.campaignId): Edit[] {
    const placed = characters.map((character) => ({ ...withUids(character, newId), campaignId, deleted: false }))
    placed.forEach(list)
    return placed.map((character) => creationOf('character', character.id, character))
  }

  function add(...characters: Character[]): Promise<ActionResult> {
    const name = t('actions.create', { name: characters.map(displayName).join(', ') })
    return actions.perform({ name }, ...creationsOf(characters))
  }

  /** Every choice becomes that of another state, and the character stays where it is. */
  const replace = (character: Character, info?: Partial<ActionInfo>): Promise<ActionResult | undefined> =>
    edit(
      character.id,
      becoming(() => character),
      info,
    )

  return {
    loaded,
    damaged: documents.damaged,
    sheetOf,
    getUndeleted,
    load,
    editFor,
    editTo,
    edit,
    creationsOf,
    add,
    replace,
  }
})
