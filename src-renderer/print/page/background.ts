// The sheet's short sections, as labelled lines. Empty lines and sections are left out.
import { entriesOf } from '@shared/core/keys'
import { byName } from '@shared/core/names'
import { HATTER_KINDS } from '@shared/game/catalog/vocabulary'
import { LANGUAGE } from '@shared/game/character/kp'
import type { FortelyEntry } from '@shared/game/character/schema'
import { sparesOf } from '@shared/game/money/gear'
import type { Sheet } from '@shared/game/sheet'
import { describeProblem } from '@shared/wording/problems'
import { language, signed, t } from '../../locales/index'
import { gearName, moneyLabel } from '../../money/labels'
import { castingLabel } from '../../sheet/vitals/magic-labels'
import { joined } from '../../ui/joined'

type Line = [label: string, text: string | false | undefined]

interface Section {
  title: string
  lines: Line[]
}

const remarked = (text: string, ...remarks: (string | false | undefined)[]): string =>
  joined(remarks) ? `${text} (${joined(remarks)})` : text

export function origins({ character }: Sheet): Section {
  const subjects = (
    id: string,
    remarksOn: (entry: FortelyEntry) => (string | false | undefined)[] = () => [],
  ): string =>
    joined(
      character.fortelyok
        .filter((entry) => entry.id === id && entry.fok > 0)
        .map((entry) => remarked(entry.subject ?? '?', ...remarksOn(entry), entry.note)),
    )
  return {
    title: t('print.origins'),
    lines: [
      ...HATTER_KINDS.map((kind): Line => [
        t(`game.${kind}`),
        joined(
          character.hatterek
            .filter(({ category }) => category === kind)
            .sort(byName)
            .map(({ name, note }) => remarked(name, note)),
        ),
      ]),
      [
        t('print.languages'),
        subjects(LANGUAGE, ({ fok, native }) => [fok > 1 ? 'Udvari' : 'Alap', native && t('sheet.native')]),
      ],
      ['Kultúrkör', subjects('kulturkor')],
      ['Helyismeret', subjects('helyismeret')],
    ],
  }
}

function magic(sheet: Sheet): Section {
  const { casting, slots, pszi, auraBase, auraRoll, resistance } = sheet.magic
  const isTrained =
    casting !== undefined ||
    pszi !== undefined ||
    auraRoll.terms.some(({ source, amount }) => source === 'skill' && amount > 0)
  const resistances = entriesOf(resistance).map(([kind, { total }]) => `${t(`sheet.${kind}Resistance`)} ${total}`)
  return {
    title: t('sheet.magic'),
    lines: [
      [
        t('print.casting'),
        joined(entriesOf(casting ?? {}).map(([value, { total }]) => `${castingLabel(value)} ${total}`)),
      ],
      [t('sheet.slots'), slots?.join(', ')],
      [t('sheet.psziRoll'), pszi && signed(pszi.total)],
      [
        'Aura',
        isTrained &&
          joined(
            [
              auraBase && `${t('sheet.auraBase')} ${auraBase.total}`,
              `${t('sheet.auraRoll')} ${signed(auraRoll.total)}`,
              ...resistances,
            ],
            '; ',
          ),
      ],
    ],
  }
}

function belongings({ rules, character, burden: { load } }: Sheet): Section {
  const { equipment, money } = character
  const spares = sparesOf(character).map((spare) => gearName(rules.edition, spare))
  const items = equipment.map(({ name, size, count, note }) =>
    remarked(
      count === 1 ? name : `${count} × ${name}`,
      joined([size !== 'small' && t(`game.${size}`).toLowerCase(), note]),
    ),
  )
  return {
    title: t('sheet.gear'),
    lines: [
      [t('sheet.equipment'), joined(items, '; ')],
      [t('money.spares'), joined(spares, '; ')],
      [t('sheet.load'), load.spent.total > 0 && `${load.spent.total} / ${load.total.total}`],
      [t('sheet.money'), moneyLabel(money)],
    ],
  }
}

function waivers({ rules, problems }: Sheet): Section {
  return {
    title: t('sheet.waivers'),
    lines: problems.map((problem): Line => [
      t('sheet.waived'),
      problem.waiver && joined([describeProblem(rules, problem, language.value), problem.waiver.reason], ' '),
    ]),
  }
}

export const sectionsOf = (sheet: Sheet): Section[] =>
  [origins, magic, belongings, waivers]
    .map((section) => section(sheet))
    .map(({ title, lines }) => ({ title, lines: lines.filter(([, text]) => text) }))
    .filter(({ lines }) => lines.length > 0)
