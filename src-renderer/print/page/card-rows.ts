// The weapons of an NJK card: melee and ranged in one table, with all that a blow needs.
import { rangedWeapons, type Sheet, type WeaponValues } from '@shared/game/sheet'
import { reachLabel } from '../../creatures/labels'
import { damageKinds, damageLabel, rangeLabel } from '../../sheet/combat/weapon-labels'
import { joined } from '../../ui/joined'
import { pairDamageKinds, pairName, printedMelee } from './weapon-rows'

interface CardRow {
  name: string
  note: string
  cells: (string | number)[]
}

type Armed = Pick<WeaponValues, 'equipped' | 'attacks' | 'sp'>

const cellsOf = (values: Armed): CardRow['cells'] => [
  ...Object.values(values.equipped).map(({ total }) => total),
  ...('ve' in values.equipped ? [] : ['']),
  values.attacks.total,
  damageLabel(values),
]

export function cardRows(sheet: Sheet): CardRow[] {
  const { weapons, twoWeapons: pair } = sheet
  return [
    ...printedMelee(sheet).map((values) => ({
      name: values.weapon.name,
      note: joined([damageKinds(values), sheet.character.creature && reachLabel(values.weapon.blade)]),
      cells: cellsOf(values),
    })),
    ...(pair ? [{ name: pairName(pair), note: pairDamageKinds(pair), cells: cellsOf(pair) }] : []),
    ...rangedWeapons(weapons).map((values) => ({
      name: values.weapon.name,
      note: joined([damageKinds(values), `Osztó ${values.oszto.total}`, values.range ? rangeLabel(values) : '']),
      cells: cellsOf(values),
    })),
  ]
}
