// The fights that would be running after an import: each has a name of its own, and nobody is in two.
import { sameName } from '@shared/core/names'
import { numberedNames } from '@shared/core/numbering'
import type { ShownCampaign } from '@shared/api/importing'
import type { StoredEncounter } from '@shared/game/fight/schema'
import { isRunning } from '@shared/game/fight/state/running'
import { mergeResultOf, type Picks } from '@shared/game/file/merge-lines'
import { inOneFightEach } from '@shared/game/file/one-fight-each'
import type { Database } from '../storage/database'
import { encounterNames, readRunningEncounters } from '../storage/encounters'
import type { ComparedCampaign } from './compare-campaign'

export interface PlannedFights extends Pick<ShownCampaign, 'absences' | 'renamed'> {
  /** By their ids, those that are written otherwise than the file or the merge has them. */
  adjusted: Map<string, StoredEncounter>
}

type Fight = { before?: StoredEncounter; after: StoredEncounter }

function fightsAfterMerge(db: Database, campaignId: string, { parts }: ComparedCampaign, picks: Picks): Fight[] {
  const differing = parts.filter((part) => part.kind === 'encounter')
  const ids = new Set(differing.map(({ id }) => id))
  const alike = readRunningEncounters(db, campaignId).filter(({ id }) => !ids.has(id))
  const merged = differing.flatMap(({ merge }): Fight[] => {
    const after = [merge.ours, merge.theirs].some((side) => side && isRunning(side)) && mergeResultOf(merge, picks)
    return after && isRunning(after) ? [{ before: merge.ours, after }] : []
  })
  return [...alike.map((fight) => ({ before: fight, after: fight })), ...merged]
}

/** Of a campaign that is not here. An earlier release allowed two fights. */
export function planNewFights(encounters: StoredEncounter[]): PlannedFights {
  const { changed, absences } = inOneFightEach(encounters.filter(isRunning).map((after) => ({ after })))
  return { adjusted: new Map(changed.map((fight) => [fight.id, fight])), absences, renamed: [] }
}

export function planMergedFights(
  db: Database,
  campaignId: string,
  compared: ComparedCampaign,
  picks: Picks,
): PlannedFights {
  const fights = fightsAfterMerge(db, campaignId, compared, picks)
  const adjusted = new Map<string, StoredEncounter>()
  const renamed: PlannedFights['renamed'] = []
  // Two computers number their new encounters alike.
  for (const fight of fights) {
    const from = fight.after.name
    if (fight.before || !from || !fights.some(({ before, after }) => before && sameName(after.name, from))) continue
    const incoming = compared.parts.flatMap(({ kind, merge }) => (kind === 'encounter' && merge.theirs?.name) || [])
    const taken = [...encounterNames(db, campaignId), ...incoming, ...renamed.map(({ to }) => to)]
    const [to = from] = numberedNames(from, 1, taken)
    fight.after = { ...fight.after, name: to }
    adjusted.set(fight.after.id, fight.after)
    renamed.push({ from, to })
  }
  const { changed, absences } = inOneFightEach(fights)
  for (const fight of changed) adjusted.set(fight.id, fight)
  return { adjusted, absences, renamed }
}
