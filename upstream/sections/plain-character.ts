import { newCharacter } from '@shared/game/character/new-character'
import type { CharacterContext } from '@shared/game/character/knowledge'
import { createRulebook } from '@shared/game/rulebook'
import { K20 } from '@shared/k20/edition'

/** Rules that are functions of a character are asked about one who has learnt nothing. */
export const PLAIN: CharacterContext = {
  rules: createRulebook(K20),
  character: newCharacter(K20, { id: '00000000-0000-4000-8000-000000000000', name: 'Plain', kind: 'jk', level: 1 }),
}
