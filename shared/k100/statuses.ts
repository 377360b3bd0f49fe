// k100 has no chapter on statuses, only what its rules of wounds and of Kínokozás leave on a character.
import { commonStatuses, type Status } from '../game/effects/status'
import { add, type Change } from '../game/effects/vocabulary'

/** 065_01 */
export const HATRED: Change[] = [add('forcedTactic', 15, { tactic: 'tamado' })]
export const FEAR: Change[] = [add('forcedTactic', 20, { tactic: 'vedo' })]

export const STATUSES: Status[] = commonStatuses(HATRED, () => FEAR)
