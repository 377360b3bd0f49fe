// Statuses, tactics, situations and Manőverek.
import { z } from 'zod'
import type { Changes, Target } from '@shared/game/effects/vocabulary'
import type { FightEntry } from '@shared/game/fight/catalog/entry'
import { effectOwnerOf, mayPair, usualGrade } from '@shared/game/fight/state/active-modifiers'
import { profileOf } from '@shared/game/fight/state/combat-profile'
import { deriveSheet } from '@shared/game/sheet'
import { FIGHTS } from '@shared/k20/fight/fights'
import { STATUSES as OUR_STATUSES } from '@shared/k20/statuses'
import { rows } from '../checkout'
import type { Facts, Section } from '../compare'
import { effectsSchema, ourEffects, upstreamEffects } from './effects'
import { PLAIN } from './plain-character'
import { nameIn, setOf } from './values'

const OWNER = effectOwnerOf(profileOf(deriveSheet(PLAIN.rules, PLAIN.character)), [])
const gradesUpTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1)

const statusRows = rows({
  név: z.string(),
  fokok: rows({ fok: z.int(), alcím: z.string(), hatások: effectsSchema }),
})

const gradeFacts = (grades: { grade: number; name?: string; effects: string }[]): Facts =>
  Object.fromEntries(
    grades.flatMap(({ grade, name, effects }) => [
      [`grade ${grade}`, name],
      [`grade ${grade} does`, effects],
    ]),
  )

export const STATUSES_SECTION: Section = {
  title: 'Statuses',
  ours: () =>
    OUR_STATUSES.filter(({ page }) => page === '082_statuszok').map(
      ({ name, aliases, grades, gradeNames, changes }) => ({
        name,
        aliases,
        facts: gradeFacts(
          gradesUpTo(grades?.max ?? 0).map((grade) => ({
            grade,
            name: gradeNames?.[grade - 1],
            effects: ourEffects(changes?.(grade, PLAIN)),
          })),
        ),
      }),
    ),
  upstream: (checkout) =>
    checkout.table('statuszok', statusRows).map(({ név, fokok }) => ({
      name: név,
      facts: gradeFacts(
        fokok.map(({ fok, alcím, hatások }) => ({ grade: fok, name: alcím, effects: upstreamEffects(hatások) })),
      ),
    })),
}

const figuresSchema = z.object({
  KÉ: z.number().optional(),
  TÉ: z.number().optional(),
  VÉ: z.number().optional(),
  CÉ: z.number().optional(),
  SP: z.number().optional(),
})
const tacticRows = rows({
  név: z.string(),
  módosítók: figuresSchema.optional(),
  fokok: z.array(figuresSchema).optional(),
  kombó_mód: z.enum(['whitelist', 'blacklist']),
  kombó_lista: z.array(z.string()),
  csoport: z.string().optional(),
})

const FIGURE_NAMES: Partial<Record<Target, string>> = {
  ke: 'KÉ',
  te: 'TÉ',
  teOnFirstAttack: 'TÉ',
  ve: 'VÉ',
  veAgainstFirstAttack: 'VÉ',
  sp: 'SP',
  chargeExchangeSp: 'SP',
}
/** Upstream lists the grades that anyone may take. */
const LISTED_GRADES = 3

const ourFigures = (changes: Changes = []): string =>
  setOf(
    changes.flatMap((change) =>
      change && change.amount && FIGURE_NAMES[change.target] ? [`${FIGURE_NAMES[change.target]} ${change.amount}`] : [],
    ),
    ' ',
  )

const tacticFacts = (tactic: FightEntry): Facts => ({
  figures: gradesUpTo(Math.min(LISTED_GRADES, tactic.grades?.max ?? 1))
    .map((grade) => ourFigures(tactic.changes?.(grade, OWNER)))
    .join(' / '),
  'goes with': setOf(FIGHTS.tactics.all.filter((other) => mayPair(tactic, other)).map(({ name }) => name)),
})

type TacticRow = z.infer<typeof tacticRows>[number]
const allows = (row: TacticRow, other: TacticRow): boolean =>
  row.kombó_lista.includes(other.név) === (row.kombó_mód === 'whitelist')

export const TACTICS_SECTION: Section = {
  title: 'Tactics',
  ours: () => FIGHTS.tactics.all.map((tactic) => ({ ...tactic, facts: tacticFacts(tactic) })),
  upstream(checkout) {
    const all = checkout.table('taktikak', tacticRows)
    // F3: either one's list allows a pair. A shot's tactics are not combined with those of melee.
    const partnersOf = (row: TacticRow): TacticRow[] =>
      all.filter(
        (other) => other !== row && other.csoport === row.csoport && (allows(row, other) || allows(other, row)),
      )
    return all.map((row) => ({
      name: row.név,
      facts: {
        figures: (row.fokok ?? [row.módosítók ?? {}])
          .map((figures) =>
            setOf(
              Object.entries(figures).map((figure) => figure.join(' ')),
              ' ',
            ),
          )
          .join(' / '),
        'goes with': setOf(partnersOf(row).map(({ név }) => nameIn(FIGHTS.tactics, név))),
      },
    }))
  },
}

export const SITUATIONS_SECTION: Section = {
  title: 'Combat situations',
  ours: () =>
    FIGHTS.conditions.all
      .filter(({ kind, page }) => kind === 'situation' || page.startsWith('065_01'))
      .map((entry) => ({ ...entry, facts: { does: ourEffects(entry.changes?.(usualGrade(entry) ?? 1, OWNER)) } })),
  upstream: (checkout) =>
    checkout
      .table('harci_helyzetek', rows({ név: z.string(), hatások: effectsSchema }))
      .map(({ név, hatások }) => ({ name: név, facts: { does: upstreamEffects(hatások) } })),
}

export const MANOVERS_SECTION: Section = {
  title: 'Manőverek',
  ours: () =>
    FIGHTS.manovers.all.map(({ name, aliases, difficulty, phases }) => ({
      name,
      aliases,
      // Upstream writes M for one's own Megakasztás too.
      facts: { Nehézség: difficulty, phases: phases.join(',').replace('O', 'M') },
    })),
  upstream: (checkout) =>
    checkout
      .table('manoverek', rows({ név: z.string(), nehézség: z.number(), fázisok: z.string() }))
      // A phase in brackets follows a failure.
      .map(({ név, nehézség, fázisok }) => ({
        name: név,
        facts: { Nehézség: nehézség, phases: fázisok.replace(/\(.*\)|[\s*]/g, '') },
      })),
}
