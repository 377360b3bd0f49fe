// The spells that a character can cast, each with its payload.
import type { CharacterContext } from '../character/knowledge'
import type { OwnSpell } from '../character/schema'
import { SCALES } from '../scales'
import { isMage } from './formulas'
import { castableSpells, type Castable } from './priest'
import { payloadOfPriest } from './priest-payload'
import { payloadOfOwn, type SpellPayload } from './spell-payload'

export interface KnownSpell {
  key: string
  name: string
  payload: SpellPayload
  own?: OwnSpell
  priest?: Castable
}

/** With `strengths`, at another Erősség for each formula. */
export function ownSpell(
  context: CharacterContext,
  key: string,
  written: OwnSpell,
  strengths: number[] = [],
): KnownSpell {
  const formulas = written.formulas.map((formula, place) => ({
    ...formula,
    strength: strengths[place] ?? formula.strength,
  }))
  const own = { ...written, formulas, name: written.name || (formulas[0]?.arkanum ?? '') }
  return { key, name: own.name, own, payload: payloadOfOwn(context, own, SCALES.spellTargets.max) }
}

export const knownSpells = (context: CharacterContext): KnownSpell[] => [
  ...(isMage(context) ? (context.character.caster?.spells ?? []) : []).map((own, index) =>
    ownSpell(context, `own-${own.uid ?? index}`, own),
  ),
  ...castableSpells(context).map((priest) => {
    const { id, name } = priest.spell
    return { key: id, name, priest, payload: payloadOfPriest(context, priest) }
  }),
]

/** 112: the others take minutes or hours. */
export const isQuick = ({ priest }: KnownSpell): boolean =>
  priest?.spell.times.some((time) => time === 'harci' || time === 'fenntartott') ?? true
