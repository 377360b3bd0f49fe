import { fullName } from '@shared/core/names'
import { say, type Phrase } from '@shared/core/phrase'
import type { Language } from '@shared/core/text'
import { ATTRIBUTES, ATTRIBUTE_NAMES } from '@shared/game/attributes'
import { raceName } from '@shared/game/catalog/catalog'
import type { Budget } from '@shared/game/character/kp'
import { effectLabel } from '@shared/game/effects/effects'
import { deriveSheet, type Sheet, type WeaponValues } from '@shared/game/sheet'
import type { Breakdown } from '@shared/game/terms'
import { describeNote } from '@shared/wording/notes'
import { describeProblem } from '@shared/wording/problems'
import { breakdownRows, textTable, type OutputCell, type CommandOutput } from './output'
import { readParty } from './party'
import { sheetJson } from './sheet-json'

function weaponRow({ base }: Sheet, values: WeaponValues): OutputCell[] {
  const cell = (bare: Breakdown, equipped: Breakdown): OutputCell =>
    bare.total === equipped.total ? bare.total : `${bare.total} (${equipped.total})`
  const [te, ve, ce] =
    values.kind === 'melee'
      ? [cell(values.bare.te, values.equipped.te), cell(values.bare.ve, values.equipped.ve), '']
      : ['', '', values.bare.ce.total]
  return [
    values.label,
    cell(values.bare.ke ?? base.ke, values.equipped.ke ?? base.ke),
    te,
    ve,
    ce,
    values.attacks.total,
    values.sp?.total ?? '-',
  ]
}

function sheetLines(sheet: Sheet, language: Language): string[] {
  const { character, budgets, base, purchases, weapons } = sheet
  const text = (phrase: Phrase): string => say(phrase, language)
  const budgetRow = (name: string, { total, spent, left }: Budget): OutputCell[] => [
    name,
    total.total,
    spent.total,
    left,
  ]
  const origin = character.creature
    ? text(['lény', 'creature'])
    : `${raceName(sheet.rules, character.race)}, TSz ${character.level}`
  const sections: OutputCell[][][] = [
    [[`${character.name}, ${origin} (${character.edition})`]],
    ATTRIBUTES.map((id) => [ATTRIBUTE_NAMES[id], character.attributes[id]]),
    character.creature
      ? []
      : [
          ['', text(['Keret', 'Total']), text(['Elköltve', 'Spent']), text(['Marad', 'Left'])],
          budgetRow('KP', budgets.kp),
          budgetRow('Primer KP', budgets.primerKp),
          budgetRow(text(['Tulajdonságpont', 'Attribute points']), budgets.attributePoints),
        ],
    [
      ['ÉP', sheet.life.ep.total],
      ['Aura', sheet.magic.aura.total],
    ],
    character.effects.map((effect) => [effectLabel(effect)]),
    purchases.skills.map(({ name, value }) => [name, value]),
    character.fortelyok.map((entry) => [fullName(entry), `fok ${entry.fok}`]),
    [
      [
        text(['Fegyver (felszerelve)', 'Weapon (equipped)']),
        'KÉ',
        'TÉ',
        'VÉ',
        'CÉ',
        text(['Támadás', 'Attacks']),
        'SP',
      ],
      [text(['Alapérték', 'Base']), base.ke.total, base.te.total, base.ve.total, base.ce.total],
      ...weapons.map((values) => weaponRow(sheet, values)),
    ],
    ...weapons.map((values) =>
      values.kind === 'ranged' ? breakdownRows(`CÉ: ${values.weapon.name}`, values.bare.ce, language) : [],
    ),
  ]
  return sections.filter((rows) => rows.length > 0).flatMap((rows) => [...textTable(rows), ''])
}

export async function sheetCommand(file: string, language: Language): Promise<CommandOutput> {
  const { rules, members } = await readParty([file], { oneEach: true })
  const [{ character, notes }] = members
  const sheet = deriveSheet(rules, character)
  const problems = sheet.problems.map((problem) => ({
    code: problem.code,
    message: describeProblem(rules, problem, language),
    waived: problem.waiver !== undefined,
  }))
  const importNotes = notes.map((note) => ({ code: note.code, message: describeNote(note, language) }))
  return {
    json: { ...sheetJson(sheet), problems, importNotes },
    lines: [
      ...sheetLines(sheet, language),
      ...problems.map(({ message, waived }) => `${waived ? '(!)' : '!'} ${message}`),
      ...importNotes.map(({ message }) => `* ${message}`),
    ],
  }
}
