// Each character's last roll. Its entry in the log tells how to make it again.
import { computed } from 'vue'
import { LONGEST_EVENING_MS } from '@shared/game/szilank/szilank'
import type { Die } from '@shared/game/table/die'
import { documentsReadBy, type Command } from '@shared/live-table/commands/command'
import { rollChangesOf, lastRollOf } from '@shared/live-table/commands/rerolls'
import { useActions } from '../app/actions'
import { ask, isSeat } from '../app/bridge'
import { defineCampaignStore } from '../app/campaign-store'
import { useDocuments } from '../app/documents'
import { loadedCampaignState } from '../app/loaded-campaign'
import { view } from '../device/view'
import { useLog, type RollDocument } from '../table/dice/log'

/** Of the log's entries, as many as hold everybody's last roll. */
const LOOKED_BACK = 30

export const useRerolls = defineCampaignStore('rerolls', (campaignId) => {
  const documents = useDocuments()
  const actions = useActions()
  const log = useLog()

  /** This evening's, the newest first. */
  const rolls = computed((): RollDocument[] => {
    const since = new Date(Date.now() - LONGEST_EVENING_MS).toISOString()
    return [...documents.held.roll.keys()]
      .flatMap((id) => log.rollOf(id) ?? [])
      .filter(({ at }) => at >= since)
      .sort((first, other) => Number(first.at > other.at) - Number(first.at < other.at))
      .reverse()
  })

  /** After a start, or a roll on a phone, the window may hold neither them nor what a reroll is worked out on. */
  async function loadLatest(limit = LOOKED_BACK): Promise<void> {
    if (isSeat) return
    const { entries } = await ask('table.log', { campaignId, limit })
    await log.load(entries.flatMap(({ ids }) => ids.slice(0, limit)))
    const repeats = rolls.value.flatMap(({ repeat }) => repeat ?? [])
    await documents.load(
      repeats.flatMap(({ changes, command }) => [...changes, ...documentsReadBy(command as unknown as Command)]),
    )
    const fighters = loadedCampaignState().running.flatMap((fight) => fight.fighters)
    await documents.load(fighters.map(({ character }) => ({ kind: 'character', id: character })))
  }

  /** For what follows from a command's roll in a later action, of which the caller makes one. */
  function follow(rollId: string, work: () => unknown): void {
    const followed = rollChangesOf(actions.editsOf(work))
    const repeat = log.rollOf(rollId)?.repeat
    const set = repeat && { repeat: { ...repeat, changes: [...repeat.changes, ...followed] } }
    if (set) void actions.perform({ name: '' }, { kind: 'roll', id: rollId, set })
  }

  /** If it can still be taken back. */
  function rollToRepeat(characterId: string): { id: string; dice: Die[] } | undefined {
    if (isSeat) return view.value.rolling?.reroll
    const last = lastRollOf({ ...loadedCampaignState(), rolls: () => rolls.value }, characterId)
    return last && { id: last.id, dice: last.repeat.dice }
  }

  /** Whose last roll an entry of the log is. */
  function rollerOf(rollId = ''): string | undefined {
    const by = isSeat ? view.value.own?.character.id : log.rollOf(rollId)?.repeat?.by
    return by && rollToRepeat(by)?.id === rollId ? by : undefined
  }

  const standing = computed(() => rolls.value.filter(({ repeat, struck }) => repeat && !struck))
  const lastRollerId = (): string | undefined => standing.value[0]?.repeat?.by

  /** Whose roll a fight's last step was, for as long as nothing else has happened in it. */
  const rollerInFight = (): string | undefined =>
    rollerOf(standing.value.find(({ repeat }) => repeat?.changes.some(({ kind }) => kind === 'encounter'))?.id)

  return { rolls, loadLatest, rollerInFight, follow, rollToRepeat, rollerOf, lastRollerId }
})
