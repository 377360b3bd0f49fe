import { MELEE_VALUES } from '@shared/game/melee/weapon'
import type { RangedValues } from '@shared/game/ranged/weapon'
import { meleeWeapons, type Sheet, type WeaponValues } from '@shared/game/sheet'
import { decimal, signed, t } from '../../locales/index'
import { damageKinds, damageLabel, joined } from '../../sheet/labels'
import type { WeaponRow } from './WeaponTable.vue'

export const meleeHeadings = (): { figures: string[]; rest: string[] } => ({
  figures: ['KÉ', 'TÉ', 'VÉ'],
  rest: [t('game.attacks'), 'SP', t('print.blade')],
})

export const rangedHeadings = (): { figures: string[]; rest: string[] } => ({
  figures: ['KÉ', 'CÉ'],
  rest: [t('game.attacks'), 'SP', 'Osztó', 'Hatótáv'],
})

const noteOn = (values: WeaponValues): string =>
  joined([
    damageKinds(values),
    values.mesterfegyver > 0 && `Mf ${values.mesterfegyver}`,
    values.entry.quality !== 0 && `${t('combat.quality')} ${signed(values.entry.quality)}`,
    values.kind === 'melee' && values.weapon.traits.includes('curved') && t('print.curved'),
  ])

export function meleeRows({ weapons, twoWeapons }: Sheet): WeaponRow[] {
  const rows = meleeWeapons(weapons).map((values): WeaponRow => ({
    name: values.weapon.name,
    note: noteOn(values),
    figures: MELEE_VALUES.map((value) => ({ played: values.equipped[value], bare: values.bare[value] })),
    rest: [values.attacks.total, damageLabel(values), decimal(values.weapon.blade)],
  }))
  if (!twoWeapons) return rows
  const { main, off, equipped, attacks, blades } = twoWeapons
  const figures = MELEE_VALUES.map((value) => ({ played: equipped[value] }))
  return [
    ...rows,
    { name: `${main.weapon.name} + ${off.weapon.name}`, note: '', figures, rest: [attacks.total, '', decimal(blades)] },
  ]
}

export const rangedRow = (values: RangedValues): WeaponRow => ({
  name: values.weapon.name,
  note: noteOn(values),
  figures: [{ played: values.equipped.ke, bare: values.bare.ke }, { played: values.equipped.ce }],
  rest: [values.attacks.total, damageLabel(values), values.oszto.total, `${values.range.total} m`],
})
