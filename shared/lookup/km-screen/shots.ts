import { entriesOf, keysOf, requireRow } from '../../core/keys'
import { signed, type Phrase } from '../../core/phrase'
import type { Params } from '../../core/text'
import { SHIELDS } from '../../game/catalog/armoury'
import type { Edition } from '../../game/edition'
import { SZORZO_TABLES, type SzorzoTable } from '../../game/ranged/target'
import { TABLE_ROWS } from '../../game/table-rows'
import { filled, linkedRow, modifier, row, rule, term, type ScreenCell, type RuleTable } from './table'

const TITLES: Record<SzorzoTable, Phrase> = {
  motion: ['Szorzó: a célpont mozgása', "Szorzó: the target's movement"],
  size: ['Szorzó: méret', 'Szorzó: size'],
  visibility: ['Szorzó: láthatóság', 'Szorzó: visibility'],
  shooterMotion: ['Szorzó: a lövész mozgása', "Szorzó: the shooter's movement"],
  wind: ['Szorzó: szél', 'Szorzó: wind'],
}
const NO_SHOT: Phrase = ['nincs lövés', 'no shot']

const shot = (figures: Params): RuleTable => ({
  title: ['Egy lövés', 'A shot'],
  article: rule('shot'),
  rows: [
    linkedRow(term('ce'), ['Célzás a VÉ ellen', 'Aim against VÉ'], `CÉ + ${figures.shotDie}`),
    linkedRow(term('szorzo'), ['A célpont VÉ-je', "The target's VÉ"], 'Szorzó × Cella'),
    linkedRow(term('cella'), 'Cella', ['méter / Osztó, felfelé', 'metres / Osztó, rounded up']),
  ],
})

function szorzoTable({ shots: { rows, blindFaces, faces } }: Edition, table: SzorzoTable): RuleTable {
  const names: Record<string, Phrase> = TABLE_ROWS[SZORZO_TABLES[table]]
  const blind =
    blindFaces > 0 ? filled(['{chance}% esély', 'a {chance}% chance'], { chance: (100 * blindFaces) / faces }) : NO_SHOT
  // These two have 0 in the edition's table, as they allow no usual shot.
  const unusual: Partial<Record<string, ScreenCell>> = { hurricane: NO_SHOT, 'unseen-silent': blind }
  const amountOf = (amount: number): string => (table === 'motion' ? String(amount) : modifier(amount))
  return {
    title: TITLES[table],
    article: term('szorzo'),
    rows: [
      ...entriesOf<string, number>(rows[table]).map(([id, amount]) =>
        row(requireRow(names, id), unusual[id] ?? amountOf(amount)),
      ),
      ...(table === 'visibility' ? [row(['Szürkületben még', 'At dusk, another'], signed(rows.dusk))] : []),
    ],
  }
}

function fromTheSaddle({ shots: { riding }, catalog }: Edition): RuleTable {
  const name = catalog.fortelyok.get(riding.fortely)?.name ?? ''
  return {
    title: ['CÉ hátasról', 'CÉ from the saddle'],
    lead: filled(['A fortély foka szerint: {name}', 'By the fok of {name}'], { name }),
    head: riding.gaits.walk.map((_, fok) => filled(['{fok}. fok', 'Fok {fok}'], { fok })),
    rows: entriesOf(riding.gaits).map(([gait, amounts]) =>
      row(TABLE_ROWS.riding[gait], ...amounts.map((amount) => modifier(amount))),
    ),
  }
}

function volleys({ shots: { volley } }: Edition, figures: Params): RuleTable[] {
  if (!volley) return []
  return [
    {
      title: ['Területlövés', 'Volley'],
      article: rule('volley'),
      factsOf: ['volley'],
      lead: filled(
        [
          'A célpont {volleyDie}-at dob. A célszámtól találat, {volleyMargin} pontonként még egy.',
          'The target rolls a {volleyDie}: a hit from the number, and one more for every {volleyMargin} over.',
        ],
        figures,
      ),
      rows: [
        row(['A célszám alapja', 'The number starts at'], volley.base),
        row(filled(['{volleyMetres} méterenként', 'Every {volleyMetres} metres'], figures), signed(1)),
        row(
          filled(['Íjászonként és {volleyLevels} szintenként', 'Each archer, every {volleyLevels} levels'], figures),
          signed(-1),
        ),
        ...entriesOf(volley.shields).map(([size, amount]) => row(SHIELDS[size].name, signed(amount))),
      ],
    },
  ]
}

export const shotTables = (edition: Edition, figures: Params): RuleTable[] => [
  shot(figures),
  ...keysOf(SZORZO_TABLES).map((table) => szorzoTable(edition, table)),
  fromTheSaddle(edition),
  ...volleys(edition, figures),
]
