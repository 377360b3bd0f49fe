// The set modifiers that the skill pages and the szituációk name, and the fortélyok that remove them.
import { BOOK } from '../../k100/catalog/book'
import type { AttributeId } from '../attributes'
import { fokOf, fortelyTerm } from '../character/knowledge'
import type { Character } from '../character/schema'
import type { Term, Terms } from '../terms'

interface Rule {
  /** The skills, or the attribute of an attribute check, that it can arise with. */
  on: string[]
  amount: number
  remover?: string
  /** How much each fok of the remover takes off; all of it by default. */
  perFok?: number
}

export const CIRCUMSTANCES = {
  'fast-climb': { on: ['maszas'], amount: -3, remover: 'pok' },
  'catching-hold': { on: ['maszas'], amount: -3, remover: 'biztos-kezu-maszo' },
  'fast-sneak': { on: ['lopakodas-rejtozes'], amount: -6, remover: 'suhano-arnyek' },
  'quick-change': { on: ['alcazas-alruha'], amount: -3, remover: 'szazarcu', perFok: 3 },
  'instant-change': { on: ['alcazas-alruha'], amount: -6, remover: 'szazarcu', perFok: 3 },
  'hasty-search': { on: ['eszleles'], amount: -3, remover: 'villamgyors-kereses' },
  'hasty-lock': { on: ['zarnyitas'], amount: -3, remover: 'zartoro' },
  'traceless-disarming': { on: ['csapdaallitas'], amount: -3, remover: 'szabotor' },
  'spotting-sabotage': { on: ['csapdaallitas'], amount: -3, remover: 'szabotor' },
  'active-watch': { on: ['eszleles'], amount: 3 },
  'many-watchers': { on: ['eszleles'], amount: 3 },
  'after-intimidation': { on: ['nyomozas'], amount: 2 },
  'by-sight': { on: ['eszleles'], amount: 0 },
  'by-hearing': { on: ['eszleles'], amount: 0 },
  travelling: { on: ['gyorsasag'], amount: 0 },
} satisfies Record<string, Rule>

export type Circumstance = keyof typeof CIRCUMSTANCES

const SHORT_LEGGED = ['gnom', 'torpe']

export function circumstanceTerms(character: Character, circumstances: Circumstance[]): Terms {
  return circumstances.flatMap((id): Terms => {
    const { amount, remover, perFok = -amount }: Rule = CIRCUMSTANCES[id]
    const { race } = character
    return [
      amount !== 0 && { source: 'circumstance', id, amount },
      remover !== undefined && fortelyTerm(character, remover, (fok) => Math.min(-amount, perFok * fok)),
      id === 'travelling' &&
        SHORT_LEGGED.includes(race) && { source: 'race', id: race, name: BOOK.races.get(race)?.name, amount: -2 },
    ]
  })
}

const HANDICAPS: Partial<Record<Circumstance, string>> = { 'by-sight': 'vaksag', 'by-hearing': 'suketseg' }

/** 016: for a sense that is lost, Érzékenység counts as -5. */
export function lostSense(
  character: Character,
  check: { attributes: AttributeId[]; circumstances?: Circumstance[] },
): Term | undefined {
  if (!check.attributes.includes('erzekenyseg')) return undefined
  const id = check.circumstances
    ?.map((circumstance) => HANDICAPS[circumstance])
    .find((handicap) => handicap && fokOf(character, handicap) > 0)
  return id ? { source: 'lost-sense', id, name: BOOK.fortelyok.get(id)?.name, amount: -5 } : undefined
}
