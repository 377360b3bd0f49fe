// How an armour reads in one line, on screen and on paper.
import { requireRow } from '@shared/core/keys'
import { METAL_NAMES, PIECES, type SfeType } from '@shared/game/catalog/armoury'
import type { Armour } from '@shared/game/character/schema'
import type { Edition } from '@shared/game/edition'
import { isMetal, structureOf } from '@shared/game/melee/armour'
import { describeSfeType } from '@shared/wording/terms'
import { language, signed, t } from '../../locales/index'
import { joined } from '../../ui/joined'

export function armourLabel(edition: Edition, armour: Armour): string {
  const { workmanships, fits } = edition.armoury
  const fit = fits?.[armour.fit ?? '']
  return joined([
    armour.name,
    structureOf(edition, armour).name,
    isMetal(edition, armour) && METAL_NAMES[armour.metal],
    armour.quality !== 0 && `${t('combat.quality')} ${signed(armour.quality)}`,
    `${t('combat.workmanship')}: ${requireRow(workmanships, armour.workmanship).name}`,
    fit && fit.mgt > 0 && `${t('combat.fit')}: ${fit.name}`,
    Boolean(armour.damage) && `${t('combat.armourDamage')} ${armour.damage}`,
  ])
}

export const piecesLabel = (armour: Armour): string => joined(armour.pieces.map((piece) => PIECES[piece].name))

export const sfeLabel = (type: SfeType): string => `${describeSfeType(type, language.value)} SFÉ`
