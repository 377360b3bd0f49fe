import { z } from 'zod'
import type { MeleeWeapon, RangedWeapon } from '@shared/game/catalog/schema'
import { BOOK } from '@shared/k20/catalog/book'
import { rows } from '../checkout'
import type { Entry, Facts, Section } from '../compare'
import { figureOf, nameIn } from './values'

const cell = z.string().transform(figureOf)
const weaponShape = {
  Fegyver: z.string(),
  SP: cell,
  Sebesség: cell,
  'Sebzés módja': cell,
  'Forgatás módja': z.string(),
  Átütés: cell,
}
const meleeRows = rows({
  ...weaponShape,
  TÉ: cell,
  VÉ: cell,
  Pengehossz: cell,
  'Erőbónusz limit': cell,
  Íves: cell,
  KF: cell,
  Hárító: cell,
  Kategória: z.string(),
})
const rangedRows = rows({
  ...weaponShape,
  CÉ: cell,
  Osztó: cell,
  Hatótáv: z.string(),
  Harcmodor: z.string(),
  // A row has one of the two.
  'Erőbónusz limit': cell.optional(),
  Erőbónusz: cell.optional(),
})

const NO_LIMIT = 99

const ourFacts = (weapon: MeleeWeapon | RangedWeapon): Facts => ({
  harcmodor: nameIn(BOOK.skills, weapon.harcmodor),
  SP: weapon.sp,
  Sebesség: weapon.speed,
  damage: weapon.damage.join('/'),
  hands: weapon.hands === 1 ? 'egykezes' : 'kétkezes',
  Átütés: weapon.atutes,
  'Erő limit': weapon.maxEroBonus ?? NO_LIMIT,
})

const upstreamFacts = (row: z.infer<z.ZodObject<typeof weaponShape>>): Facts => ({
  SP: row.SP,
  Sebesség: row.Sebesség,
  damage: row['Sebzés módja'],
  hands: row['Forgatás módja'],
  Átütés: row.Átütés,
})

const meleeFacts = (weapon: MeleeWeapon): Facts => ({
  ...ourFacts(weapon),
  TÉ: weapon.te,
  VÉ: weapon.ve,
  blade: weapon.blade,
  curved: weapon.traits.includes('curved'),
  KF: weapon.traits.includes('kf'),
  parrying: weapon.traits.includes('parrying'),
})

/** K9: upstream has a row for each grip of what is one weapon here. */
function meleeEntries(weapon: MeleeWeapon): Entry[] {
  const { name, aliases, oneHanded } = weapon
  if (!oneHanded) return [{ name, aliases, facts: meleeFacts(weapon) }]
  return [
    { name: `${name} (1K)`, facts: meleeFacts({ ...weapon, ...oneHanded, hands: 1 }) },
    { name: `${name} (2K)`, facts: meleeFacts(weapon) },
  ]
}

const HARCMODOROK: Partial<Record<string, string>> = {
  közelharci: 'kozelharc',
  pajzs: 'kozelharc',
  kardvívó: 'kardvivas',
  romboló: 'rombolas',
  lándzsavívó: 'landzsavivas',
}

export const MELEE_WEAPONS_SECTION: Section = {
  title: 'Melee weapons',
  ours: () => BOOK.melee.all.flatMap(meleeEntries),
  upstream: (checkout) =>
    checkout.table('fegyverek', meleeRows).map((row) => ({
      name: row.Fegyver,
      facts: {
        ...upstreamFacts(row),
        harcmodor: nameIn(BOOK.skills, HARCMODOROK[row.Kategória] ?? row.Kategória),
        'Erő limit': row['Erőbónusz limit'],
        TÉ: row.TÉ,
        VÉ: row.VÉ,
        blade: row.Pengehossz,
        curved: Boolean(row.Íves),
        KF: Boolean(row.KF),
        parrying: Boolean(row.Hárító),
      },
    })),
}

const rangeOf = ({ range, rangePerEro }: RangedWeapon): string =>
  range === null ? '' : rangePerEro === 0 ? `${range}` : `${range}+Erőx${rangePerEro}`

export const RANGED_WEAPONS_SECTION: Section = {
  title: 'Ranged weapons',
  ours: () =>
    BOOK.ranged.all.map((weapon) => ({
      name: weapon.name,
      aliases: weapon.aliases,
      facts: { ...ourFacts(weapon), CÉ: weapon.ce, Osztó: weapon.oszto, Hatótáv: rangeOf(weapon) },
    })),
  upstream: (checkout) =>
    checkout.table('tavfegyverek', rangedRows).map((row) => ({
      name: row.Fegyver,
      facts: {
        ...upstreamFacts(row),
        // A crossbow, which reloads in place of having a Sebesség, is marked with -1.
        ...(row.Sebesség === -1 && { Sebesség: null }),
        harcmodor: nameIn(BOOK.skills, row.Harcmodor),
        'Erő limit': row['Erőbónusz limit'] ?? row.Erőbónusz,
        CÉ: row.CÉ,
        Osztó: row.Osztó,
        Hatótáv: row.Hatótáv.replace(/[\s()m]/g, '').replace(/Erő$/, 'Erőx1'),
      },
    })),
}
