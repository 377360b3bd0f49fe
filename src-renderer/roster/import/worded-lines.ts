// The lines of a merge in words.
import type { ImportCandidate, ShownLine } from '@shared/api/importing'
import { isObject } from '@shared/core/json'
import { TIME_LINE } from '@shared/game/file/changed-by-time'
import type { MergeLine, MergeChoice } from '@shared/game/file/merge-lines'
import { t } from '../../locales/index'
import { wholeDifferences, type Difference, type Facts } from '../../ui/facts'

export interface WordedLine extends MergeLine {
  taken: MergeChoice
  /** The encounter, entry or character of a campaign that it is about. */
  heading?: string
  /** From ours to theirs. */
  changes: Difference[]
  /** From ours to both, while both are taken. */
  both?: Difference[]
}

/** What we have no words for, such as a key that another program wrote, is shown as it is stored. */
export function storedDifference([label = '', ...inner]: string[], ours: unknown, theirs: unknown): Difference {
  function textOf(value: unknown): string | undefined {
    const found = inner.reduce((each, key) => (isObject(each) ? each[key] : each), value)
    return typeof found === 'string' ? found : JSON.stringify(found)
  }
  return { label: label === 'extra' ? inner.join('.') : label, from: textOf(ours), to: textOf(theirs) }
}

export function wordedLines<State extends object>(
  ours: State,
  lines: ShownLine[],
  factsOf: (state: State) => Facts,
): WordedLine[] {
  const before = factsOf(ours)
  return lines.map((line) => {
    const [field = ''] = line.path
    const isTime = line.key === TIME_LINE
    function changesTo(value: unknown): Difference[] {
      const found = wholeDifferences(
        before,
        factsOf({ ...ours, ...(isTime && isObject(value) ? value : { [field]: value }) }),
      )
      if (found.length > 0) return found
      return [
        line.key === 'level'
          ? { label: t('importing.ledger') }
          : storedDifference(line.path, Reflect.get(ours, field), value),
      ]
    }
    return {
      ...line,
      ...(isTime && { heading: t('importing.time') }),
      changes: changesTo(line.theirs),
      both: line.taken === 'both' ? changesTo(line.both) : undefined,
    }
  })
}

export const listedChanges = (changes: Difference[]): string =>
  changes.map(({ label, to }) => `${label}: ${to ?? t('sheet.removed')}`).join('; ')

/** Why a character is no update. Of one that was deleted here, it names what the KM would miss. */
export function doubtAbout({ doubt }: ImportCandidate, lines: WordedLine[]): string | undefined {
  if (doubt !== 'deleted' || lines.length === 0) return doubt && t(`importing.${doubt}`)
  return t('importing.deletedAndChanged', { changes: listedChanges(lines.flatMap(({ changes }) => changes)) })
}
