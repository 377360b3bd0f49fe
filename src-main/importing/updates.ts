// Sets an incoming character or campaign against the one that is here, and finds the state that both began from.
import type { ShownLine } from '@shared/api/importing'
import { asTravelled, schemaFor } from '@shared/editions'
import type { Character } from '@shared/game/character/schema'
import { lineOfCampaign, type CampaignState } from '@shared/game/file/campaign-update'
import { lineOfCharacter, type Source } from '@shared/game/file/character-update'
import {
  distanceOf,
  linesOf,
  takenOf,
  updated,
  type Line,
  type Picks,
  type Update,
} from '@shared/game/file/merge-lines'
import { readCampaignTable } from '../storage/campaign-table'
import { livingIds } from '../storage/character-rows'
import type { Database } from '../storage/database'
import { existing } from '../storage/documents'
import { exchangesOf, type Exchange } from '../storage/exchanges'
import { listRevisions } from '../storage/history'

export interface Prepared<State> {
  update: Update<State>
  lines: Line[]
  baseId?: number
  /** It is exactly a state from before the last update. */
  isOutdated: boolean
}

function prepared<State extends object>(
  exchanges: Exchange<Partial<State>>[],
  updateFrom: (exchange: Exchange<Partial<State>>) => Update<State>,
): Prepared<State> {
  const measured = exchanges.map((exchange) => ({ ...exchange, distance: distanceOf(updateFrom(exchange)) }))
  // The one that theirs has most in common with, and of equals the latest.
  const [nearest] = measured
    .filter(({ isOutdated }) => !isOutdated)
    .sort((first, other) => first.distance - other.distance)
  // Without any, nothing counts as removed, and whatever differs is the KM's to pick.
  const update = updateFrom(nearest ?? { source: 'own', state: {} })
  const isOutdated = nearest?.distance !== 0 && measured.some(({ distance }) => distance === 0)
  return { update, lines: linesOf(update), baseId: nearest?.id, isOutdated }
}

/** An earlier release kept no exchanges, but whatever it handed out is in the history. */
const pastStates = (db: Database, id: string): Exchange<Character>[] =>
  listRevisions(db, id).map(({ character }) => ({ source: 'own', state: { ...character, kmNotes: '' } }))

export async function prepareCharacter(
  db: Database,
  ours: Character,
  theirs: Character,
  source: Source,
): Promise<Prepared<Character>> {
  const known = exchangesOf<Character>(db, ours.id)
  const carried = (character: Character): Promise<Character> | Character =>
    source === 'file' || source === 'link' ? asTravelled(character, source) : character
  const exchanges = await Promise.all(
    (known.length > 0 ? known : pastStates(db, ours.id)).map(async (exchange) => ({
      ...exchange,
      state:
        exchange.source === source && source !== 'own'
          ? exchange.state
          : await carried(schemaFor(ours).parse(exchange.state)),
    })),
  )
  const oursCarried = await carried(ours)
  return prepared<Character>(exchanges, ({ state, source: baseSource }) => ({
    base: state,
    ours,
    theirs,
    oursCarried,
    lineOf: lineOfCharacter(source, baseSource),
  }))
}

export const campaignStateOf = (db: Database, id: string): CampaignState => ({
  name: existing(db, 'campaign', id).name,
  rules: existing(db, 'rules', id),
  table: readCampaignTable(db, id),
  members: livingIds(db, id),
})

export function prepareCampaign(db: Database, id: string, theirs: CampaignState): Prepared<CampaignState> {
  const ours = campaignStateOf(db, id)
  return prepared<CampaignState>(exchangesOf(db, id), ({ state }) => ({
    base: state,
    ours,
    // A file without the KM's notes says nothing of the encounters.
    theirs: { ...theirs, table: { ...theirs.table, encounters: theirs.table.encounters ?? state.table?.encounters } },
    lineOf: lineOfCampaign,
  }))
}

/** Each line with what it alone would do. */
export function shownLines<State extends object>({ update, lines }: Prepared<State>, picks: Picks): ShownLine[] {
  return lines.map((line) => {
    const taken = takenOf(line, picks)
    const alone = updated(update, [line], { [line.key]: taken === 'sum' ? 'sum' : 'theirs' })
    return { ...line, taken, value: Reflect.get(alone, line.path[0] ?? '') }
  })
}
