// The numbers by which a reviewer compares the copy with the original.
import type { Sheet, WeaponValues } from '../game/sheet'
import type { KeyValue } from './changes'

type Values = [KeyValue['id'], number][]

const ownValues = ({ budgets, life, magic, base }: Sheet): Values => [
  ['kp', budgets.kp.left],
  ['primerKp', budgets.primerKp.left],
  ['attributePoints', budgets.attributePoints.left],
  ['ep', life.ep.total],
  ['aura', magic.aura.total],
  ...(['ke', 'te', 've', 'ce'] as const).map((id): Values[number] => [id, base[id].total]),
]

/** Bare, so that the original's wounds do not blur the comparison. */
const weaponValues = (values: WeaponValues): Values =>
  values.kind === 'ranged'
    ? [['ce', values.bare.ce.total]]
    : [
        ['te', values.bare.te.total],
        ['ve', values.bare.ve.total],
      ]

const paired = (before: Values, after: Values, weapon?: string): KeyValue[] =>
  before.map(([id, value], index) => ({ id, weapon, before: value, after: after[index]?.[1] ?? 0 }))

/** The copy has every weapon of the original, in the same place. */
export const keyValues = (original: Sheet, copy: Sheet): KeyValue[] => [
  ...paired(ownValues(original), ownValues(copy)),
  ...copy.weapons.flatMap((after, index) => {
    const before = original.weapons[index]
    return before ? paired(weaponValues(before), weaponValues(after), after.weapon.name) : []
  }),
]
