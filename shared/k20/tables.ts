import type { Tables } from '../game/edition'

export const TABLES: Tables = {
  defaultRace: 'ember-eszaki',
  skillCosts: () => [0, 3, 4, 6, 9, 13, 18, 24, 31, 38, 46, 55, 65, 76, 88, 101],
  kpPerModifierPoint: 6,
  // K3: a handicap's KP may buy anything, and a pick beyond the free ones costs what any fok does.
  handicapsArePrimer: true,
  sellsExtraPicks: true,
  attributeGrant: { source: 'every-other-level', everyLevels: 2, points: 1 },
  // 062_04, K6: Mesterfegyver does not raise the limit, and Alakzatharc does.
  hm: { perStep: 1, countsMesterfegyver: false, otherSkills: ['alakzatharc'], gap: (level) => Math.floor(level / 2) },
  cmPerLevel: 2,
  atCreationOnly: { attributes: [], fortelyok: ['nagy-meretu-leny'] },
  // 062_01, 063_04, 071: what the combat values and Harckeret start from.
  constants: { ke: 0, te: 10, ve: 30, ce: -15, harckeret: 0 },
  attributeWeight: 1,
  weaponsHaveKe: false,
  harcmodor: (level) => (level < 3 ? 3 : 1) * (level - 3),
  mesterfegyver: { te: 1, ve: 1, ce: 1, sp: 1 },
  // 068_01_14, K10: the whole of it in SP; half of it, rounded away from zero in TÉ and CÉ and towards it in VÉ.
  quality(quality, value) {
    if (value === 'sp') return quality
    return Math.sign(quality) * (value === 've' ? Math.floor : Math.ceil)(Math.abs(quality) / 2)
  },
  // K7: doubled first, and rounded after.
  manoverPoints: { factor: 2, most: 10 },
  pairHarckeret: [1, 2, 3, 4],
  // 010_06
  szilank: { rerolls: true, healsEp: 3, hasPartyPool: true, worksInFights: true },
}
