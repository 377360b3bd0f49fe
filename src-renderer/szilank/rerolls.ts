// Each character's last roll, with what it changed and the way to make it again.
import { shallowReactive } from 'vue'
import type { Edit } from '@shared/api/actions'
import { edited } from '@shared/api/edits'
import { isDeepEqual } from '@shared/core/patches'
import type { TypedFaces } from '@shared/game/table/dice'
import type { Die } from '@shared/game/table/die'
import { useActions } from '../app/actions'
import { defineCampaignStore } from '../app/campaign-store'
import { useDocuments } from '../app/documents'
import { useLog } from '../table/dice/log'

const MOST_KEPT = 200

export interface Repeatable {
  /** The character who rolls. */
  by: string
  dice: Die[]
  /** Performs the roll's action, on the state as it is when called. */
  roll(typed?: TypedFaces): unknown
}

export interface MadeRoll extends Repeatable {
  rollId: string
  edits: Edit[]
}

export const useRerolls = defineCampaignStore('rerolls', () => {
  const { held } = useDocuments()
  const actions = useActions()
  /** The oldest first. */
  const made = shallowReactive<MadeRoll[]>([])

  /** `work` makes the roll. Returns the id of its entry in the log. */
  function make(repeatable: Repeatable, work: () => unknown): string | undefined {
    const edits = actions.editsOf(work)
    const rollId = edits.find(({ kind, isNew }) => kind === 'roll' && isNew)?.id
    if (rollId) made.push({ ...repeatable, rollId, edits })
    if (made.length > MOST_KEPT) made.shift()
    return rollId
  }

  /** For what follows from a roll in a later action. */
  function follow(rollId: string, work: () => unknown): void {
    const edits = actions.editsOf(work)
    made.find((roll) => roll.rollId === rollId)?.edits.push(...edits)
  }

  /** The edits that strike the roll out and take back what it did. Nothing if any of that has changed since. */
  function reversalOf({ edits }: MadeRoll): Edit[] | undefined {
    const states = new Map<string, object>()
    const reversal: Edit[] = []
    for (const { kind, id, set, was = {}, isNew } of edits.toReversed()) {
      // The others' rows of an open roll go on changing, and a reroll writes its own row anew.
      if (kind === 'setup' || 'openRoll' in set) continue
      const now = states.get(kind + id) ?? held[kind].get(id)
      const keys = isNew ? [] : Object.keys(set)
      const holds = (values: Edit['set']): boolean =>
        keys.every((key) => isDeepEqual(now && (Reflect.get(now, key) ?? null), values[key] ?? null))
      if (!isNew && holds(was)) continue
      if (!holds(set)) return undefined
      const gone = kind === 'roll' ? { struck: true } : { deleted: true }
      const back = { kind, id, set: isNew ? gone : Object.fromEntries(keys.map((key) => [key, was[key] ?? null])) }
      states.set(kind + id, edited(now, back))
      reversal.push(back)
    }
    return reversal
  }

  function stands({ rollId }: MadeRoll): boolean {
    const entry = useLog().rollOf(rollId)
    return entry !== undefined && !entry.struck
  }

  /** If it can still be taken back. */
  function lastRollOf(characterId: string): MadeRoll | undefined {
    const last = made.findLast((roll) => roll.by === characterId && stands(roll))
    return last && reversalOf(last) && last
  }

  /** Whose last roll an entry of the log is. */
  function rollerOf(rollId?: string): string | undefined {
    const by = made.findLast((roll) => roll.rollId === rollId)?.by
    return by && lastRollOf(by)?.rollId === rollId ? by : undefined
  }

  const lastRollerId = (): string | undefined => made.findLast(stands)?.by

  /** Whose roll a fight's last step was, for as long as nothing else has happened in it. */
  const rollerInFight = (): string | undefined =>
    rollerOf(made.findLast((roll) => stands(roll) && roll.edits.some(({ kind }) => kind === 'encounter'))?.rollId)

  return { rollerInFight, make, follow, reversalOf, lastRollOf, rollerOf, lastRollerId }
})

/** Makes a roll that a Szilánk can have made again. */
export const rollRepeatably = (repeatable: Repeatable, typed?: TypedFaces): string | undefined =>
  useRerolls().make(repeatable, () => repeatable.roll(typed))
