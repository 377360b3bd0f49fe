// Why something may not be done, as sentences in both languages.
import { total } from '../../../core/breakdown'
import { say, type Phrase } from '../../../core/phrase'
import type { Params } from '../../../core/text'
import { amountOn } from '../../effects/resolve'
import type { FightEntry } from '../catalog/entry'
import type { CombatProfile } from './combat-profile'
import type { ActiveEntry, FighterState } from '../schema'
import type { FightRules } from '../catalog/rules'
import { effectOwnerOf, mayPair, modifierSourceOf, activeModifiersOf, usualGrade } from './active-modifiers'

const BANS = {
  unknown: ['Ebben a kiadásban nincs ilyen: {name}.', 'This edition has no {name}.'],
  twice: ['{name} csak egyszer választható.', '{name} can be taken only once.'],
  personal: ['{name} csak egy-egy harcosnak adható.', '{name} can be given only to single fighters.'],
  grade: ['{name}: a fok {min} és {max} között lehet.', '{name}: the grade must be from {min} to {max}.'],
  pair: [
    '{name} és {other} nem megy együtt: {name} mellé csak {partners} választható.',
    '{name} and {other} do not go together: {name} goes only with {partners}.',
  ],
  alone: [
    '{name} és {other} nem megy együtt: {name} mellé nem választható más taktika.',
    '{name} and {other} do not go together: {name} allows no other tactic.',
  ],
  excluded: ['{name} és {other} kizárja egymást.', '{name} and {other} rule each other out.'],
  shift: [
    'Ezek a taktikák együtt {shift} VÉ-t mozdítanának, de legfeljebb {most} lehet.',
    'Together these tactics would shift VÉ by {shift}, and {most} is the most.',
  ],
  barred: ['{name}: {why}', '{name}: {why}'],
  spent: ['{name} egy harcban egyszer használható.', '{name} can be used once a fight.'],
  acted: [
    '{name}: ebben a körben már elhasznált egy támadást, ezért ezen csak a következő kör elején változtathat. Ha tévedés volt, vond vissza.',
    '{name}: it has already spent an attack this round, so this can change only when the next round begins. If it was a slip, use Undo.',
  ],
  defended: [
    '{name}: ebben a körben már védekezett vele, ezért csak a következő kör elején válthat. Ha tévedés volt, vond vissza.',
    '{name}: it has already defended with it this round, so it can change only when the next round begins. If it was a slip, use Undo.',
  ],
  ordered: [
    '{name}: ezzel kapta a helyét a kör sorrendjében, ezért csak a következő kör elején válthat.',
    '{name}: it has its place in this round’s order by it, so it can change only when the next round begins.',
  ],
  forced: ['{name} miatt a taktikája kötelezően {tactic}.', '{name} forces its tactic to be {tactic}.'],
  tacticless: ['{name} mellett nem használható taktika.', '{name} allows no tactic.'],
  single: ['Az alakzat egyszerre egy taktikát használhat.', 'A formation uses one tactic at a time.'],
  formation: ['Alakzatban nem használható: {name}.', 'A formation cannot use {name}.'],
  proof: ['Alakzat ellen hatástalan: {name}.', '{name} does not work against a formation.'],
  met: ['Az alakzat ebben a körben már megtámadta.', 'The formation has already attacked it this round.'],
  down: ['Már nem harcképes.', 'It is out of the fight.'],
  felled: [
    'Kidőlt: az utolsó csapása csak azt érheti, akivel egyszerre támadt.',
    'It has fallen: its last blow can only be at the one who struck at the same moment.',
  ],
  stable: ['Nem kell az életéért dobnia.', 'It need not roll for its life.'],
  gone: ['A célpont nincs a harcban.', 'The target is not in the fight.'],
  unassailable: ['Így most nem támadható. Kérdezd a KM-et.', 'It cannot be attacked in this way now. Ask the KM.'],
  attacks: ['Ebben a körben {attacks} támadása van.', 'It has {attacks} attacks this round.'],
  done: ['Ebben a körben már cselekedett.', 'It has had its action this round.'],
  limited: ['{name} miatt ebben a körben {attacks} támadása van.', '{name} leaves it {attacks} attacks this round.'],
  outreached: ['Rövidebb fegyverrel nem lehet fárasztani.', 'The shorter weapon cannot tire a foe.'],
  unseen: ['Láthatatlan ellenfelet nem lehet fárasztani.', 'An unseen foe cannot be tired.'],
  surprised: [
    'Meglepett harcos nem használhat Védő taktikát: vedd le a célpontról.',
    'A surprised fighter cannot use Védő: drop it from the target.',
  ],
  grappled: ['Belharcból nem támadhat kívülállót.', 'From a grapple it cannot attack an outsider.'],
  short: ['Nyeregből legalább 1 penge hosszú fegyver kell.', 'The saddle needs a weapon of at least 1 penge.'],
  shot: ['Ez a lövés nem adható le.', 'This shot cannot be made.'],
  unable: ['{name} miatt nem próbálhat Manővert.', '{name} allows it no Manőver.'],
  manovered: ['Körönként egy Manőver próbálható.', 'One Manőver may be tried in a round.'],
  untrained: ['Manőverhez legalább 3. szintű harcmodor kell.', 'A Manőver needs harcmodor level 3.'],
  points: ['Legfeljebb {most} Manőver Pont költhető.', 'At most {most} Manőver Pont may be spent.'],
  grapple: ['Ehhez belharcban kell lenni a célponttal.', 'This needs a grapple with the target.'],
  held: ['{name} miatt a fegyvere nem vehető el.', '{name} keeps its weapon in its hand.'],
  smaller: ['Nagyobb lény ellen nem sikerülhet.', 'It cannot work on a larger creature.'],
} satisfies Record<string, Phrase>

