// Each character's last roll. A command's is stored with the way to make it again; any other's is known only here.
import { computed, shallowReactive } from 'vue'
import { LONGEST_EVENING_MS } from '@shared/game/szilank/szilank'
import type { TypedFaces } from '@shared/game/table/dice'
import type { Die } from '@shared/game/table/die'
import type { Repeat } from '@shared/game/table/repeat'
import { changesOf, lastRollOf as lastRollIn } from '@shared/live-table/commands/rerolls'
import { useActions } from '../app/actions'
import { ask, isSeat } from '../app/bridge'
import { defineCampaignStore } from '../app/campaign-store'
import { useDocuments } from '../app/documents'
import { heldState } from '../app/held-state'
import { view } from '../device/view'
import { useLog, type LoggedRoll } from '../table/dice/log'

const MOST_KEPT = 200
/** Of the log's entries, as many as hold everybody's last roll. */
const LOOKED_BACK = 30

export interface Repeatable {
  /** The character who rolls. */
  by: string
  dice: Die[]
  /** Performs the roll's action, on the state as it is when called. */
  roll(typed?: TypedFaces): unknown
}

export const useRerolls = defineCampaignStore('rerolls', (campaignId) => {
  const documents = useDocuments()
  const actions = useActions()
  const log = useLog()
  /** By the id of the log's entry, the oldest first. */
  const made = shallowReactive(new Map<string, Repeatable & Repeat>())

  /** This evening's, the newest first. */
  const rolls = computed((): LoggedRoll[] => {
    const since = new Date(Date.now() - LONGEST_EVENING_MS).toISOString()
    return [...documents.held.roll.keys()]
      .flatMap((id) => log.rollOf(id) ?? [])
      .filter(({ at }) => at >= since)
      .map((roll) => ({ ...roll, repeat: roll.repeat ?? made.get(roll.id) }))
      .sort((first, other) => Number(first.at > other.at) - Number(first.at < other.at))
      .reverse()
  })

  /** After a start, or a roll on a phone, the window may not hold them. */
  async function loadLatest(): Promise<void> {
    if (isSeat) return
    const { entries } = await ask('table.log', { campaignId, limit: LOOKED_BACK })
    await log.load(entries.flatMap(({ ids }) => ids.slice(0, LOOKED_BACK)))
    await documents.load(rolls.value.flatMap(({ repeat }) => repeat?.changes ?? []))
  }

  /** `work` makes the roll. Returns the id of its entry in the log. */
  function make(repeatable: Repeatable, work: () => unknown): string | undefined {
    const edits = actions.editsOf(work)
    const entry = edits.find(({ kind, isNew }) => kind === 'roll' && isNew)
    if (entry) made.set(entry.id, { ...repeatable, changes: changesOf(edits.filter((edit) => edit !== entry)) })
    for (const id of [...made.keys()].slice(0, -MOST_KEPT)) made.delete(id)
    return entry?.id
  }

  /** For what follows from a command's roll in a later action, of which the caller makes one. */
  function follow(rollId: string, work: () => unknown): void {
    const followed = changesOf(actions.editsOf(work))
    const repeat = log.rollOf(rollId)?.repeat
    const set = repeat && { repeat: { ...repeat, changes: [...repeat.changes, ...followed] } }
    if (set) void actions.perform({ name: '' }, { kind: 'roll', id: rollId, set })
  }

  /** If it can still be taken back. */
  function lastRollOf(characterId: string): { id: string; dice: Die[] } | undefined {
    if (isSeat) return view.value.rolling?.reroll
    const last = lastRollIn({ ...heldState(), rolls: () => rolls.value }, characterId)
    return last && { id: last.id, dice: last.repeat.dice }
  }

  /** Whose last roll an entry of the log is. */
  function rollerOf(rollId = ''): string | undefined {
    const by = isSeat ? view.value.own?.character.id : (log.rollOf(rollId)?.repeat ?? made.get(rollId))?.by
    return by && lastRollOf(by)?.id === rollId ? by : undefined
  }

  const standing = computed(() => rolls.value.filter(({ repeat, struck }) => repeat && !struck))
  const lastRollerId = (): string | undefined => standing.value[0]?.repeat?.by

  /** Whose roll a fight's last step was, for as long as nothing else has happened in it. */
  const rollerInFight = (): string | undefined =>
    rollerOf(standing.value.find(({ repeat }) => repeat?.changes.some(({ kind }) => kind === 'encounter'))?.id)

  return { rolls, made, loadLatest, rollerInFight, make, follow, lastRollOf, rollerOf, lastRollerId }
})

/** Makes a roll that a Szilánk can have made again. */
export const rollRepeatably = (repeatable: Repeatable, typed?: TypedFaces): string | undefined =>
  useRerolls().make(repeatable, () => repeatable.roll(typed))
