// The numbers that every sheet is built on.
import { z } from 'zod'
import { TABLES as OUR_TABLES } from '@shared/k20/tables'
import { FIGHTS } from '@shared/k20/fight/fights'
import { rows } from '../checkout'
import type { Entry, Section } from '../compare'
import { PLAIN } from './plain-character'
import { figureOf } from './values'

const cell = z.string().transform(figureOf)
const constantsSchema = z.object({
  harcérték_alap: z.object({ KÉ: z.number(), TÉ: z.number(), VÉ: z.number(), CÉ: z.number() }),
  több_támadás_TÉ_levonás: z.number(),
  kp: z.object({ hm: z.number(), cm: z.number() }),
  arányok: z.object({ max_cm_perszint: z.number() }),
})

const byLevel = (name: string, values: [level: number | string, value: number | string][]): Entry => ({
  name,
  facts: Object.fromEntries(values.map(([level, value]) => [`level ${level}`, value])),
})

const SKILL_PRICES = 'KP of a skill'
const HARCMODOR = 'TÉ/VÉ/CÉ of a harcmodor'

export const TABLES_SECTION: Section = {
  title: 'Tables',
  ours() {
    const { constants, kpPerModifierPoint, cmPerLevel, harcmodor } = OUR_TABLES
    const prices = [...OUR_TABLES.skillCosts(PLAIN.rules.options).entries()]
    return [
      byLevel(SKILL_PRICES, prices.slice(1)),
      byLevel(
        HARCMODOR,
        prices.map(([level]) => [
          level,
          (['te', 've', 'ce'] as const).map((value) => harcmodor(level, value)).join('/'),
        ]),
      ),
      { name: 'Base values', facts: { KÉ: constants.ke, TÉ: constants.te, VÉ: constants.ve, CÉ: constants.ce } },
      {
        name: 'HM and CM',
        facts: { 'KP of HM': kpPerModifierPoint, 'KP of CM': kpPerModifierPoint, 'CM a level': cmPerLevel },
      },
      { name: 'Several attacks', facts: { TÉ: FIGHTS.attackTe(1, 2) } },
    ]
  },
  upstream(checkout) {
    const prices = checkout.table('kepzettseg_kp', rows({ 'Képzettség Szint': cell, 'KP igény': cell }))
    const bonuses = checkout.table(
      'harcmodor_kepzettsegek_bonuszok',
      rows({ 'Harcmodor Szint': cell, TÉ: cell, VÉ: cell, CÉ: cell }),
    )
    const { harcérték_alap, több_támadás_TÉ_levonás, kp, arányok } = checkout.table('konstansok', constantsSchema)
    return [
      byLevel(
        SKILL_PRICES,
        prices.map((row) => [row['Képzettség Szint'], row['KP igény']]),
      ),
      byLevel(
        HARCMODOR,
        bonuses.map((row) => [row['Harcmodor Szint'], [row.TÉ, row.VÉ, row.CÉ].join('/')]),
      ),
      { name: 'Base values', facts: harcérték_alap },
      { name: 'HM and CM', facts: { 'KP of HM': kp.hm, 'KP of CM': kp.cm, 'CM a level': arányok.max_cm_perszint } },
      { name: 'Several attacks', facts: { TÉ: több_támadás_TÉ_levonás } },
    ]
  },
}
