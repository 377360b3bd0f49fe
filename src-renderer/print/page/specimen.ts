import { memoize } from '@shared/core/memoize'
import { newCharacter } from '@shared/game/character/new-character'
import type { Edition } from '@shared/game/edition'
import { createRulebook } from '@shared/game/rulebook'
import { SCALES } from '@shared/game/scales'
import { deriveSheet, type Sheet } from '@shared/game/sheet'
import { newId } from '../../app/ids'

/** The sheet that a blank form takes its layout from: the hardiest of new characters, so that there are boxes enough. */
export const specimenOf = memoize((edition: Edition): Sheet => {
  const character = newCharacter(edition, { id: newId(), name: '', kind: 'jk', level: 1 })
  character.attributes.edzettseg = SCALES.attribute.max
  return deriveSheet(createRulebook(edition), character)
})
