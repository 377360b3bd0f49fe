// Rows of labelled boxes. Without a sheet they are empty, for the blank form.
import { ATTRIBUTES, ATTRIBUTE_NAMES } from '@shared/game/attributes'
import type { Sheet } from '@shared/game/sheet'
import { SFE_TYPES } from '@shared/k100/catalog/armour'
import { signed, t } from '../../locales/index'

export type Boxes = [label: string, value?: string | number][]

export const attributeBoxes = (sheet?: Sheet): Boxes =>
  ATTRIBUTES.map((id) => [ATTRIBUTE_NAMES[id], sheet && signed(sheet.character.attributes[id])])

export const valueBoxes = (sheet?: Sheet): Boxes => [
  ...(['ke', 'te', 've', 'ce'] as const).map((value): Boxes[number] => [
    t('print.base', { value: t(`game.${value}`) }),
    sheet?.base[value].total,
  ]),
  [t('game.manoverBase'), sheet?.manover.base.total],
  [t('game.manoverPoints'), sheet?.manover.points.total],
  [t('sheet.sureAura'), sheet?.magic.aura.total],
  [t('print.poison'), sheet && signed(sheet.magic.poison.total)],
]

export const armourBoxes = (sheet?: Sheet): Boxes => [
  ...SFE_TYPES.map((type): Boxes[number] => [`${t(`game.${type}`)} SFÉ`, sheet?.armour?.sfe[type].total]),
  [t('combat.cover'), sheet?.armour && `${sheet.armour.cover.total}%`],
  [t('combat.fullMgt'), sheet?.armour?.fullMgt.total],
  [t('combat.combatMgt'), sheet?.burden.combatMgt.total],
  [t('combat.movementMgt'), sheet?.burden.movementMgt.total],
]
