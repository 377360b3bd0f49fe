// Budgets, base values, armour and Aura beside the spreadsheet's.
import { total } from '../../core/breakdown'
import { below, numberIn } from '../../core/grid'
import { fokOf, skillLevel } from '../../game/character/knowledge'
import { skillCost } from '../../game/character/kp'
import { isMetal } from '../../game/melee/armour'
import { SCALES } from '../../game/scales'
import type { Sheet } from '../../game/sheet'
import { boughtIn } from '../../game/spreadsheet/blocks'
import {
  VALUE_LABELS,
  commonComparisons,
  cachedResultOf,
  type CellComparison,
  type ExplainDifference,
} from '../../game/spreadsheet/differences'
import { combatFortelyBlock, paidBlocks } from '../../game/spreadsheet/fortelyok'
import { mysticSkillsOf } from '../../game/spreadsheet/skills'
import type { Workbook } from '../../game/spreadsheet/workbook'
import { LASTING_INJURY } from './entries'
import { because, reason } from './reasons'
import { beside, figure, missesWornArmour, causeShare } from './shown'

const OLD_CONSTANTS = { te: 7, ce: -10 }

/** The sum of the mystic skills takes in some rows of fortélyok too. */
function chargedTwice(workbook: Workbook): number {
  const { mystic, rules } = workbook
  const skills = total(mysticSkillsOf(workbook, []).map(({ level }) => skillCost(rules, level)))
  const surplus = figure(mystic, 'KP misztikus képzettség', 4) - skills
  return surplus > 0 && surplus <= figure(mystic, 'KP misztikus fortély', 4) ? surplus : 0
}

function injuryGain(workbook: Workbook, { budgets }: Sheet): number {
  const granted = paidBlocks(workbook)
    .flatMap(([tab, block]) => boughtIn(tab, block, 'Fok', SCALES.fok))
    .map(({ name, kp }) => (workbook.rules.fortelyok.find(name)?.id === LASTING_INJURY ? -kp : 0))
  return causeShare(budgets.kp.total, [], [LASTING_INJURY]) - total(granted)
}

function whyHm({ basics }: Workbook, sheet: Sheet): ExplainDifference {
  const listed = total(boughtIn(basics, combatFortelyBlock(basics), 'Fok', SCALES.fok).map(({ level }) => level))
  return because(['hm-kinds', causeShare(sheet.budgets.hm.total, ['harci-fok']) - listed])
}

function whyEp({ character, life }: Sheet): ExplainDifference {
  const { edzettseg } = character.attributes
  const ofHumanSize = 28 + 4 * edzettseg
  const bySize = life.ep.total - ofHumanSize
  return (by) =>
    because(['size', bySize])(by) || because(['old-ep', ofHumanSize - 12 - 2 * edzettseg], ['size', bySize])(by)
}

function whyConstant({ combat, rules }: Workbook, value: 'te' | 've' | 'ce'): ExplainDifference {
  const theirs = numberIn(combat.crossing(`${VALUE_LABELS[value]} alap`, 'Konstans')) ?? NaN
  const id = value !== 've' && theirs === OLD_CONSTANTS[value] ? (`${value}-constant` as const) : 'other-constant'
  return because([id, rules.edition.tables.constants[value] - theirs])
}

function common(workbook: Workbook, sheet: Sheet): CellComparison[] {
  const { level } = sheet.character
  const twice = chargedTwice(workbook)
  const byHandicaps = because(['handicaps', causeShare(sheet.budgets.kp.total, ['fortely'])])
  return [
    ...commonComparisons(workbook, sheet, {
      kp: because(['charged-twice', twice], ['old-injury', injuryGain(workbook, sheet)]),
      primerKp: because(['charged-twice', -twice]),
      attributePoints: because(['old-points', Math.floor(level / 2) - 2 * Math.floor(level / 4)]),
      hm: whyHm(workbook, sheet),
      ep: whyEp(sheet),
      te: whyConstant(workbook, 'te'),
      ve: whyConstant(workbook, 've'),
      ce: whyConstant(workbook, 'ce'),
    }),
    {
      what: 'kp-total',
      cell: cachedResultOf(workbook.basics, 'Összesen kapott KP'),
      ours: sheet.budgets.kp.total.total,
      why: byHandicaps,
    },
    {
      what: 'primer-limit',
      cell: cachedResultOf(workbook.basics, 'Max limit Primer ismeretekre'),
      ours: sheet.budgets.primerKp.total.total,
      why: byHandicaps,
    },
  ]
}

