// The numbers of `sheet --json`. Its keys are promised, so it has the same ones in every edition.
import { entriesOf, recordFromKeys } from '@shared/core/keys'
import { raceName } from '@shared/game/catalog/catalog'
import { DAMAGE_TYPES } from '@shared/game/catalog/vocabulary'
import type { Budget } from '@shared/game/character/kp'
import { sfeAgainst } from '@shared/game/melee/armour'
import type { TwoWeapons } from '@shared/game/melee/two-weapons'
import type { MeleeFigures } from '@shared/game/melee/weapon'
import type { RangedFigures } from '@shared/game/ranged/weapon'
import type { Sheet, WeaponValues } from '@shared/game/sheet'
import { advantageOf, type Breakdown } from '@shared/game/terms'

const totals = (values: Partial<Record<string, Breakdown>>): Record<string, number> =>
  Object.fromEntries(entriesOf(values).map(([key, { total }]) => [key, total]))

const budgetJson = ({ total, spent, left }: Budget): object => ({ total: total.total, spent: spent.total, left })

/** Where weapons have no KÉ of their own, each has the character's. */
const withKe = ({ base }: Sheet, figures: MeleeFigures | RangedFigures): object => totals({ ke: base.ke, ...figures })

function weaponJson(sheet: Sheet, values: WeaponValues): object {
  const { weapon, kind, attacks, harckeret, sp, bare, equipped } = values
  const common = {
    id: weapon.id,
    name: weapon.name,
    kind,
    ...withKe(sheet, bare),
    ...totals({ harckeret, attacks }),
    sp: sp?.total ?? null,
    equipped: withKe(sheet, equipped),
  }
  if (values.kind === 'melee') return common
  const { oszto, range, reload } = values
  return { ...common, ...totals({ oszto, reload }), range: range?.total ?? null, terms: values.bare.ce.terms }
}

function pairJson(sheet: Sheet, { equipped, harckeret, attacks, sp }: TwoWeapons): object {
  return {
    ...withKe(sheet, equipped),
    ...totals({ harckeret, attacks }),
    sp: sp?.total ?? null,
    advantage: advantageOf(equipped.te.terms),
  }
}

function sfeJson({ sfe: now, armour }: Sheet): object | null {
  // An armour with an SFÉ for each type of blow is listed even when it is not worn.
  const sfe = now ?? (armour?.sfe.S && armour.sfe)
  return sfe ? totals(recordFromKeys([...DAMAGE_TYPES, 'energy'] as const, (type) => sfeAgainst(sfe, type))) : null
}

export function sheetJson(sheet: Sheet): object {
  const { rules, character, budgets, life, magic, manover, twoWeapons } = sheet
  return {
    edition: character.edition,
    name: character.name,
    race: raceName(rules, character.race),
    level: character.level,
    creature: character.creature && { size: character.creature.size, undead: character.creature.undead === true },
    kp: budgetJson(budgets.kp),
    primerKp: budgetJson(budgets.primerKp),
    attributePoints: budgetJson(budgets.attributePoints),
    limits: totals({ hm: budgets.hm.total, cm: budgets.cm.total }),
    ep: life.ep.total,
    woundTe: Object.fromEntries(life.columns.slice(1).map(({ te }, index) => [`s${index + 2}`, te.total])),
    effects: character.effects.map(({ name, grade, subject }) => ({ name, grade, subject })),
    base: totals(sheet.base),
    manoeuvre: totals({ ...manover }),
    weapons: sheet.weapons.map((values) => weaponJson(sheet, values)),
    twoWeapons: twoWeapons ? pairJson(sheet, twoWeapons) : null,
    sfe: sfeJson(sheet),
    mgt: sheet.burden.combatMgt.total,
    aura: magic.aura.total,
    magicResistance: magic.resistance.magic?.total,
  }
}
