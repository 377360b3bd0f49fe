// 065_03: a formation fights as one combatant, with the weapon of its first member.
import { total } from '../../../core/breakdown'
import { recordFromKeys } from '../../../core/keys'
import { effectTerms } from '../../effects/on-sheet'
import type { RangedValues } from '../../ranged/weapon'
import { rangedWeapons, type Sheet } from '../../sheet'
import type { Term } from '../../terms'
import { MOUNTED } from '../catalog/condition-ids'
import type { FormationKind } from '../catalog/rules'
import type { ActiveEntry, FighterState } from '../schema'
import { profileOf, type CombatProfile } from './combat-profile'

export function formationKindOf({ conditions, opensWith }: FighterState): FormationKind {
  const has = (id: string): boolean => conditions.some((held) => held.id === id)
  return has('leglovas-harc') ? 'fliers' : has('lovas-harc') ? 'riders' : opensWith ? 'archers' : 'foot'
}

/** What those who form up take with them: the mount and the ranged weapon of the first, if all have one. */
export function sharedByAll([first, ...others]: FighterState[]): Partial<FighterState> {
  const isShared = ({ id }: ActiveEntry): boolean =>
    MOUNTED.includes(id) && others.every(({ conditions }) => conditions.some((held) => held.id === id))
  const shoots = [first, ...others].every((member) => member?.opensWith && member.opensWith !== 'spell')
  return { conditions: first?.conditions.filter(isShared), opensWith: shoots ? first?.opensWith : undefined }
}

/** From the first member's CÉ to the mean of those who have its weapon, and the bonus of the formation's level. */
export function formationCeTerms(members: CombatProfile[], { weapon }: RangedValues): Term[] {
  const sheets = members.map(({ sheet }) => sheet)
  const { fights, tables } = sheets[0]?.rules.edition ?? {}
  if (!fights?.formations || !tables) return []
  const aims = sheets.flatMap(
    (sheet) => rangedWeapons(sheet.weapons).find((held) => held.weapon.name === weapon.name)?.equipped.ce.total ?? [],
  )
  const level = fights.formations.level(sheets, 'ce', 'archers')
  return [
    { source: 'formation-mean', amount: Math.floor(total(aims) / aims.length) - (aims[0] ?? 0) },
    { source: 'formation-level', value: level, amount: tables.harcmodor(level, 'ce') },
  ]
}

export function formationProfile(
  members: CombatProfile[],
  heads: number,
  kind: FormationKind,
): CombatProfile | undefined {
  const [first] = members
  const { fights, tables } = first?.sheet.rules.edition ?? {}
  const rules = fights?.formations
  if (!first || !rules || !tables) return undefined
  const sheets = members.map(({ sheet }) => sheet)
  const termsOf = (value: 'te' | 've'): Term[] => {
    const sum = total(members.flatMap((member) => member[value].map(({ amount }) => amount)))
    const level = rules.level(sheets, value, kind)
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
