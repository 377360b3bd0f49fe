// Why something may not be done, as sentences in both languages.
import { total } from '../../core/breakdown'
import { say, type Phrase } from '../../core/phrase'
import type { Params } from '../../core/text'
import type { Profile } from './profile'
import type { Entry } from './rules'
import type { Choice, FighterState } from './schema'
import { bearerOf, mayPair, partOf, standOf, usualGrade } from './stand'

const BANS = {
  unknown: ['Ebben a kiadásban nincs ilyen: {name}.', 'This edition has no {name}.'],
  twice: ['{name} csak egyszer választható.', '{name} can be taken only once.'],
  grade: ['{name}: a fok {min} és {max} között lehet.', '{name}: the grade must be from {min} to {max}.'],
  pair: ['{name} és {other} nem megy együtt.', '{name} and {other} do not go together.'],
  shift: ['A taktikák együtt legfeljebb {most} VÉ-t mozdíthatnak.', 'Together tactics may shift VÉ by {most} at most.'],
  barred: ['{name}: {why}', '{name}: {why}'],
  spent: ['{name} egy harcban egyszer használható.', '{name} can be used once a fight.'],
  forced: ['Az állapota megszabja a taktikáját.', 'Its state dictates its tactic.'],
  formation: ['Alakzatban nem használható: {name}.', 'A formation cannot use {name}.'],
  proof: ['Alakzat ellen hatástalan: {name}.', '{name} does not work against a formation.'],
  met: ['Az alakzat ebben a körben már megtámadta.', 'The formation has already attacked it this round.'],
  down: ['Már nem harcképes.', 'It is out of the fight.'],
  stable: ['Nem kell az életéért dobnia.', 'It need not roll for its life.'],
  gone: ['A célpont nincs a harcban.', 'The target is not in the fight.'],
  attacks: ['Ebben a körben {attacks} támadása van.', 'It has {attacks} attacks this round.'],
  outreached: ['Rövidebb fegyverrel nem lehet fárasztani.', 'The shorter weapon cannot tire a foe.'],
  unseen: ['Láthatatlan ellenfelet nem lehet fárasztani.', 'An unseen foe cannot be tired.'],
  surprised: ['Meglepett harcos nem használhat Védő taktikát.', 'A surprised fighter cannot use Védő.'],
  grappled: ['Belharcból nem támadhat kívülállót.', 'From a grapple it cannot attack an outsider.'],
  short: ['Nyeregből legalább 1 penge hosszú fegyver kell.', 'The saddle needs a weapon of at least 1 penge.'],
  shot: ['Ez a lövés nem adható le.', 'This shot cannot be made.'],
  manovered: ['Körönként egy Manőver próbálható.', 'One Manőver may be tried in a round.'],
  untrained: ['Manőverhez legalább 3. szintű harcmodor kell.', 'A Manőver needs harcmodor level 3.'],
  points: ['Legfeljebb {most} Manőver Pont költhető.', 'At most {most} Manőver Pont may be spent.'],
  grapple: ['Ehhez belharcban kell lenni.', 'This needs a grapple.'],
  smaller: ['Nagyobb lény ellen nem sikerülhet.', 'It cannot work on a larger creature.'],
} satisfies Record<string, Phrase>

export type BanCode = keyof typeof BANS

export interface Ban {
  code: BanCode
  reason: Phrase
}

export function ban(code: BanCode, params: Params = {}, why?: Phrase): Ban {
  const phrase = BANS[code]
  return {
    code,
    reason: [say(phrase, 'hu', { ...params, why: why?.[0] }), say(phrase, 'en', { ...params, why: why?.[1] })],
  }
}

type Wishes = Pick<FighterState, 'tactics' | 'conditions'> & Partial<Pick<FighterState, 'tried' | 'members'>>

/** The grades that this fighter may take of an entry. */
export function gradesOf(
  entry: Entry,
  profile: Profile,
  { conditions }: Wishes,
): { min: number; max: number } | undefined {
  return entry.grades && { min: entry.grades.min, max: entry.cap?.(bearerOf(profile, conditions)) ?? entry.grades.max }
}

/** Why these tactics, situations and statuses cannot be had together. */
export function whyForbidden(profile: Profile, wishes: Wishes): Ban | undefined {
  const { fights } = profile.sheet.rules.edition
  const { tactics, conditions, tried = [], members } = wishes
  const bearer = bearerOf(profile, [...tactics, ...conditions])
  const chosen: { entry: Entry; choice: Choice }[] = []
  for (const choice of [...conditions, ...tactics]) {
    const isTactic = tactics.includes(choice)
    const entry = fights[isTactic ? 'tactics' : 'conditions'].get(choice.id)
    if (!entry) return ban('unknown', { name: choice.id })
    const { id, name } = entry
    const fixed = isTactic && members ? fights.formations?.tactics : undefined
    if (fixed && (!(id in fixed) || tactics.length > 1)) return ban('formation', { name })
    const grade = choice.grade ?? usualGrade(entry) ?? 1
    const own = gradesOf(entry, profile, wishes) ?? { min: 1, max: 1 }
    const { min, max } = fixed ? { min: fixed[id] ?? 1, max: fixed[id] ?? 1 } : own
    const why = entry.bars?.(bearer)
    if (why) return ban('barred', { name }, why)
    if (grade < min || grade > max) return ban('grade', { name, min, max })
    if (entry.oncePerFight && tried.includes(id)) return ban('spent', { name })
    for (const { entry: other } of chosen) {
      if (other === entry) return ban('twice', { name })
      const clashes = entry.excludes?.includes(other.id) || other.excludes?.includes(id)
      if (clashes || (isTactic && other.kind === 'tactic' && !mayPair(entry, other)))
        return ban('pair', { name: other.name, other: name })
    }
    chosen.push({ entry, choice })
  }
  const inForce = standOf(profile, wishes).tactics
  if (tactics.some(({ id }) => !inForce.some((choice) => choice.id === id))) return ban('forced')
  const shifts = chosen
    .filter(({ entry }) => entry.kind === 'tactic')
    .map(({ entry, choice }) => partOf(entry, choice, bearer).effect)
    .map(({ ve = 0, firstVe = 0 }) => ve + firstVe)
  const most = fights.mostVeShift
  return shifts.length > 1 && Math.abs(total(shifts)) > most ? ban('shift', { most }) : undefined
}
