import { entriesOf } from '../../core/keys'
import { signed, type Phrase } from '../../core/phrase'
import type { Params } from '../../core/text'
import { STEPS } from '../../game/checks/circumstance-tables'
import type { Edition } from '../../game/edition'
import { ACTIVITIES } from '../../game/health/life'
import { ACTIVITY_NAMES, BURN_NAMES } from '../../wording/health'
import { filled, linkedRow, modifier, row, rule, type ScreenCell, type RuleTable } from './table'

function woundColumns({ health: { checkPenalties, woundTe } }: Edition): RuleTable {
  const differs = checkPenalties.some(({ physical, other }) => physical !== other)
  const checks: ScreenCell[] = differs
    ? [
        ['Fizikai próba', 'Physical check'],
        ['Más próba', 'Other check'],
      ]
    : [['Próbák', 'Checks']]
  return {
    title: ['Sebesülés', 'Wounds'],
    article: rule('wounds'),
    factsOf: ['wounds'],
    head: ['TÉ', ...checks],
    rows: checkPenalties.map(({ physical, other, advantage }, index) =>
      row(
        `S${index + 1}`,
        modifier(woundTe.perColumn * index),
        ...(differs ? [physical, other] : [other]).map((amount) => modifier(amount, advantage)),
      ),
    ),
  }
}

const vitalChecks = (figures: Params): RuleTable => ({
  title: ['Élet és halál', 'Life and death'],
  article: rule('dying'),
  head: [['Célszám', 'Target']],
  rows: [
    linkedRow(
      rule('fainting'),
      ['S4: Fájdalomtűrés + Edzettség', 'S4: Fájdalomtűrés + Edzettség'],
      String(figures.fainting),
    ),
    linkedRow(
      rule('dying'),
      ['0 ÉP: Edzettség kétpercenként', '0 ÉP: Edzettség every two minutes'],
      String(figures.dying),
    ),
    linkedRow(rule('dying'), ['Stabilizálás: Orvoslás', 'Stabilising: Orvoslás'], String(figures.stabilising)),
  ],
})

const healing = ({ health }: Edition): RuleTable => ({
  title: ['Gyógyulás', 'Healing'],
  article: rule('healing'),
  factsOf: ['healing'],
  head: [
    ['ÉP naponta', 'ÉP a day'],
    ['FP óránként', 'FP an hour'],
  ],
  rows: ACTIVITIES.map((id) => row(ACTIVITY_NAMES[id], health.healing[id].ep, health.healing[id].fp)),
})

function falls({ checks, health }: Edition, figures: Params): RuleTable {
  const lead: Phrase = health.hazards
    ? [
        '{damageDie} + méterenként {spPerMetre} SP. Az Akrobatika célszáma:',
        '{damageDie} + {spPerMetre} SP a metre. The Akrobatika target:',
      ]
    : ['{damageDie} + a KM szerinti SP. Az Akrobatika célszáma:', "{damageDie} + the KM's SP. The Akrobatika target:"]
  return {
    title: ['Zuhanás', 'Falling'],
    article: rule('fall'),
    factsOf: ['fall'],
    head: [['célszám', 'target']],
    lead: filled(lead, figures),
    isStrip: true,
    rows: STEPS.fall.flatMap((metres) => {
      const height = checks.circumstances[`fall:${metres}`]
      return height ? row(`${metres} m`, height.amount) : []
    }),
  }
}

function burns({ health: { hazards } }: Edition, { damageDie }: Params): RuleTable[] {
  if (!hazards) return []
  const rows = entriesOf(hazards.burnSp).map(([id, sp]) =>
    row(BURN_NAMES[id], `${damageDie}${sp ? signed(sp) : ''} SP`),
  )
  return [{ title: ['Égés', 'Burning'], article: rule('burn'), factsOf: ['burn'], rows }]
}

export const woundTables = (edition: Edition, figures: Params): RuleTable[] => [
  woundColumns(edition),
  vitalChecks(figures),
  healing(edition),
  ...burns(edition, figures),
  falls(edition, figures),
]
