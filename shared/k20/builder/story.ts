// What the player wrote in fields that we do not have, as text that can be read on the sheet.
import { isObject } from '../../core/json'
import type { Character } from '../../game/character/schema'
import { keptOn, keptText } from './kept'

const filled = (texts: (string | undefined)[], separator: string): string =>
  texts.filter((text) => text?.trim()).join(separator)

/** Our own file may have been edited by hand, so only what is text is shown. */
const textsOf = (group: unknown): Partial<Record<string, string>> =>
  Object.fromEntries(
    Object.entries(isObject(group) ? group : {}).filter(
      (entry): entry is [string, string] => typeof entry[1] === 'string',
    ),
  )

/** Under the labels that the builder shows. */
export function passagesOf(character: Character): [string, string][] {
  const kept = keptOn(character)
  const { becenév, vallás } = textsOf(kept)
  const előtörténet = textsOf(kept.előtörténet)
  const napló = Array.isArray(kept.napló) ? kept.napló.map(textsOf) : []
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
    Kor: typeof kept.kor === 'number' ? String(kept.kor) : '',
    Vallás: vallás,
    'Származás helye': előtörténet.származás_helye,
    'Szociális érzék': előtörténet.szociális_érzék,
    Külső: előtörténet.külső,
    Tradíció: filled(traditions, '; '),
    Fegyverek: filled(weapons, '; '),
    Előtörténet: előtörténet.előtörténet,
    Napló: filled(journal, '\n\n'),
  }).filter((passage): passage is [string, string] => Boolean(passage[1]?.trim()))
}
