// An archetype's wishes as single steps, each with the level at which it falls due.
import { sameName } from '../../core/names'
import { traditionNamed } from '../catalog/catalog'
import type { Fortely, Skill } from '../catalog/schema'
import { TRADITION, entryKey, type CatalogChoice, type CharacterContext } from '../character/knowledge'
import { PRIMER_GROUPS } from '../character/kp'
import type { WeaponEntry } from '../character/schema'
import { weaponOf } from '../rulebook'
import { SCALES } from '../scales'
import { alternativesOf, type Archetype } from './archetype'
import { archetypeFrom } from './from-character'
import { realWeaponsOf } from './unspent'
import { oneOf, shuffled, type SeededRandom } from './seeded-random'
import { COMMON_PASTIMES, PASTIMES, likedPastimes } from './pastimes'

export type PurchaseGoal =
  | { kind: 'skill'; choice: CatalogChoice; skill: Skill }
  | { kind: 'fortely'; choice: CatalogChoice; fortely: Fortely }
  | { kind: 'mastery'; weapon: WeaponEntry }

export interface PurchaseStep {
  goal: PurchaseGoal
  /** The level or fok that it reaches. */
  value: number
  due: number
  /** What the archetype lives by: bought before HM, CM and everything else. */
  isCore: boolean
}

export interface ShoppingList {
  steps: PurchaseStep[]
  /** For the free picks, the most wanted first. */
  szabad: Extract<PurchaseGoal, { kind: 'fortely' }>[]
}

/** The book's zero point: a skill is worth taking up only this far at once. */
export const OPENING_LEVEL = 3
const CORE_PACE = 0.85
const LEVELS_PER_FOK = 4
const MASTERY_FOKS = 3
const LAST_RESORT = 100
/** These come as soon as they may, since the archetype's suit and shield wait for them. */
const GEAR_TRAINING = ['vertviselet', 'merevvertviselet', 'pajzshasznalat']

const upTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1)

/** Spare KP make no innkeeper a champion, and no guard a speaker of ten languages. */
function topOf({ id, harcmodor }: Skill, pace: number): number {
  if (id === 'nyelvtanulas') return OPENING_LEVEL + Math.floor(5 * pace)
  return harcmodor ? Math.round(OPENING_LEVEL + (SCALES.skill.max - OPENING_LEVEL) * pace) : SCALES.skill.max
}

/** Of a wish's alternatives, one that the character already has comes before the seed's pick. */
function choiceFor(
  { rules, character }: CharacterContext,
  list: 'skills' | 'fortelyok',
  wish: string,
  random: SeededRandom,
): CatalogChoice | undefined {
  const { ids, subjects } = alternativesOf(wish)
  const owned: CatalogChoice[] = character[list]
  const known = ids.filter((id) => rules[list].get(id))
  const id = known.find((each) => owned.some((own) => own.id === each)) ?? oneOf(random, wish, known)
  const entry = rules[list].get(id ?? '')
  if (!entry) return undefined
  if (!entry.repeatable) return { id: entry.id, name: entry.name }
  const usable = subjects.filter((subject) => id !== TRADITION || traditionNamed(rules, subject))
  const own = owned.find((each) => each.id === id && usable.some((subject) => sameName(subject, each.subject)))
  const subject = own?.subject ?? oneOf(random, `subject/${wish}`, usable)
  return subject ? { id: entry.id, name: entry.name, subject } : undefined
}

