// A planned import as the window is shown it: a page at a time, and never the whole of a campaign.
import type {
  CampaignLine,
  ImportDecisions,
  ImportBatch,
  ImportCandidate,
  ShownCampaign,
  ShownEncounter,
  ShownLine,
  ShownScene,
} from '@shared/api/importing'
import type { Character } from '@shared/game/character/schema'
import type { StoredEncounter } from '@shared/game/fight/schema'
import { TIME_LINE, timeFieldsOf } from '@shared/game/file/changed-by-time'
import { choiceFor, type MergeLine, type Merge, type Picks } from '@shared/game/file/merge-lines'
import type { Scene } from '@shared/game/scenes/schema'
import { changesAnything, type PlannedCharacter } from './candidates'
import type { DifferingRecord } from './compare-campaign'
import type { PlannedBatch } from './plan'

const CHARACTERS_ON_A_PAGE = 20
const LINES_ON_A_PAGE = 50

const portraitMark = (portrait: unknown): string | undefined =>
  typeof portrait === 'string' ? portrait.slice(-60) + portrait.length : undefined
const light = (character: Character): Character => ({
  ...character,
  portrait: portraitMark(character.portrait),
  milestones: character.milestones.slice(-3),
})
const withoutStory = (encounter: StoredEncounter | undefined): ShownEncounter | undefined =>
  encounter && { ...encounter, story: [], storyLength: encounter.story.length }

/** The record with what this line alone would do. */
function sidesOf<State>(merge: Merge<State>, line: MergeLine, picks: Picks): { theirs: State; both?: State } {
  const both = choiceFor(line, picks) === 'both' ? merge.resultOf({ [line.key]: 'both' }) : undefined
  return { theirs: merge.resultOf({ [line.key]: 'theirs' }), both }
}

function shownLine<State extends object>(merge: Merge<State>, line: MergeLine, picks: Picks): ShownLine {
  const { theirs, both } = sidesOf(merge, line, picks)
  const fieldOf = (state: State): unknown => {
    const value: unknown = Reflect.get(state, line.path[0] ?? '')
    return line.key === 'portrait' ? portraitMark(value) : value
  }
  return { ...line, taken: choiceFor(line, picks), theirs: fieldOf(theirs), both: both && fieldOf(both) }
}

function characterLine(merge: Merge<Character>, line: MergeLine, picks: Picks): ShownLine {
  if (line.key !== TIME_LINE) return shownLine(merge, line, picks)
  return { ...line, taken: choiceFor(line, picks), theirs: timeFieldsOf(sidesOf(merge, line, picks).theirs) }
}

function candidateOf({ key, character, notes, fate, doubt, match }: PlannedCharacter): ImportCandidate {
  return {
    key,
    character: light(match?.merge.theirs ?? character),
    notes,
    fate,
    doubt,
    match: match && {
      by: match.by,
      ours: light(match.merge.ours),
      result: { ...match.result, portrait: portraitMark(match.result.portrait) },
      lines: match.merge.lines.map((line) => characterLine(match.merge, line, match.picks)),
    },
  }
}

/** `incoming` has the names of the file's characters and encounters, by id. */
function campaignLine(
  part: DifferingRecord,
  line: MergeLine,
  picks: Picks,
  incoming: Map<string, string>,
): CampaignLine {
  const { kind, merge } = part
  const shown = { ...line, taken: choiceFor(line, picks) }
  switch (kind) {
    case 'campaign':
      return { ...shownLine(merge, line, picks), kind }
    case 'member':
      return { ...shown, kind, ours: merge.ours && light(merge.ours), left: part.left && light(part.left) }
    case 'diaryEntry':
      return { ...shown, kind, ours: merge.ours, ...sidesOf(merge, line, picks) }
    case 'scene': {
      const namesOf = (ids: string[]): string[] => ids.map((id) => part.names.get(id) ?? incoming.get(id) ?? '?')
      const named = (scene?: Scene): ShownScene | undefined =>
        scene && { ...scene, cast: namesOf(scene.cast), encounters: namesOf(scene.encounters) }
      const { theirs, both } = sidesOf(merge, line, picks)
      return { ...shown, kind, ours: named(merge.ours), theirs: named(theirs), both: named(both) }
    }
    case 'encounter':
      return {
        ...shown,
        kind,
        ours: withoutStory(merge.ours),
        theirs: withoutStory(sidesOf(merge, line, picks).theirs),
      }
  }
}

function shownCampaign({ campaign, characters }: PlannedBatch, pages: number): ShownCampaign | undefined {
  if (!campaign) return undefined
  const { theirs, compared, rolls, picks, fights } = campaign
  const { name, table, scenes = [] } = theirs.record
  const rank = ({ merge }: DifferingRecord, { verdict }: MergeLine): number =>
    verdict === 'theirs' ? (merge.theirs ? 3 : 2) : Number(verdict === 'doubt')
  const all = (compared?.parts ?? [])
    .flatMap((part) => part.merge.lines.map((line) => ({ part, line, rank: rank(part, line) })))
    .sort((first, other) => first.rank - other.rank)
  const records = [...characters.map(({ character }) => character), ...(table.encounters ?? [])]
  const names = new Map(records.map((record) => [record.id, record.name]))
  const lines = all.slice(0, pages * LINES_ON_A_PAGE).map(({ part, line }) => campaignLine(part, line, picks, names))
  const own = compared?.parts.find((part) => part.kind === 'campaign')
  return {
    name,
    holds: {
      characters: characters.length,
      scenes: scenes.length,
      encounters: table.encounters?.length ?? 0,
      diaryEntries: table.journal.length,
      newRolls: rolls.length,
    },
    isOlder: compared?.isOlder === true,
    absences: fights.absences,
    renamed: fights.renamed,
    merge: own && { ours: own.merge.ours, lines, moreLines: all.length - lines.length },
  }
}

export function shownBatch(batch: PlannedBatch, decisions: ImportDecisions): ImportBatch {
  const { edition, files, campaign, characters, ...rest } = batch
  const { characterPages = 1, linePages = 1 } = decisions.batches[batch.key] ?? {}
  const isUnchanged = ({ match, doubt }: PlannedCharacter): boolean =>
    campaign !== undefined && match?.merge.lines.length === 0 && (doubt ? doubt === 'older' : !match.isDeleted)
  const asks = ({ match, doubt }: PlannedCharacter): number =>
    Number(
      campaign !== undefined &&
        match?.merge.lines.some(({ verdict }) => verdict !== 'theirs' || doubt === 'deleted') === true,
    )
  const offered = characters.filter((each) => !isUnchanged(each)).sort((first, other) => asks(other) - asks(first))
  const shown = offered.slice(0, characterPages * CHARACTERS_ON_A_PAGE)
  const taken = characters.filter(({ fate }) => fate !== 'skip')
  const changing = taken.filter(changesAnything)
  const named = (changing.length > 0 ? changing : taken).slice(0, CHARACTERS_ON_A_PAGE)
  return {
    ...rest,
    edition: edition.id,
    campaign: shownCampaign(batch, linePages),
    characters: shown.map(candidateOf),
    moreCharacters: offered.length - shown.length,
    unchanged: characters.length - offered.length,
    taken: { count: taken.length, changing: changing.length, names: named.map(({ character }) => character.name) },
  }
}
