import { characterKit } from '../../game/testing/characters'
import { K100 } from '../edition'

export { ALL_PIECES, ID, melee, ranged, reasons, totals, type Spec } from '../../game/testing/characters'
export const { RULES, rulesWith, character, holder, sheetOf, wielding, aiming, shooterOf } = characterKit(K100)
