import { z } from 'zod'
import { ATTRIBUTES } from '@shared/game/attributes'
import { amountAt } from '@shared/game/catalog/catalog'
import type { Fortely, Requirement } from '@shared/game/catalog/schema'
import { BOOK } from '@shared/k20/catalog/book'
import { rows } from '../checkout'
import type { Entry, Facts, Section } from '../compare'
import { attributeName, nameIn, pageOf, setOf } from './values'

const needSchema = z.object({
  név: z.union([z.string(), z.array(z.string())]),
  érték: z.number(),
  típus: z.string(),
})
const modifierSchema = z.object({
  cél: z.string(),
  alcél: z.string().optional(),
  érték: z.number(),
  feltétel: z.unknown(),
})
const fortelyRows = rows({
  név: z.string(),
  alcsoport: z.string(),
  maxfok: z.int(),
  kp_perfok: z.number(),
  többszörös_típus: z.string(),
  md_fájl: z.string(),
  fokok: rows({ fok: z.int(), követelmények: z.array(needSchema), módosítók: z.array(modifierSchema) }),
})

const KP_PER_FOK = 6
const VALUE_NAMES: Partial<Record<string, string>> = { ke: 'KÉ', harckeret: 'harckeret', sfe: 'SFÉ' }
const GROUP_NAMES: Partial<Record<string, string>> = { erzek: 'erzekek', hatrany: 'kiemelt' }

/** Upstream's table holds only the skills and fortélyok among the requirements. */
function ourNeeds(need: Requirement): string[] {
  if (need.type === 'all') return need.of.flatMap(ourNeeds)
  if (need.type === 'any')
    return [setOf(need.of.map((one) => setOf(ourNeeds(one), ' and ')).filter(Boolean), ' or ')].filter(Boolean)
  if (need.type === 'skill') return [`${nameIn(BOOK.skills, need.id)} ${need.min}`]
  return need.type === 'fortely' ? [`${nameIn(BOOK.fortelyok, need.id)} ${need.min}`] : []
}

function upstreamNeed({ név, érték, típus }: z.infer<typeof needSchema>): string {
  const index = típus === 'fortély' ? BOOK.fortelyok : BOOK.skills
  return setOf(
    [név].flat().map((name) => `${nameIn(index, name)} ${érték}`),
    ' or ',
  )
}

function ourBonuses({ id, bonuses = [] }: Fortely, fok: number): string[] {
  const onValues = bonuses.map(({ to, amounts }) => ({
    to: ATTRIBUTES.some((attribute) => attribute === to) ? attributeName(to) : VALUE_NAMES[to],
    amounts,
  }))
  const onSkills = BOOK.links.flatMap(({ skill, fortely, bonus }) =>
    fortely === id && bonus ? [{ to: nameIn(BOOK.skills, skill), amounts: bonus }] : [],
  )
  return [...onValues, ...onSkills].flatMap(({ to, amounts }) =>
    to && amountAt(amounts, fok) !== 0 ? [`${to} ${amountAt(amounts, fok)}`] : [],
  )
}

/** Only the kinds that the catalog holds as data: on a check, or on KÉ, Harckeret or SFÉ at all times. */
function upstreamBonus({ cél, alcél = '', érték, feltétel }: z.infer<typeof modifierSchema>): string[] {
  if (cél === 'tulajdonságpróba') return [`${attributeName(alcél)} ${érték}`]
  if (cél === 'képzettségpróba') return [`${nameIn(BOOK.skills, alcél)} ${érték}`]
  if (cél === 'érzék_próba') return [`${alcél} ${érték}`]
  return !feltétel && Object.values(VALUE_NAMES).includes(cél) ? [`${cél} ${érték}`] : []
}

const fokFacts = (foks: { fok: number; needs: string[]; bonuses: string[] }[]): Facts =>
  Object.fromEntries(
    foks.flatMap(({ fok, needs, bonuses }) => [
      [`fok ${fok} needs`, setOf(needs)],
      [`fok ${fok} gives`, setOf(bonuses)],
    ]),
  )

const ourEntry = (fortely: Fortely): Entry => ({
  name: fortely.name,
  aliases: fortely.aliases,
  facts: {
    page: fortely.page,
    group: GROUP_NAMES[fortely.group] ?? fortely.group,
    foks: fortely.foks.length,
    KP: fortely.grantsKp ? -fortely.grantsKp : KP_PER_FOK,
    repeatable: fortely.repeatable,
    ...fokFacts(
      fortely.foks.map(({ needs }, index) => ({
        fok: index + 1,
        needs: needs.flatMap(ourNeeds),
        bonuses: ourBonuses(fortely, index + 1),
      })),
    ),
  },
})

export const FORTELYOK_SECTION: Section = {
  title: 'Fortélyok',
  ours: () => BOOK.fortelyok.all.map(ourEntry),
  upstream: (checkout) =>
    checkout.table('fortelyok', fortelyRows).map((row) => ({
      name: row.név,
      facts: {
        page: pageOf(row.md_fájl),
        group: row.alcsoport,
        foks: row.maxfok,
        KP: row.kp_perfok,
        repeatable: row.többszörös_típus !== '',
        ...fokFacts(
          row.fokok.map(({ fok, követelmények, módosítók }) => ({
            fok,
            needs: követelmények.map(upstreamNeed),
            bonuses: módosítók.flatMap(upstreamBonus),
          })),
        ),
      },
    })),
}
