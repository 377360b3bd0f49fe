// Rows of labelled boxes. Without a sheet they are empty, for the blank form.
import { ATTRIBUTES, ATTRIBUTE_NAMES } from '@shared/game/attributes'
import type { Edition } from '@shared/game/edition'
import type { Sheet } from '@shared/game/sheet'
import { signed, t } from '../../locales/index'
import { sfeLabel } from '../../sheet/gear/armour-labels'
import { auraLabel } from '../../sheet/vitals/magic-labels'
import { specimenOf } from './specimen'

type Boxes = [label: string, value?: string | number][]

export const attributeBoxes = (sheet?: Sheet): Boxes =>
  ATTRIBUTES.map((id) => [ATTRIBUTE_NAMES[id], sheet && signed(sheet.character.attributes[id])])

function auraBoxes(edition: Edition, sheet?: Sheet): Boxes {
  const { magic } = sheet ?? specimenOf(edition)
  const boxes: Boxes = [[auraLabel(magic), sheet && magic.aura.total]]
  return magic.resistance.magic
    ? [...boxes, [t('print.magicResistance'), sheet && magic.resistance.magic.total]]
    : boxes
}

export const valueBoxes = (edition: Edition, sheet?: Sheet): Boxes => [
  ...(['ke', 'te', 've', 'ce'] as const).map((value): Boxes[number] => [
    t('print.base', { value: t(`game.${value}`) }),
    sheet?.base[value].total,
  ]),
  [t('game.manoverBase'), sheet?.manover.base.total],
  [t('game.manoverPoints'), sheet?.manover.points.total],
  ...auraBoxes(edition, sheet),
  [t('print.poison'), sheet && signed(sheet.magic.poison.total)],
]

export const casterBoxes = (): Boxes => [[t('magic.will')], [t('magic.slots')], [t('magic.kegy')]]

export const armourBoxes = (edition: Edition, sheet?: Sheet): Boxes => [
  ...edition.armoury.sfeTypes.map((type): Boxes[number] => [
    sfeLabel(type),
    (sheet?.sfe ?? sheet?.armour?.sfe)?.[type]?.total,
  ]),
  [t('combat.cover'), sheet?.armour && `${sheet.armour.cover.total}%`],
  [t('combat.fullMgt'), sheet?.armour?.fullMgt.total],
  [t('combat.combatMgt'), sheet?.burden.combatMgt.total],
  [t('combat.movementMgt'), sheet?.burden.movementMgt.total],
]
