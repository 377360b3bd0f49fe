// Who the character is: the text lines, race, level, attributes, Szilánk and hátterek.
import { below, type Cell, type Tab } from '../../core/grid'
import { recordFromKeys } from '../../core/keys'
import { ATTRIBUTES, ATTRIBUTE_NAMES } from '../attributes'
import type { Catalog } from '../catalog/catalog'
import type { Character } from '../character/schema'
import { SCALES } from '../scales'
import type { Workbook } from './workbook'

/** Later versions ask for the race on the first tab. */
export const RACE_LABEL = 'Választott Faj'

const LONGEST_NAME = 100
const LINE_LABEL = /^\s*(karakter neve|név|személyiség|kommunikáció|külső)[^:\n]{0,30}:/iu

/** Label and answer share a cell, unless the label was typed over. */
const answerOf = (text: string): string => text.normalize().replace(LINE_LABEL, '').trim()

/** The line asks for "name, race, religion". A name may have a comma of its own if the race follows it. */
export function splitNameLine(races: Catalog['races'], text: string): { name: string; race?: string; rest: string } {
  const answer = answerOf(text)
  const [line = ''] = answer.slice(0, LONGEST_NAME).split('\n')
  const parts = line.split(/(?=[,;]| [-–] )/)
  const raceAt = parts.findIndex((part, index) => index > 0 && races.find(part))
  const name = parts.slice(0, Math.max(1, raceAt)).join('')
  const rest = answer.slice(name.length).replace(/^[\s,;–-]+/, '')
  return { name: name.trim(), race: races.find(parts[raceAt] ?? '')?.name, rest }
}

/** The player keeps a running tally ("1, 0"), so the last number counts. Anything more is left for the notes. */
function szilankOf(basics: Tab): number | undefined {
  const cell = basics.after(basics.find('Szilánk', basics.find('Szekunder képzettségek')), 2)
  const tally = cell?.text.match(/\d+/g)?.map(Number) ?? []
  const last = cell?.value ?? tally.at(-1)
  if (last === undefined || !Number.isInteger(last) || last < 0 || last > SCALES.szilank.max) return undefined
  if (/^[\s,]*\d[\s,]*$/.test(cell?.text ?? '')) basics.markRead(cell)
  return last
}

function hatterekOf(special: Tab): Character['hatterek'] {
  const leiro = special.need('Leíró Hátterek')
  const karma = special.need('Karma Hátterek')
  const block = (heading: Cell, end: Cell, category: 'leiro' | 'karma'): Character['hatterek'] => {
    const header = below(heading)
    const remarks = special.after(header)?.column ?? header.column + 1
    return special
      .placesUnder(header, end)
      .filter((place) => special.peek(place) !== '')
      .map((place) => ({
        id: '',
        name: special.take(place),
        category,
        note: special.takeRemark({ row: place.row, column: remarks }),
      }))
  }
  return [...block(leiro, karma, 'leiro'), ...block(karma, special.need('Nyelvismeretek'), 'karma')]
}

type Identity = Pick<Character, 'name' | 'race' | 'description' | 'level' | 'attributes' | 'hatterek'> & {
  szilank?: number
}

export function readIdentity({ basics, special, rules: { races } }: Workbook): Identity {
  const levelLabel = basics.need('Tapasztalati szint')
  const title = basics.find('Tulajdonságok, Fortélyok, képzettségek') ?? levelLabel
  const raceLabel = basics.find(RACE_LABEL)
  const lines = basics.cells.filter(
    (cell) => cell.row < title.row && cell.column === levelLabel.column && cell !== raceLabel,
  )
  const nameLine = lines.find(({ text }) => /^\s*karakter neve/i.test(text)) ?? lines.find(({ row }) => row === 0)
  const { name, race: namedRace, rest } = splitNameLine(races, nameLine?.text ?? '')
  const race =
    (raceLabel ? basics.take(basics.after(raceLabel, 4)) : special.take(below(special.need('Faj Háttér')))) ||
    namedRace ||
    ''
  const originLabel = special.find('Származás jellege, helye')
  const origin = originLabel && special.takeRemark(below(originLabel))
  for (const line of lines) basics.markRead(line)

  const values = basics.need('Érték', levelLabel)
  return {
    name,
    race,
    description: [
      races.find(rest) && races.find(rest) === races.find(race) ? '' : rest,
      ...lines.filter((line) => line !== nameLine && answerOf(line.text)).map(({ text }) => text.trim()),
      origin && `Származás: ${origin}`,
    ]
      .filter(Boolean)
      .join('\n'),
    level: basics.takeWhole(basics.after(levelLabel, 4) ?? levelLabel, SCALES.level, 'TSz'),
    attributes: recordFromKeys(ATTRIBUTES, (id) => {
      const { row } = basics.need(ATTRIBUTE_NAMES[id], { row: values.row, column: 0 })
      return basics.takeWhole({ row, column: values.column }, SCALES.attribute, ATTRIBUTE_NAMES[id])
    }),
    szilank: szilankOf(basics),
    hatterek: hatterekOf(special),
  }
}
