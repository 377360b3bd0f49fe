// What a command is worked out on. The KM's window and the host each supply it from what they hold.
import { produce } from 'immer'
import type { DocumentKind, Documents, Edit, PlacedCharacter } from '../../api/actions'
import { editOf, edited } from '../../api/edits'
import { idInCampaign } from '../../api/keys'
import type { Roller } from '../../core/dice'
import { Refusal } from '../../core/refusal'
import type { Language } from '../../core/text'
import type { Character } from '../../game/character/schema'
import type { StoredEncounter } from '../../game/fight/schema'
import { isFightingIn } from '../../game/fight/state/running'
import type { Rulebook } from '../../game/rulebook'
import type { Sheet } from '../../game/sheet'
import { rollDiceWith, type TypedFaces } from '../../game/table/dice'
import { rollRecordSchema, type Die, type RollRecord, type TableState } from '../../game/table/schema'
import { withUids } from '../../game/uids'
import { describeName } from '../../wording/names'
import type { LoggedRoll } from '../campaign-data'

/** The campaign as it is now. */
export interface CommandState {
  campaignId: string
  running: StoredEncounter[]
  /** This evening's, the newest first. */
  rolls(): Iterable<LoggedRoll>
  document<Kind extends Exclude<DocumentKind, 'setup'>>(kind: Kind, id: string): Documents[Kind] | undefined
}

export interface CommandContext extends CommandState {
  rules: Rulebook
  /** Of the action's name. */
  language: Language
  /** The real time, and the longest evening before it, in ISO form. */
  now: string
  eveningBegan: string
  roll: Roller
  newId(): string
  /** The id that the command's entry in the log gets. */
  rollId: string
  sheetOf(character: Character): Sheet
  /** By id, where namesakes are told apart for one who did not choose them. */
  names?: Map<string, string>
  /** In a reroll: the roll that has been taken back, and the dice that it offered. */
  again?: { first: LoggedRoll; dice: Die[] }
}

export interface CommandResult {
  /** Without one, the action is named for its roll. */
  name?: string
  edits?: Edit[]
  record?: RollRecord
  /** What a Szilánk throws again. Without them the roll stands. */
  dice?: Die[]
  /** The command that a reroll runs, where that is not the same one. */
  again?: { kind: string }
}

export function refuseUnless(isAllowed: unknown): asserts isAllowed {
  if (!isAllowed) throw new Refusal('not-possible-now')
}

export function characterIn(context: CommandContext, id = ''): PlacedCharacter | undefined {
  const character = context.document('character', id)
  return character?.campaignId === context.campaignId && !character.deleted ? character : undefined
}

export function requireCharacter(context: CommandContext, id: string): PlacedCharacter {
  const character = characterIn(context, id)
  if (!character) throw new Refusal('not-found')
  return character
}

export const nameIn = ({ names, language }: CommandContext, { id, name }: Character): string =>
  describeName({ name: names?.get(id) ?? name }, language)

export function tableOf(context: CommandContext): TableState {
  const table = context.document('table', context.campaignId)
  if (!table) throw new Refusal('not-found')
  return table
}

export const tableEdit = ({ campaignId }: CommandContext, set: Partial<TableState>): Edit => ({
  kind: 'table',
  id: campaignId,
  set,
})

export const isFighting = ({ running }: Pick<CommandContext, 'running'>, characterId: string): boolean =>
  running.some((fight) => isFightingIn(fight, characterId))

/** None if nothing changes. */
export function characterEdits(
  context: CommandContext,
  id: string,
  change: (draft: PlacedCharacter) => unknown,
): Edit[] {
  const before = requireCharacter(context, id)
  const after = withUids(
    produce(before, (draft) => void change(draft)),
    context.newId,
  )
  return after === before ? [] : [editOf('character', id, before, after)]
}

/** As things will stand once the edits are written. */
export function afterEdits<State extends CommandState>(context: State, edits: Edit[]): State {
  const withEdits = <Value extends object>(kind: DocumentKind, id: string, value: Value): Value =>
    edits.filter((edit) => edit.kind === kind && edit.id === id).reduce<object>(edited, value) as Value
  return {
    ...context,
    running: context.running.map((fight) => withEdits('encounter', idInCampaign(context.campaignId, fight.id), fight)),
    document<Kind extends Exclude<DocumentKind, 'setup'>>(kind: Kind, id: string) {
      const value = context.document(kind, id)
      return value && withEdits(kind, id, value)
    },
  }
}

/** A reroll has the terms of the first roll, whatever has befallen the roller since. Nothing outside a reroll. */
export const thrownAgain = ({ again, roll }: CommandContext, typed?: TypedFaces): RollRecord | undefined =>
  again && { ...rollRecordSchema.parse(again.first), ...rollDiceWith(roll, again.dice, typed) }