function fighting({ combat, play = combat }: Workbook, sheet: Sheet): CellComparison[] {
  const { character, base, manover, rules } = sheet
  const levels = total(rules.harcmodorok.melee.map((id) => skillLevel(sheet, id)))
  const points = (factor: number): number => Math.ceil((factor * levels) / character.level)
  const whyPoints: ExplainDifference = (by) => {
    const shown = manover.points.total - by
    return shown === points(2) ? reason('manover-top') : shown === points(1) && reason('old-manover')
  }
  const hm = character.hm.te + character.hm.ve
  return [
    {
      what: 'KÉ',
      cell: beside(combat, 'KÉ'),
      ours: base.ke.total,
      why: because(['old-ke', fokOf(character, 'harckeret-noveles')]),
    },
    {
      what: 'Manőver Alap',
      cell: beside(play, 'Manőver Alap'),
      ours: manover.base.total,
      why: (by) =>
        [3, 4, 5].some((divisor) => Math.ceil(hm / divisor) === manover.base.total - by) && reason('manover-base'),
    },
    { what: 'Manőver Pont', cell: beside(play, /^(max)?manoverpont$/), ours: manover.points.total, why: whyPoints },
  ]
}

function sfe({ combat }: Workbook, { character, armour, rules }: Sheet): CellComparison[] {
  const worn = character.armour
  const metal = worn && !isMetal(rules.edition, worn) ? rules.edition.armoury.metals[worn.metal].sfe : 0
  const titles = [
    ['Fegyver ellen', 'physical'],
    ['Energia', 'energy'],
    ['Szúró', 'physical'],
    ['Vágó', 'physical'],
    ['Zúzó', 'physical'],
  ] as const
  return titles.map(([title, type]) => {
    const label = combat.find(title)
    const ours = armour?.sfe[type]?.total
    return {
      what: `SFÉ (${title.toLowerCase()})`,
      cell: label && combat.at(below(label)),
      ours,
      why: (by) => {
        if (combat.find('Szúró')) return reason('old-sfe')
        return by === -metal ? 'metal' : ours === 0 ? 'never-negative' : reason('armour-data')
      },
    }
  })
}

function mgt({ combat }: Workbook, sheet: Sheet): CellComparison {
  const { burden, armour, character } = sheet
  const overload = Math.max(0, -burden.load.left)
  const ofArmour = figure(combat, 'Torzó MGT') + figure(combat, 'Csatolt MGT')
  const ofData = causeShare(armour?.fullMgt, ['structure', 'pieces']) - ofArmour
  const theirOverload = figure(combat, 'Felszerelés MGT büntetés')
  const ofMetal = character.armour ? sheet.rules.edition.armoury.metals[character.armour.metal].mgt : 0
  return {
    what: 'MGT',
    cell: beside(combat, 'Akt MGT', 1),
    ours: burden.combatMgt.total,
    why: (by) => {
      if (character.armour?.worn && missesWornArmour(combat)) return reason('worn-unseen')
      if (!character.armour?.worn && overload === 0) return 'no-armour'
      if (character.armour?.worn && ofData !== 0) return reason('armour-data')
      if (overload !== 0 || theirOverload !== 0) return reason('overload')
      return (Math.abs(by) < 1 || ofMetal !== 0) && reason('mgt-rules')
    },
  }
}

function aura({ mystic }: Workbook, { magic }: Sheet): CellComparison {
  // The old tab has no single Aura, only a table of what each roll reaches.
  const firstStep = mystic.find('Af Próba Nehézség')
  return {
    what: 'Aura',
    cell: firstStep ? mystic.after(below(firstStep), 1) : beside(mystic, /^(max)?aura$/, 3),
    ours: magic.aura.total,
    why: () => firstStep && reason('old-aura'),
  }
}

export const generalComparisons = (workbook: Workbook, sheet: Sheet): CellComparison[] => [
  ...common(workbook, sheet),
  ...fighting(workbook, sheet),
  ...sfe(workbook, sheet),
  mgt(workbook, sheet),
  aura(workbook, sheet),
]
