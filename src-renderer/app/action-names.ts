import type { Difference } from '../ui/facts'

const MOST_NAMED = 3
/** A wound changes two numbers. */
const MOST_COUNTED = 2
const SHORT_VALUE = 24

const isCount = ({ from = '', to = '' }: Difference): boolean =>
  from !== to && [from, to].every((value) => value.length <= SHORT_VALUE) && /^\d+$/.test(from + to)

/** "Füge: Mászás 4 → 5", or the names of what changed where the values would not fit. */
export function nameOfChange(subject: string, changes: Difference[]): string {
  const [{ label, from = '', to = '' } = { label: '' }] = changes
  const named = (what: string): string => [subject, what].filter(Boolean).join(': ')
  if (changes.length <= MOST_COUNTED && changes.length > 0 && changes.every(isCount))
    return named(changes.map((change) => `${change.label} ${change.from || 0} → ${change.to || 0}`).join(', '))
  if (changes.length !== 1) {
    const labels = changes
      .slice(0, MOST_NAMED)
      .map((change) => `${change.from === undefined ? '+' : change.to === undefined ? '−' : ''}${change.label}`)
    return named(labels.join(', ') + (changes.length > MOST_NAMED ? '…' : ''))
  }
  if (from === to || from.length > SHORT_VALUE || to.length > SHORT_VALUE) return named(label)
  return named([label, from, '→', to || '–'].filter(Boolean).join(' '))
}