export function shoppingList(context: CharacterContext, archetype: Archetype, random: SeededRandom): ShoppingList {
  const { rules, character } = context
  const steps: PurchaseStep[] = []
  const szabad: ShoppingList['szabad'] = []
  const listed = new Set<string>()
  const isNew = (list: string, choice: CatalogChoice): boolean =>
    listed.size < listed.add(list + entryKey(choice, true)).size

  function wantSkill(wish: string, wanted: number, delay = 0, isWielded = false): void {
    const choice = choiceFor(context, 'skills', wish, random)
    const skill = choice && rules.skills.get(choice.id)
    if (!choice || !skill || !isNew('skills', choice)) return
    const isCore = wanted >= CORE_PACE
    const pace = Math.max(0.1, isCore ? wanted : wanted * (0.75 + 0.5 * random(`pace/${wish}`)))
    const opening = isWielded ? 1 : delay + 1 + 3 * (1 - wanted)
    const goal: PurchaseGoal = { kind: 'skill', choice, skill }
    for (const value of upTo(topOf(skill, wanted))) {
      const due = delay + (skill.primer ? OPENING_LEVEL : 1) + (value - OPENING_LEVEL) / pace
      steps.push({ goal, value, isCore, due: value <= OPENING_LEVEL ? opening : Math.max(opening, due) })
    }
  }

  /** Whether it is one to pay for. */
  function wantFortely(wish: string, due: number): boolean {
    const choice = choiceFor(context, 'fortelyok', wish, random)
    const fortely = choice && rules.fortelyok.get(choice.id)
    if (!choice || !fortely || !isNew('fortelyok', choice)) return false
    const goal = { kind: 'fortely', choice, fortely } as const
    if (fortely.group === 'szabad') {
      szabad.push(goal)
      return false
    }
    const isCore = PRIMER_GROUPS.includes(fortely.group)
    for (const value of upTo(fortely.foks.length)) {
      const isUrgent = GEAR_TRAINING.includes(choice.id)
      steps.push({ goal, value, isCore, due: isUrgent ? value : due + LEVELS_PER_FOK * (value - 1) })
    }
    return true
  }

  for (const [kind, share] of [
    ['melee', archetype.hm],
    ['ranged', archetype.cm],
  ] as const) {
    for (const [index, weapon] of realWeaponsOf(character)
      .filter((each) => each.kind === kind)
      .entries()) {
      const { harcmodor } = weaponOf(rules, weapon)
      const pace = Math.max(0.2, Math.min(1, 1.15 * share) * (index === 0 ? 1 : 0.6))
      const own = archetype.skills.find(({ wish }) => wish === harcmodor)
      wantSkill(harcmodor, Math.max(pace, own?.pace ?? 0), 0, index === 0)
      if (index > 0 || share < 0.5) continue
      const goal: PurchaseGoal = { kind: 'mastery', weapon }
      for (const value of upTo(MASTERY_FOKS))
        steps.push({ goal, value, isCore: true, due: (LEVELS_PER_FOK * value) / pace })
    }
  }

  // What the character has begun goes on growing, behind what the archetype wants.
  const begun = archetypeFrom(context, archetype)
  for (const { wish, pace } of archetype.skills) wantSkill(wish, pace)
  for (const { wish, pace } of begun.skills) wantSkill(wish, 0.8 * pace)
  let due = 1
  for (const wish of [...archetype.fortelyok, ...begun.fortelyok]) {
    if (wantFortely(wish, Math.max(1, due + 2 * random(`due/${wish}`) - 1))) due += 1.2
  }

  // Asked by archetype, or a whole party of one seed would take up the same hobbies.
  const ownRandom: SeededRandom = (question) => random(`${archetype.id}/${question}`)
  const liked = (wishes: string[]): string[] => likedPastimes(ownRandom, wishes)
  const pastimes = PASTIMES.get(archetype.id) ?? COMMON_PASTIMES
  for (const [index, wish] of liked(pastimes.skills).entries()) wantSkill(wish, 0.35, 2 + 1.5 * index)
  for (const wish of liked(pastimes.fortelyok)) wantFortely(wish, LAST_RESORT / 2)
  /** What it has no taste for comes only when nothing else is left. */
  const leftovers = (common: string[], all: string[]): string[] => [
    ...liked(common),
    ...liked(all),
    ...shuffled(ownRandom, all),
  ]
  const rest = rules.fortelyok.all.flatMap(({ id, group }) => (group === 'szabad' ? id : []))
  for (const wish of leftovers(COMMON_PASTIMES.fortelyok, rest)) wantFortely(wish, 3 * LAST_RESORT)
  // One after another, so that spare KP make a few real skills and not a smattering of all.
  const others = rules.skills.all.flatMap(({ id, primer }) => (primer ? [] : id))
  for (const [index, wish] of leftovers(COMMON_PASTIMES.skills, others).entries())
    wantSkill(wish, 0.3, LAST_RESORT + 10 * index)
  return { steps: steps.sort((first, second) => first.due - second.due), szabad }
}