export type BanCode = keyof typeof BANS

export interface Ban {
  code: BanCode
  reason: Phrase
}

export function banWithReason(code: BanCode, params: Params = {}, why?: Phrase): Ban {
  const phrase = BANS[code]
  return {
    code,
    reason: [say(phrase, 'hu', { ...params, why: why?.[0] }), say(phrase, 'en', { ...params, why: why?.[1] })],
  }
}

/** F3: names what the one with the fewer partners does go with. */
function pairBan({ tactics }: FightRules, held: FightEntry, added: FightEntry): Ban {
  const partnersOf = (entry: FightEntry): string[] =>
    tactics.all.filter((other) => mayPair(entry, other)).map(({ name }) => name)
  const [strict, other] = partnersOf(added).length < partnersOf(held).length ? [added, held] : [held, added]
  const partners = partnersOf(strict).join(', ')
  return banWithReason(partners ? 'pair' : 'alone', { name: strict.name, other: other.name, partners })
}

type Wishes = Pick<FighterState, 'tactics' | 'conditions'> & Partial<Pick<FighterState, 'tried' | 'members'>>

/** The grades that this fighter may take of an entry. */
export function gradesOf(
  entry: FightEntry,
  profile: CombatProfile,
  { conditions }: Wishes,
): { min: number; max: number } | undefined {
  return (
    entry.grades && { min: entry.grades.min, max: entry.cap?.(effectOwnerOf(profile, conditions)) ?? entry.grades.max }
  )
}

/** Why these tactics, situations and statuses cannot be had together. */
export function whyForbidden(profile: CombatProfile, wishes: Wishes): Ban | undefined {
  const { fights } = profile.sheet.rules.edition
  const { tactics, conditions, tried = [], members } = wishes
  const owner = effectOwnerOf(profile, [...tactics, ...conditions])
  const chosen: { entry: FightEntry; choice: ActiveEntry }[] = []
  for (const choice of [...conditions, ...tactics]) {
    const isTactic = tactics.includes(choice)
    const entry = fights[isTactic ? 'tactics' : 'conditions'].get(choice.id)
    if (!entry) return banWithReason('unknown', { name: choice.id })
    const { id, name } = entry
    const fixed = isTactic && members ? fights.formations?.tactics : undefined
    if (fixed && !(id in fixed)) return banWithReason('formation', { name })
    const grade = choice.grade ?? usualGrade(entry) ?? 1
    const own = gradesOf(entry, profile, wishes) ?? { min: 1, max: 1 }
    const { min, max } = fixed ? { min: fixed[id] ?? 1, max: fixed[id] ?? 1 } : own
    const why = entry.bars?.(owner)
    if (why) return banWithReason('barred', { name }, why)
    if (grade < min || grade > max) return banWithReason('grade', { name, min, max })
    if (entry.oncePerFight && tried.includes(id)) return banWithReason('spent', { name })
    for (const { entry: other } of chosen) {
      if (other === entry) return banWithReason('twice', { name })
      if (entry.excludes?.includes(other.id) || other.excludes?.includes(id))
        return banWithReason('excluded', { name: other.name, other: name })
      if (!isTactic || other.kind !== 'tactic') continue
      if (fixed) return banWithReason('single')
      if (!mayPair(entry, other)) return pairBan(fights, other, entry)
    }
    chosen.push({ entry, choice })
  }
  const { tactics: inForce, sources, combined } = activeModifiersOf(profile, wishes)
  if (tactics.some(({ id }) => !inForce.some((choice) => choice.id === id))) {
    const cause = sources.findLast(({ on }) => (combined.tactics?.ban ? on.tactics?.ban : on.forcedTactic))
    const [name = '', tactic = ''] = [cause?.term.name, fights.tactics.get(combined.forcedTactic?.tactic ?? '')?.name]
    return banWithReason(combined.tactics?.ban ? 'tacticless' : 'forced', { name, tactic })
  }
  const shifts = chosen
    // F3: a tactic that is forced on it is no choice of its own.
    .filter(({ entry }) => entry.kind === 'tactic' && entry.id !== combined.forcedTactic?.tactic)
    .map(({ entry, choice }) => modifierSourceOf(entry, choice, owner).on)
    .map((on) => amountOn(on, 've') + amountOn(on, 'veAgainstFirstAttack'))
  const [shift, most] = [Math.abs(total(shifts)), fights.mostVeShift]
  return shifts.length > 1 && shift > most ? banWithReason('shift', { shift, most }) : undefined
}
