import { signed, type Phrase } from '../../core/phrase'
import type { Params } from '../../core/text'
import { DAMAGE_TYPES } from '../../game/catalog/vocabulary'
import type { Edition } from '../../game/edition'
import { describeAdvantage, describeSfeType } from '../../wording/terms'
import { NOTHING, bandName, bandsOf, filled, linkedRow, row, rule, type RuleTable } from './table'

/** A die whose faces fall into more bands is shown by an example. */
const MOST_COLUMNS = 3
const EXAMPLE_FACES = [27, 58, 93]
const MARGINS_SHOWN = 3
const MOST_SP_SHOWN = 50

const BLADES: [gap: number, name: Phrase][] = [
  [-1, ['Rövidebb penge', 'Shorter blade']],
  [0, ['Egyforma', 'Even']],
  [1, ['Hosszabb penge', 'Longer blade']],
  [2, ['Két pengével hosszabb', 'Longer by two blades']],
]

function blow({ fights }: Edition, figures: Params): RuleTable {
  const several: Phrase = fights.attackTe(1, 2)
    ? ['mindre TÉ {secondAttack}', 'TÉ {secondAttack} on each']
    : ['egyre újabb TÉ {secondAttack}', 'another TÉ {secondAttack} each']
  return {
    title: ['Egy csapás', 'A blow'],
    article: rule('round'),
    rows: [
      linkedRow(rule('initiative'), ['Kezdeményezés', 'Initiative'], `KÉ + ${figures.initiativeDie}`),
      linkedRow(rule('attack'), ['Támadás a VÉ ellen', 'Attack against VÉ'], `TÉ + ${figures.attackDie}`),
      linkedRow(rule('attack'), ['Több támadás', 'Several attacks'], filled(several, figures)),
      linkedRow(rule('damage'), ['Sebzés', 'Damage'], `${figures.damageDie} + SP - SFÉ`),
      linkedRow(rule('damage-types'), ['Másodlagos jelleg', 'Secondary type'], String(figures.secondaryType)),
      linkedRow(rule('damage-types'), ['Alkalmatlan jelleg', 'Unsuited type'], String(figures.unsuitedType)),
      linkedRow(rule('ve-recovery'), ['Győzelem', 'A victory'], `VÉ ${signed(fights.victoryVe)}`),
    ],
  }
}

function missLosses({ fights }: Edition): RuleTable {
  const lossAt = (face: number, gap: number): number =>
    fights.missLoss(face, { gap, guarded: false, attackerCramped: false, defenderCramped: false })
  const bands = bandsOf(1, fights.faces, (face) => lossAt(face, 0))
  const isWhole = bands.length <= MOST_COLUMNS
  const faces = isWhole ? bands.map(({ from }) => from) : EXAMPLE_FACES
  const rows = BLADES.map(([gap, name]) => row(name, ...faces.map((face) => lossAt(face, gap))))
  return {
    title: ['Tévesztés: VÉ csökkentés', 'A miss: VÉ lost'],
    article: rule('ve-loss'),
    factsOf: ['ve-loss'],
    lead: isWhole
      ? ['A támadó kocka szerint', 'By the attack die']
      : ['A támadó dobás egyik számjegye, például:', 'A digit of the attack die, for example:'],
    head: isWhole ? bands.map(bandName) : faces.map(String),
    // The longest blade has a row only where it does more than the one before.
    rows: rows.at(-1)?.cells.join() === rows.at(-2)?.cells.join() ? rows.slice(0, -1) : rows,
  }
}

function strongHits({ fights }: Edition): RuleTable {
  const margins = bandsOf(0, fights.faces * 2, fights.marginSp).filter(({ value }) => value > 0)
  const [first] = margins
  const isEndless = margins.length > MARGINS_SHOWN
  const byMargin = (isEndless && first ? [first] : margins).map(({ from, value }) =>
    row(
      filled(
        isEndless
          ? ['Minden {from} túldobás', 'Every {from} over the VÉ']
          : ['Túldobás legalább {from}', '{from} or more over the VÉ'],
        { from },
      ),
      `SP ${signed(value)}`,
    ),
  )
  const byFace = bandsOf(1, fights.faces, fights.damageSteps)
    .filter(({ value }) => value > 0)
    .map((band) =>
      row(
        filled(['A kockán {faces}', 'The die shows {faces}'], { faces: bandName(band) }),
        `SP ${describeAdvantage(band.value)}`,
      ),
    )
  const perfect =
    fights.extremes &&
    row(
      ['A kockán 00', 'The die shows 00'],
      filled(['SP {sp}, nincs SFÉ', 'SP {sp}, no SFÉ'], { sp: signed(fights.extremes.sp) }),
    )
  return {
    title: ['Erős találat', 'A strong hit'],
    article: rule('damage'),
    factsOf: ['damage'],
    rows: [...byMargin, ...byFace, ...(perfect ? [perfect] : [])],
  }
}

/** None where each SP is an ÉP. */
function woundsBySp({ health }: Edition): RuleTable[] {
  const bands = bandsOf(0, MOST_SP_SHOWN, (sp) => health.harm({ sp }).ep)
  if (bands.every(({ from, value }) => from === value)) return []
  const rows = bands.map((band) =>
    row(`${bandName(band)} SP`, band.value, signed(-health.harm({ sp: band.from }).veLoss)),
  )
  return [
    {
      title: ['SP-ből seb', 'From SP to a wound'],
      article: rule('damage'),
      factsOf: ['damage'],
      head: ['ÉP', 'VÉ'],
      rows,
    },
  ]
}

function armours({ armoury: { structures, sfeTypes }, health: { typeBonus } }: Edition): RuleTable {
  const weaknesses = (structure?: string): string[] =>
    typeBonus
      ? [
          DAMAGE_TYPES.flatMap((type) =>
            typeBonus(type, structure) ? `${type}${signed(typeBonus(type, structure))}` : [],
          ).join(' ') || NOTHING,
        ]
      : []
  const sfeNames = sfeTypes.map((type): Phrase => [describeSfeType(type, 'hu'), describeSfeType(type, 'en')])
  return {
    title: ['Páncélok SFÉ-je', "Armour's SFÉ"],
    article: rule('armour'),
    factsOf: ['armour'],
    head: [...sfeNames, 'MGT', ...(typeBonus ? [['SP ellene', 'SP on it'] as const] : [])],
    rows: [
      ...(typeBonus ? [row(['Nincs', 'None'], ...sfeTypes.map(() => NOTHING), NOTHING, ...weaknesses())] : []),
      ...Object.entries(structures).map(([id, { name, sfe, mgt }]) =>
        row(name, ...sfeTypes.map((type) => sfe[type] ?? 0), mgt, ...weaknesses(id)),
      ),
    ],
  }
}

export const meleeTables = (edition: Edition, figures: Params): RuleTable[] => [
  blow(edition, figures),
  missLosses(edition),
  strongHits(edition),
  ...woundsBySp(edition),
  armours(edition),
]
