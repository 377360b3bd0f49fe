// What the player wrote in fields that we do not have, as text that can be read on the sheet.
import type { SkillEntry } from '../../game/character/schema'
import { keptOn } from './kept'
import { USUAL_METAL, type BuilderCharacter } from './schema'

/** Under the labels that the builder shows. */
export type Passages = Record<string, string>

const filled = (texts: string[], separator: string): string => texts.filter((text) => text.trim()).join(separator)
const nonEmpty = (passages: Passages): Passages =>
  Object.fromEntries(Object.entries(passages).filter(([, text]) => text.trim()))

/** The short facts, for the description. */
export const profileOf = ({ becenév, kor, vallás, előtörténet }: BuilderCharacter): Passages =>
  nonEmpty({
    Becenév: becenév,
    Kor: String(kor ?? ''),
    Vallás: vallás,
    'Származás helye': előtörténet.származás_helye,
    'Szociális érzék': előtörténet.szociális_érzék,
    Külső: előtörténet.külső,
  })

/** The long ones, for the notes. */
export function storyOf({ előtörténet, napló, fegyverek }: BuilderCharacter, skills: SkillEntry[]): Passages {
  const weapons = fegyverek.map(({ alap, név, anyag }) => {
    const details = filled([név, anyag === USUAL_METAL ? '' : anyag], ', ')
    return details && `${alap} (${details})`
  })
  const journal = napló.map(({ dátum, km, kaland, események }) =>
    filled([filled([dátum, kaland, km && `KM: ${km}`], ' – '), események], '\n'),
  )
  return nonEmpty({
    Tradíció: filled(
      skills.map((skill) => {
        const { altípus } = keptOn(skill)
        return typeof altípus === 'string' ? `${skill.subject} (${altípus})` : ''
      }),
      '; ',
    ),
    Fegyverek: filled(weapons, '; '),
    Előtörténet: előtörténet.előtörténet,
    Napló: filled(journal, '\n\n'),
  })
}

/** The player's own text first. */
export function withPassages(own: string, passages: Passages, separator: string): string {
  const lines = Object.entries(passages).map(([label, text]) => `${label}:${text.includes('\n') ? '\n' : ' '}${text}`)
  return lines.length > 0 ? filled([own, lines.join(separator)], '\n\n') : own
}
