import { entriesOf } from '@shared/core/keys'
import type { Edition } from '@shared/game/edition'
import type { TwoWeapons } from '@shared/game/melee/two-weapons'
import { meleeValueNames, type MeleeValues } from '@shared/game/melee/weapon'
import type { RangedValues } from '@shared/game/ranged/weapon'
import { meleeWeapons, type Sheet, type WeaponValues } from '@shared/game/sheet'
import { bareHandsOf } from '@shared/game/table/combat-values'
import { decimal, say, signed, t } from '../../locales/index'
import { otherBlows } from '../../sheet/combat/other-blows'
import { damageKinds, damageLabel, pairNote, rangeLabel, reloadLabel } from '../../sheet/combat/weapon-labels'
import { joined } from '../../ui/joined'
import type { PrintedWeapon } from './WeaponTable.vue'

export const meleeHeadings = (edition: Edition): { figures: string[]; rest: string[] } => ({
  figures: meleeValueNames(edition).map((value) => t(`game.${value}`)),
  rest: [t('game.attacks'), 'SP', t('print.blade')],
})

export const rangedHeadings = ({ tables }: Edition): { figures: string[]; rest: string[] } => ({
  figures: tables.weaponsHaveKe ? ['KÉ', 'CÉ'] : ['CÉ'],
  rest: [t('game.attacks'), 'SP', 'Osztó', 'Hatótáv'],
})

const noteOn = (edition: Edition, values: WeaponValues): string =>
  joined([
    damageKinds(values),
    otherBlows(values),
    values.mesterfegyver > 0 && `Mf ${values.mesterfegyver}`,
    values.entry.quality !== 0 && `${t('combat.quality')} ${signed(values.entry.quality)}`,
    values.kind === 'melee' && values.weapon.traits.includes('curved') && say(edition.hints.curved),
    values.kind === 'ranged' && values.reload && `${t('combat.reload')}: ${reloadLabel(values.reload)}`,
  ])

export const pairName = ({ main, off }: TwoWeapons): string => `${main.label} + ${off.label}`

export const pairDamageKinds = ({ striker, atutes }: TwoWeapons): string =>
  damageKinds({ weapon: striker.weapon, atutes })

/** With bare hands for one who lists nothing to fight with on foot. */
export const printedMelee = (sheet: Sheet): MeleeValues[] => [
  ...meleeWeapons(sheet.weapons),
  ...[bareHandsOf(sheet) ?? []].flat(),
]

export function meleeRows(sheet: Sheet): PrintedWeapon[] {
  const {
    rules: { edition },
    twoWeapons,
  } = sheet
  const rows = printedMelee(sheet).map((values): PrintedWeapon => ({
    name: values.label,
    note: noteOn(edition, values),
    figures: entriesOf(values.equipped).map(([value, played]) => ({ played, bare: values.bare[value] })),
    rest: [values.attacks.total, damageLabel(values), decimal(values.weapon.blade)],
  }))
  if (!twoWeapons) return rows
  const { equipped, attacks, blades } = twoWeapons
  const figures = entriesOf(equipped).map(([, played]) => ({ played }))
  return [
    ...rows,
    {
      name: pairName(twoWeapons),
      note: joined([pairDamageKinds(twoWeapons), pairNote(twoWeapons)], '. '),
      figures,
      rest: [attacks.total, damageLabel(twoWeapons), decimal(blades)],
    },
  ]
}

export const rangedRow = (edition: Edition, values: RangedValues): PrintedWeapon => ({
  name: values.weapon.name,
  note: noteOn(edition, values),
  figures: entriesOf(values.equipped).map(([value, played]) => ({ played, bare: values.bare[value] })),
  rest: [values.attacks.total, damageLabel(values), values.oszto.total, rangeLabel(values)],
})
