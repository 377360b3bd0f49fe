import { percent, say, type Phrase } from '@shared/core/phrase'
import type { Language } from '@shared/core/text'
import type { Breakdown } from '@shared/game/terms'
import { describeEffect, describeSuppression, describeTerm } from '@shared/wording/terms'

/** What a command has to say, to a program and to a person. */
export interface CommandOutput {
  json: object
  lines: string[]
  /** For standard error, so that the answer alone can be piped on. */
  remarks?: string[]
}

export type OutputCell = string | number

/** Aligned columns: the first to the left, the others to the right. */
export function textTable(rows: OutputCell[][]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => String(row[column] ?? '').length))
  return rows.map((row) =>
    row
      .map((cell, column) => (column === 0 ? String(cell).padEnd(widthOf(0)) : String(cell).padStart(widthOf(column))))
      .join('  ')
      .trimEnd(),
  )
}

export function breakdownRows(title: string, { terms, total }: Breakdown, language: Language): OutputCell[][] {
  const rows = terms.map((term): OutputCell[] => {
    const label = `  ${describeTerm(term, language)}`
    const { suppressed } = term
    if (!suppressed) return [label, describeEffect(term, language)]
    return [
      `${label}: ${describeSuppression(suppressed.reason, language)}`,
      `(${describeEffect(suppressed, language)})`,
    ]
  })
  return [[title, total], ...rows]
}

const SURE: Phrase = ['Dobás nélkül is biztos.', 'Sure without a roll.']
const HOPELESS: Phrase = ['Semmilyen dobással nem sikerül.', 'No roll succeeds.']
const NEEDS: Phrase = [
  'Legalább {needs} kell ({die}). Az esély {chance}.',
  'Needs {needs} or more on the {die}. The chance is {chance}.',
]

export function verdict(needs: number | null, die: string, chance: number, language: Language): string {
  if (needs === null || chance === 0) return say(HOPELESS, language)
  return say(chance === 1 ? SURE : NEEDS, language, { needs, die, chance: percent(chance, language) })
}

/** Awaited, because exiting sooner would cut a piped answer short. */
export const write = (stream: NodeJS.WriteStream, text: string): Promise<void> =>
  new Promise((resolve) => stream.write(text, () => resolve()))

/** Users' text stays text: a name cannot send the terminal a command. */
export const plainLines = (lines: string[]): string =>
  lines.map((text) => `${text.replace(/\p{Cc}/gu, ' ')}\n`).join('')
