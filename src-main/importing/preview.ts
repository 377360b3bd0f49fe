// A planned import as the window is shown it.
import type { ImportBatch, ImportCandidate } from '@shared/api/importing'
import type { Character } from '@shared/game/character/schema'
import type { PlannedCharacter } from './candidates'
import type { PlannedBatch } from './plan'
import { shownLines } from './updates'

const portraitMark = (portrait: unknown): string | undefined =>
  typeof portrait === 'string' ? portrait.slice(-60) + portrait.length : undefined
const light = (character: Character): Character => ({
  ...character,
  portrait: portraitMark(character.portrait),
  milestones: character.milestones.slice(-3),
})

function candidateOf({ key, character, notes, fate, doubt, match }: PlannedCharacter): ImportCandidate {
  const lines = match ? shownLines(match, match.picks) : []
  return {
    key,
    character: light(character),
    notes,
    fate,
    doubt,
    match: match && {
      by: match.by,
      ours: light(match.update.ours),
      result: { ...match.result, portrait: portraitMark(match.result.portrait) },
      lines: lines.map((line) => (line.key === 'portrait' ? { ...line, value: portraitMark(line.value) } : line)),
    },
  }
}

export function shownBatch({ edition, files, campaign, characters, ...batch }: PlannedBatch): ImportBatch {
  const merge = campaign?.merge
  return {
    ...batch,
    edition: edition.id,
    characters: characters.map(candidateOf),
    campaign: campaign && {
      theirs: campaign.theirs,
      newRolls: campaign.rolls.length,
      isOlder: merge?.isOutdated === true,
      merge: merge && { ours: merge.update.ours, lines: shownLines(merge, merge.picks), result: campaign.result },
    },
  }
}
