// What a card or a summary says of magic, each as a label and its text.
import { entriesOf } from '@shared/core/keys'
import { isPriest } from '@shared/game/magic/priest'
import type { Sheet } from '@shared/game/sheet'
import { t } from '../../locales/index'
import { casterLine, printedEntriesOf } from '../../magic/spell-entries'
import { joined } from '../../ui/joined'

type Line = [label: string, text: string]

export const kegyLabel = (sheet: Sheet): string | false =>
  isPriest(sheet) && `${t('magic.kegy')}: ${sheet.character.caster?.kegy ?? '____'}`

/** Where the edition has a resistance of each kind, they are told apart. */
function resistanceLine({ magic: { resistance } }: Sheet): Line {
  const kinds = entriesOf(resistance).map(([kind, { total }]) =>
    kind === 'magic' ? String(total) : `${t(`print.${kind}`)} ${total}`,
  )
  return [t('print.magicResistance'), joined(kinds)]
}

export function magicLines(sheet: Sheet): Line[] {
  const spells = printedEntriesOf(sheet).map(({ name, figure }) => `${name} ${figure.text}`)
  const { casting, slots } = sheet.magic
  if (spells.length === 0 && !casting && !isPriest(sheet)) return [resistanceLine(sheet)]
  const rekeszek = !!slots?.length && `${t('magic.slots')}: ${slots.join(', ')}`
  return [
    resistanceLine(sheet),
    [t('magic.spells'), joined([casterLine(sheet), rekeszek, kegyLabel(sheet), joined(spells)], ' · ')],
  ]
}
