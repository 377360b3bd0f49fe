// Which roll a Szilánk can have made again, and how what it did is taken back.
import type { Edit } from '../../api/actions'
import { editOf } from '../../api/edits'
import { isObject } from '../../core/json'
import { isDeepEqual, patched, patchesBetween, reversed, type Patch } from '../../core/patches'
import type { Repeat, RollChange } from '../../game/table/repeat'
import type { LoggedRoll } from '../campaign-data'
import { afterEdits, type CommandState } from './context'

type RepeatableRoll = LoggedRoll & { repeat: Repeat }

/** Who may spend a Szilánk on a roll, the dice that it throws, and the command that it runs. */
export type RerollOffer = Pick<Repeat, 'by' | 'dice'> & { command: { kind: string } }

const valueAt = (value: unknown, path: Patch['path']): unknown =>
  path.reduce((inner, step) => (isObject(inner) || Array.isArray(inner) ? Reflect.get(inner, step) : undefined), value)

const lengthOf = (value: unknown): number => (Array.isArray(value) || typeof value === 'string' ? value.length : NaN)

/** Of edits that say what their keys held. Taking back a new document strikes it out or deletes it. */
export const rollChangesOf = (edits: Edit[]): RollChange[] =>
  edits.flatMap(({ kind, id, set, was = {}, isNew }): RollChange[] => {
    if (kind === 'setup') return []
    const made =
      kind === 'roll' ? { path: ['struck'], before: true } : { path: ['deleted'], before: true, after: false }
    if (isNew) return [{ kind, id, patches: [made] }]
    // The others' rows of an open roll go on changing, and a reroll writes its own row anew.
    const patches = Object.keys(set)
      .filter((key) => key !== 'openRoll')
      .flatMap((key) => patchesBetween(was[key] ?? undefined, set[key] ?? undefined, [key]))
      .map((patch) => (patch.at === undefined ? patch : { ...patch, length: lengthOf(valueAt(set, patch.path)) }))
    return patches.length > 0 ? [{ kind, id, patches }] : []
  })

/** The edits of a roll that is yet to be made, whose entry in the log then tells how to make it again. */
export function withRepeat(state: Pick<CommandState, 'document'>, edits: Edit[], offer?: RerollOffer): Edit[] {
  const entry = edits.find(({ kind, isNew }) => kind === 'roll' && isNew)
  if (!offer || !entry) return edits
  const changes = rollChangesOf(
    edits.flatMap((edit) =>
      edit === entry || edit.kind === 'setup' ? [] : [{ ...edit, was: { ...state.document(edit.kind, edit.id) } }],
    ),
  )
  const repeat: Repeat = { ...offer, command: { ...offer.command, typed: undefined }, changes }
  return edits.map((edit) => (edit === entry ? { ...edit, set: { ...edit.set, repeat } } : edit))
}

function holds(document: object, { path, at, after, length }: RollChange['patches'][number]): boolean {
  const value = valueAt(document, path)
  if (at === undefined) return valueAt(document, path.slice(0, -1)) !== undefined && isDeepEqual(value, after)
  return lengthOf(value) === length && isDeepEqual((value as unknown[]).slice(at, at + lengthOf(after)), after)
}

/** The edits that strike the roll out and take back what it did. Nothing if any of that has changed since. */
export function reversalOf(context: CommandState, roll: RepeatableRoll): Edit[] | undefined {
  const reversal: Edit[] = []
  for (const { kind, id, patches } of roll.repeat.changes.toReversed()) {
    const now = afterEdits(context, reversal).document(kind, id)
    if (!now || !patches.every((patch) => holds(now, patch))) return undefined
    reversal.push(editOf(kind, id, now, patched(now, reversed(patches)) as typeof now))
  }
  return [...reversal, { kind: 'roll', id: roll.id, set: { struck: true } }]
}

/** The character's last roll, if it can still be taken back. */
export function lastRollOf(context: CommandState, characterId: string): RepeatableRoll | undefined {
  // A fight that has gone on cannot be taken back, and its long story need not be read to learn that.
  const goneOn = new Set<string>()
  for (const { repeat, ...entry } of context.rolls()) {
    if (entry.struck) continue
    const fightId = entry.about?.kind === 'fight' ? entry.partOf?.id : undefined
    if ((repeat?.by ?? (entry.outcome && entry.by?.[0])) !== characterId) {
      if (fightId) goneOn.add(fightId)
      continue
    }
    if (fightId && goneOn.has(fightId)) return undefined
    const roll = repeat && { ...entry, repeat }
    return roll && reversalOf(context, roll) && roll
  }
  return undefined
}
