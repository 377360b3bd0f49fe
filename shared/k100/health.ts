// 061_01, 061_03, 064_02_07, R27: ÉP, the wound columns, and the table from SP to boxes.
import { constant } from '../game/character/base-values'
import { attributeTerm, fokOf, skillTerm } from '../game/character/knowledge'
import { ELPUSZTITHATATLAN, boxesMarked } from '../game/health/damage'
import type { HealthRules } from '../game/health/life'

export const HEALTH: HealthRules = {
  ep: ({ character }) => [constant(12), attributeTerm(character, 'edzettseg', 2)],
  woundTe: {
    perColumn: -10,
    ease: (context) => [skillTerm(context, 'fajdalomtures'), attributeTerm(context.character, 'onuralom')],
  },
  checkPenalties: [
    { physical: 0, other: 0 },
    { physical: -2, other: 0 },
    { physical: -4, other: -1 },
    { physical: -6, other: -3 },
  ],
  healing: { active: { ep: 1, fp: 1 }, resting: { ep: 1, fp: 1 }, asleep: { ep: 1, fp: 2 } },
  rollsForCover: true,
  hasFumbles: true,
  undead: {
    sp: ({ sp, type, ero = 0, severs }) =>
      type === 'S' ? Math.floor((sp - ero) / 4) : type === 'V' && !severs ? Math.floor(sp / 2) : sp,
    dependsOn: { S: 'ero', V: 'severs' },
  },
  harm(blow, victim) {
    const band = blow.fumbled ? Math.min(1, blow.sp) : Math.ceil(blow.sp / 5)
    const spared = victim && !blow.weaponless ? fokOf(victim, ELPUSZTITHATATLAN) : 0
    const { ep, fp } = boxesMarked((band * (band + 1)) / 2, blow, spared)
    return { ep, fp, veLoss: [10, 10, 10, 15][band] ?? 10 * (band - 2) }
  },
}
