// What the player wrote in fields that we do not have, as text that can be read on the sheet.
import type { Character } from '../../game/character/schema'
import { keptFields, keptText } from './kept'

const filled = (texts: string[], separator: string): string => texts.filter((text) => text.trim()).join(separator)

/** Under the labels that the builder shows. */
export function passagesOf(character: Character): [string, string][] {
  const { becenév, kor, vallás, előtörténet, napló } = keptFields(character)
  const detailed = (name: string, details: string): string => details && `${name} (${details})`
  const traditions = character.skills.map((skill) => detailed(skill.subject ?? '', keptText(skill, 'altípus')))
  const weapons = character.weapons.map((weapon) =>
    detailed(weapon.name, filled([keptText(weapon, 'név'), keptText(weapon, 'anyag')], ', ')),
  )
  const journal = napló.map(({ dátum, km, kaland, események }) =>
    filled([filled([dátum, kaland, km && `KM: ${km}`], ' – '), események], '\n'),
  )
  return Object.entries({
    Becenév: becenév,
    Kor: String(kor ?? ''),
    Vallás: vallás,
    'Származás helye': előtörténet.származás_helye,
    'Szociális érzék': előtörténet.szociális_érzék,
    Külső: előtörténet.külső,
    Tradíció: filled(traditions, '; '),
    Fegyverek: filled(weapons, '; '),
    Előtörténet: előtörténet.előtörténet,
    Napló: filled(journal, '\n\n'),
  }).filter(([, text]) => text.trim())
}
