// What the fortélyok that the KM calls for do to a skill check.
import { fullName } from '../../core/names'
import { Refusal } from '../../core/refusal'
import { amountAt } from '../catalog/catalog'
import type { Link } from '../catalog/schema'
import type { CatalogChoice } from '../character/knowledge'
import type { Edition } from '../edition'
import { USUAL_BONUS, fortelyOf, samePair, type Rulebook } from '../rulebook'
import { suppress, suppressIf, type Term } from '../terms'

export interface CalledFortely extends CatalogChoice {
  /** R11: a szituáció's own wording of the link, which governs that check only. */
  kind?: Link['kind']
  /** The id of a fortély that does as well. */
  or?: string
}

export interface Call extends CalledFortely {
  link: Link
  maxFok: number
  canBeLent: boolean
}

export interface HeldCall {
  call: Call
  fok: number
}

export const isExtension = ({ link }: Call): boolean => link.kind !== 'bonus'

export function callsOf(rules: Rulebook, skill: CatalogChoice, called: CalledFortely[]): Call[] {
  return called.map((choice) => {
    const pair = { skill: skill.id, fortely: choice.id }
    const link = choice.kind
      ? { ...pair, kind: choice.kind }
      : rules.links.find((candidate) => samePair(candidate, pair))
    if (!link) throw new Refusal('unlinked-fortely', { fortely: choice.name, skill: skill.name })
    const canBeLent = rules.edition.checks.lending && link.kind !== 'bonus'
    return { ...choice, link, maxFok: fortelyOf(rules, choice).foks.length, canBeLent }
  })
}

export const bonusAt = ({ bonus = [USUAL_BONUS] }: Link, fok: number): number => amountAt(bonus, fok)

interface CallOutcome {
  terms: Term[]
  /** Extensions that nobody taking part has. */
  missing: Call[]
  /** An Erős one is among them. */
  blocked: boolean
}

/** `foks` are the foks that count, in the order of `calls`. */
export function resolveCalls({ checks }: Edition, calls: Call[], foks: number[]): CallOutcome {
  const held = calls.map((call, index) => ({ call, fok: foks[index] ?? 0 }))
  // kepzettsegek.szekunder/varosi_jartassag: knowing the culture makes up for not knowing the town.
  const isStoodInFor = ({ id, link }: Call): boolean =>
    link.skill === 'varosi-jartassag' &&
    link.kind === 'normal' &&
    id === 'helyismeret' &&
    held.some(({ call, fok }) => call.id === 'kulturkor' && fok > 0)
  const missing = held
    .filter(({ call, fok }) => fok === 0 && isExtension(call) && !isStoodInFor(call))
    .map(({ call }) => call)
  const firstNormal = missing.find(({ link }) => link.kind === 'normal')
  const rising = held
    .filter(({ call, fok }) => fok > 0 && isExtension(call))
    .sort((first, other) => first.fok - other.fok)
  const deciding = checks.deciding(rising)

  const terms = held.map((holding): Term => {
    const { call, fok } = holding
    const term = (source: Term['source'], effect: Pick<Term, 'amount' | 'advantage'>): Term => ({
      source,
      id: call.id,
      name: fullName(call),
      value: fok,
      ...effect,
    })
    if (!isExtension(call))
      return suppressIf(term('bonus', { amount: bonusAt(call.link, Math.max(1, fok)) }), fok === 0 && 'not-owned')
    if (fok === 0 && call.link.kind === 'eros') return term('eros-missing', { amount: 0 })
    if (fok === 0) {
      const whyNot = isStoodInFor(call) ? 'stands-in' : call !== firstNormal && 'not-added-up'
      return suppressIf(term('extension-missing', checks.extension.missing), whyNot)
    }
    const { amount, advantage } = checks.extension.perFok
    const owned = term('extension', { amount: amount * (fok - 1), advantage: advantage && advantage * (fok - 1) })
    if (missing.length > 0) return suppressIf(owned, fok > 1 && 'extension-missing')
    // A fok that is level with the deciding one at +0 has nothing to explain.
    if (holding === deciding || !deciding || (fok === 1 && deciding.fok === 1 && call.maxFok > 1)) return owned
    if (call.maxFok === 1) return suppress(owned, 'single-fok')
    return suppress(owned, fok < deciding.fok ? 'top-fok' : 'lowest-counts')
  })
  return { terms, missing, blocked: missing.some(({ link }) => link.kind === 'eros') }
}
