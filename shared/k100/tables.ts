import type { Tables } from '../game/edition'

/** R1 */
const SKILL_COSTS = {
  corrected: [0, 3, 4, 6, 9, 13, 18, 24, 31, 38, 46, 55, 65, 76, 88, 101],
  printed: [0, 6, 10, 16, 24, 34, 46, 60, 76, 94, 114, 136, 160, 186, 214, 244],
}

export const TABLES: Tables = {
  defaultRace: 'ember',
  skillCosts: ({ skillCosts }) => SKILL_COSTS[skillCosts === 'printed' ? 'printed' : 'corrected'],
  kpPerModifierPoint: 2,
  // R29: handicap KP raises the whole budget, but not the part that may go to primer knowledge.
  handicapsArePrimer: false,
  sellsExtraPicks: false,
  attributeGrant: { source: 'every-fourth-level', everyLevels: 4, points: 2 },
  // R5, R6: the limits of HM and CM.
  hm: { perStep: 3, countsMesterfegyver: true, otherSkills: [], gap: (level) => 3 * level },
  cmPerLevel: 4,
  atCreationOnly: { attributes: ['intelligencia', 'erzekenyseg'], fortelyok: ['ketkezesseg'] },
  // 062_01, 063_06, 071: what the combat values and Harckeret start from.
  constants: { ke: 10, te: 20, ve: 120, ce: -30, harckeret: -3 },
  attributeWeight: 2,
  weaponsHaveKe: true,
  harcmodor(level, value) {
    if (value === 'ke') return [-20, -10, -5][level] ?? level - 3
    return (level < 3 ? 10 : 3) * (level - 3)
  },
  // R12: the book's +3, not the spreadsheet's +2.
  mesterfegyver: { ke: 2, te: 3, ve: 3, ce: 3, sp: 1 },
  // 062_01, 071, R19
  quality: (quality, value) => (value === 'ke' || value === 'sp' ? 0 : quality),
  manoverPoints: { factor: 1, most: 4 },
  pairHarckeret: [1, 3, 6, 6],
  // 018
  szilank: { rerolls: false, healsEp: 0, hasPartyPool: false, worksInFights: false },
}
