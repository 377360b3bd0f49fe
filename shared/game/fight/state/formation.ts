// 065_03: a formation fights as one combatant, with the weapon of its first member.
import { total } from '../../../core/breakdown'
import { recordFromKeys } from '../../../core/keys'
import { effectTerms } from '../../effects/on-sheet'
import type { Sheet } from '../../sheet'
import type { Term } from '../../terms'
import { profileOf, type CombatProfile } from './combat-profile'

export function formationProfile(members: CombatProfile[], heads: number): CombatProfile | undefined {
  const [first] = members
  const { fights, tables } = first?.sheet.rules.edition ?? {}
  const rules = fights?.formations
  if (!first || !rules || !tables) return undefined
  const sheets = members.map(({ sheet }) => sheet)
  const termsOf = (value: 'te' | 've'): Term[] => {
    const sum = total(members.flatMap((member) => member[value].map(({ amount }) => amount)))
    const level = rules.level(sheets, value)
    return [
      { source: 'formation-mean', amount: Math.floor(sum / members.length) },
      { source: 'formation-level', value: level, amount: tables.harcmodor(level, value) },
    ]
  }
  const boxes = rules.epPerHead * members.length
  return {
    ...first,
    te: termsOf('te'),
    ve: [...termsOf('ve'), { source: 'formation-heads', value: heads, amount: rules.headVe(heads) }],
    attacks: 1,
    offHand: undefined,
    boxes,
    // It loses heads, and has no wound columns.
    columnAt: [],
  }
}

/** A formation has effects of its own, which are those of this sheet. */
export function formationUnder(profile: CombatProfile, sheet: Sheet): CombatProfile {
  const values = recordFromKeys(['ke', 'te', 've'] as const, (value) => [
    ...profile[value].filter(({ source }) => source !== 'effect'),
    ...effectTerms(sheet, value),
  ])
  return { ...profile, ...values, sheet, striker: profileOf(sheet, profile.key).striker }
}
