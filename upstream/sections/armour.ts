import { z } from 'zod'
import { keysOf } from '@shared/core/keys'
import { METAL_NAMES, SHIELDS as SHIELD_SIZES } from '@shared/game/catalog/armoury'
import { ARMOURY } from '@shared/k20/armoury'
import { shieldFigures } from '@shared/k20/melee/style'
import { rows } from '../checkout'
import type { Facts, Section } from '../compare'
import { PLAIN } from './plain-character'

const byWorkmanship = z.record(z.string(), z.number())
const armourTables = z.object({
  páncél_struktúrák: rows({
    struktúra: z.string(),
    fém: z.boolean(),
    merev: z.boolean(),
    mgt: z.number(),
    sfé_fizikai: z.number(),
    sfé_energia: z.number(),
    ár_szorzó: z.number(),
    idea_plusz_minusz: z.number(),
  }),
  páncél_fémalapanyagok: rows({
    anyag: z.string(),
    sfé_bónusz: z.union([z.number(), z.string()]),
    mgt: z.number(),
    ár_szorzó: z.number(),
  }),
  páncél_csatolt_tag_mgt: z.object({
    hajlékonyvért_nem_fém: byWorkmanship,
    hajlékonyvért_fém: byWorkmanship,
    merevvért_fém: byWorkmanship,
  }),
  páncél_ár_szorzó_kidolgozottság: byWorkmanship,
  páncél_méret_illeszkedés: rows({ fokozat: z.string(), mgt: z.number() }),
})

export const ARMOUR_SECTION: Section = {
  title: 'Armour',
  ours: () => [
    ...Object.values(ARMOURY.structures).map(({ name, sfe, mgt, price, qualityRange, stiffness }) => ({
      name,
      facts: { SFÉ: sfe.physical, 'energy SFÉ': sfe.energy, MGT: mgt, price, quality: qualityRange, stiffness },
    })),
    ...keysOf(METAL_NAMES).map((id) => {
      const { sfe, mgt, price } = ARMOURY.metals[id]
      return { name: METAL_NAMES[id], facts: { SFÉ: sfe, MGT: mgt, price } }
    }),
    ...Object.values(ARMOURY.workmanships).map(({ name, mgt, price }) => ({
      name,
      facts: { 'MGT of a piece': [mgt.soft, mgt['flexible-metal'], mgt['rigid-metal']].join('/'), price },
    })),
    ...Object.values(ARMOURY.fits ?? {}).map(({ name, mgt }) => ({ name, facts: { MGT: mgt } })),
  ],
  upstream(checkout) {
    const tables = checkout.table('konstansok', armourTables)
    const { hajlékonyvért_nem_fém, hajlékonyvért_fém, merevvért_fém } = tables.páncél_csatolt_tag_mgt
    return [
      ...tables.páncél_struktúrák.map((row) => ({
        name: row.struktúra,
        facts: {
          SFÉ: row.sfé_fizikai,
          'energy SFÉ': row.sfé_energia,
          MGT: row.mgt,
          price: row.ár_szorzó,
          quality: row.idea_plusz_minusz,
          stiffness: row.fém ? (row.merev ? 'rigid-metal' : 'flexible-metal') : row.merev ? 'rigid' : 'soft',
        },
      })),
      ...tables.páncél_fémalapanyagok.map((row) => ({
        name: row.anyag,
        facts: { SFÉ: row.sfé_bónusz, MGT: row.mgt, price: row.ár_szorzó },
      })),
      ...Object.entries(tables.páncél_ár_szorzó_kidolgozottság).map(([name, price]) => ({
        name,
        facts: {
          'MGT of a piece': [hajlékonyvért_nem_fém[name], hajlékonyvért_fém[name], merevvért_fém[name]].join('/'),
          price,
        },
      })),
      ...tables.páncél_méret_illeszkedés.map(({ fokozat, mgt }) => ({ name: fokozat, facts: { MGT: mgt } })),
    ]
  },
}

const shieldTable = z.object({
  pajzs_hatások: z.record(z.string(), rows({ fok: z.int(), VÉ: z.number(), TÉ: z.number() })),
})

const shieldFacts = (foks: { fok: number; VÉ: number; TÉ: number }[]): Facts =>
  Object.fromEntries(foks.map(({ fok, VÉ, TÉ }) => [`Pajzshasználat ${fok}`, `VÉ ${VÉ} TÉ ${TÉ}`]))

export const SHIELDS_SECTION: Section = {
  title: 'Shields',
  ours: () =>
    keysOf(SHIELD_SIZES).map((size) => ({
      name: SHIELD_SIZES[size].name,
      facts: shieldFacts(
        [0, 1, 2, 3].map((fok) => {
          const training = fok > 0 ? [{ id: 'pajzshasznalat', name: 'Pajzshasználat', fok }] : []
          const character = { ...PLAIN.character, shield: { size, place: 'hand' as const }, fortelyok: training }
          const { ve, te } = shieldFigures({ ...PLAIN, character })
          return { fok, VÉ: ve?.total ?? 0, TÉ: te?.total ?? 0 }
        }),
      ),
    })),
  upstream: (checkout) =>
    Object.entries(checkout.table('konstansok', shieldTable).pajzs_hatások).map(([size, foks]) => ({
      name: `${size} pajzs`,
      facts: shieldFacts(foks),
    })),
}
