// Who a character is, in one line.
import { editionOf } from '@shared/editions'
import { raceName } from '@shared/game/catalog/catalog'
import type { Character } from '@shared/game/character/schema'
import { t } from '../locales/index'
import { joined } from '../ui/joined'

export const raceLabel = (character: Character): string =>
  character.creature ? t('creatures.creature') : raceName(editionOf(character).catalog, character.race)

export const subtitleOf = (character: Character): string =>
  joined(
    [
      character.creature?.undead ? t('creatures.undead') : raceLabel(character),
      character.creature
        ? t('creatures.sizeN', { size: character.creature.size })
        : t('game.levelN', { level: character.level }),
      t(`game.${character.kind}`),
      character.player,
    ],
    ' · ',
  )
