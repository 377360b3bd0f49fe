import type { Difference } from '../ui/facts'

const MOST_NAMED = 3
const SHORT_VALUE = 24

/** "Füge: Mászás 4 → 5", or the names of what changed where the values would not fit. */
export function nameOfChange(subject: string, changes: Difference[]): string {
  const [{ label, from = '', to = '' } = { label: '' }] = changes
  const named = (what: string): string => [subject, what].filter(Boolean).join(': ')
  if (changes.length !== 1) {
    const labels = changes
      .slice(0, MOST_NAMED)
      .map((change) => `${change.from === undefined ? '+' : change.to === undefined ? '−' : ''}${change.label}`)
    return named(labels.join(', ') + (changes.length > MOST_NAMED ? '…' : ''))
  }
  if (from === to || from.length > SHORT_VALUE || to.length > SHORT_VALUE) return named(label)
  if (/^\d+$/.test(from + to)) return named(`${label} ${from || 0} → ${to || 0}`)
  return named([label, from, '→', to || '–'].filter(Boolean).join(' '))
}
