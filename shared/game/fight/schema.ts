// An encounter as it is stored: enough to resume a fight in the middle of a pass.
import { z } from 'zod'
import { objectWithExtras, line, list, prose, uid, uuid, intInScale } from '../../core/fields'
import { DAMAGE_TYPES } from '../catalog/vocabulary'
import { gearOfAnyEdition, type Wounds } from '../character/schema'
import { effectSchema } from '../effects/schema'
import { woundsSchema } from '../health/schema'
import { spellResultSchema } from '../magic/schema'
import { treasureSchema } from '../money/schema'
import { SCALES } from '../scales'
import { rolledSchema, storedTerm } from '../table/die'

export const MAX_FIGHTERS = 200
export const MAX_SIDES = 8

const count = z.int().min(0)
const fighterId = z.int().min(1)
const modifier = intInScale(SCALES.modifier).optional()

/** A tactic or situation that a fighter has. */
const choice = z.object({
  id: line,
  grade: z.int().optional(),
  /** The partner in a grapple, the one who is guarded, or the foe that a Manőver won it against. */
  other: fighterId.optional(),
  /** It ends with its owner's next attack. */
  once: z.boolean().optional(),
  /** The last round in which it holds. */
  until: count.optional(),
  /** The fighter has it from its side or from the whole encounter. */
  shared: z.literal(true).optional(),
})

/** A side and the whole encounter can each have situations, which all their fighters get. */
const sharedSituations = {
  conditions: list(choice).unwrap().optional(),
  /** Those with which the fight began, for playing it again. */
  startedWith: list(choice).unwrap().optional(),
}

/** The KM's standing modifiers. */
const overrules = z.object({ ke: modifier, te: modifier, ve: modifier, sp: modifier, attacks: modifier })

/** What a round's end wipes. */
const thisRound = z.object({
  roll: z.int().optional(),
  /** What its player typed, where a secret effect makes `roll` another. */
  seenRoll: z.int().optional(),
  /** The place in the order, the highest first; fixed when the turns begin. */
  rank: z.number().optional(),
  /** Starts by moving, or has chosen to wait. */
  late: z.boolean().default(false),
  /** Attacks made or lost. */
  used: count.default(0),
  /** Its Akció is spent, so no other weapon, tactic or formation gives it an attack. */
  done: z.boolean().optional(),
  /** The last pass in which it had its turn. */
  acted: count.default(0),
  wounded: z.boolean().default(false),
  /** F4: how its charge went, at whom, and whether the reply has come. */
  charged: z.enum(['missed', 'landed']).optional(),
  chargedAt: fighterId.optional(),
  answered: z.boolean().default(false),
  /** Kaszabolás: the attacks earned, and whether the next one is such. */
  cleaves: count.default(0),
  cleaving: z.boolean().default(false),
  manovered: z.boolean().default(false),
  /** What a tactic costs when it is declared has been paid. */
  paid: z.boolean().default(false),
  fatigue: count.default(0),
  /** Whom a formation has attacked. */
  met: z.array(fighterId).optional(),
  /** A player's blow that waits for a real die, with the turn that it belongs to. */
  halfThrown: z
    .object({
      of: line,
      target: fighterId,
      shot: z.record(line, z.unknown()).optional(),
      blow: z.record(line, z.unknown()).optional(),
      dice: z.array(rolledSchema),
    })
    .optional(),
})

/** How a fighter was set up when the fight began, for playing it again. */
const startingSetup = z
  .object({
    weapon: line,
    opensWith: line,
    tactics: list(choice).unwrap(),
    conditions: list(choice).unwrap(),
    received: list(line).unwrap(),
    pendingEffects: list(effectSchema).unwrap(),
    overrules,
  })
  .partial()

/** What the players get of an NJK. Without it they see a numbered foe or ally, and a word for its state. */
const forPlayers = z
  .object({
    name: line,
    hidden: z.boolean(),
    showsName: z.boolean(),
    showsPortrait: z.boolean(),
    showsVe: z.boolean(),
    /** Of one who came out of hiding in the fight: its place among the ids, so that nobody's number changes. */
    appeared: z.number(),
  })
  .partial()

const fighter = z.object({
  uid,
  /** Its number in this encounter, by which the others and the story refer to it. */
  id: fighterId,
  character: uuid,
  /** As it was at joining, so that the story outlives the character. */
  name: line,
  /** Of a copy; never given twice. A fighter without one is the character itself. */
  number: fighterId.optional(),
  /** A copy that takes the character's own place in a replay, and so goes by its plain name. */
  standsIn: z.literal(true).optional(),
  side: count,
  forPlayers: forPlayers.optional(),
  /** Of a copy or a formation, and of anyone once the fight has ended. */
  wounds: woundsSchema.optional(),
  /** As its wounds are. */
  effects: list(effectSchema).unwrap().optional(),
  /** Given in the preparation; they begin with the fight. */
  pendingEffects: list(effectSchema).unwrap().optional(),
  /** Of a copy that lay fallen when the fight ended: what has not been taken from it yet. */
  loot: treasureSchema.optional(),
  /** What its character had before being looted. It counts in place of what is left on the sheet. */
  gear: gearOfAnyEdition.optional(),
  /** Out by the KM's word, whatever its wounds. */
  out: z.enum(['left', 'fallen']).optional(),
  /** From `referenceTo`; without one, what the sheet has in hand. */
  weapon: line.optional(),
  /** Whose KÉ and attacks count in place of the melee weapon's: a reference to a ranged weapon, or `spell`. */
  opensWith: line.optional(),
  /** The rounds of reloading that its crossbows still need, while they are put away. */
  unloaded: z.record(line, count).optional(),
  /** What its sheet had in hand when the fight last looked. */
  inHand: prose.optional(),
  target: fighterId.optional(),
  tactics: list(choice),
  conditions: list(choice),
  /** The shared situations that have reached it. One that it has spent or lost since is not given again. */
  received: list(line).unwrap().optional(),
  overrules: overrules.optional(),
  startedWith: startingSetup.optional(),
  /** A copy's own Kegy and empty Rekeszek, once it has cast. */
  caster: z.object({ kegy: count, spentSlots: z.array(count) }).optional(),
  pointsSpent: count.default(0),
  /** The Manőverek tried and the once-a-fight tactics used. */
  tried: list(line),
  /** Attacks that it loses at the start of the next round. */
  owed: count.default(0),
  /** The round in which a dying fighter's next check is due. */
  dyingCheck: count.optional(),
  /** Of a formation; the first one's weapon is the usual one. */
  members: z.array(fighterId).optional(),
  /** The formation that fights in its place. */
  within: fighterId.optional(),
  now: thisRound.prefault({}),
  /** F5: its state when the tied fighters of that moment began to strike. */
  before: z.object({ moment: count, marked: count, veLoss: count, isUp: z.boolean() }).optional(),
})

const EVENT_KINDS = [
  'initiative',
  'joined',
  'left',
  'fell',
  'returned',
  'blow',
  'shot',
  'volley',
  'tired',
  'manover',
  'cast',
  'harmed',
  'healed',
  'recovered',
  'victory',
  'unhorsed',
  'dying',
  'survived',
  'died',
  'gained',
  'lost',
  'passed',
  'overruled',
  'formed',
  'disbanded',
  'rested',
  'ended',
] as const

const event = z.object({
  uid,
  round: count,
  kind: z.enum(EVENT_KINDS),
  who: fighterId.optional(),
  whom: fighterId.optional(),
  /** The name of the weapon, tactic, situation or Manőver. */
  what: line.optional(),
  dice: z.array(rolledSchema).optional(),
  te: z.number().optional(),
  ve: z.number().optional(),
  /** Of a shot, in metres. */
  distance: count.optional(),
  success: z.boolean().optional(),
  dodged: z.boolean().optional(),
  /** Granted out of turn. */
  free: z.boolean().optional(),
  /** By how much a blow hit, and the SP that this earned. */
  margin: z.object({ by: z.number(), sp: z.number() }).optional(),
  /** What the weapon, Erő and the rest added to the damage die. */
  addedSp: z.number().optional(),
  /** What the victim made of it before its armour: the undead's less, or a damage type's bonus. */
  spTerms: z.array(storedTerm).optional(),
  /** Where the KM chose it. */
  type: z.enum(DAMAGE_TYPES).optional(),
  /** What the armour stopped, and what was left. */
  armour: z.number().optional(),
  sp: z.number().optional(),
  /** The Manőver Pontok of the two. */
  points: z.tuple([count, count]).optional(),
  /** Of initiative, first to last. */
  order: z.array(z.object({ who: fighterId, ke: z.number(), roll: z.int(), late: z.boolean().optional() })).optional(),
  harm: z.object({ ep: z.int(), fp: z.int(), veLoss: z.int() }).optional(),
  /** Of a cast: the Akarat against the resistance, and what it did to each target. */
  duel: z.object({ will: z.number(), resistance: z.number() }).optional(),
  results: z.array(spellResultSchema).optional(),
  /** What a missed check does to the caster, in both languages. */
  backlash: z.tuple([prose, prose]).optional(),
  /** VÉ regained. */
  amount: z.int().optional(),
  /** Each number that the KM set, with what it was set to. */
  overruled: z.record(line, z.number()).optional(),
  /** The weapon sticks on a k6 of at most this. */
  sticksOn: count.optional(),
  /** What is now the KM's to decide. */
  asks: z
    .array(
      z.enum([
        'victory',
        'mishap',
        'riding',
        'free-attacks',
        'severed',
        'tormented',
        'dying',
        'stuck',
        'poisoned',
        'strangled',
      ]),
    )
    .optional(),
})

const encounter = objectWithExtras({
  id: uuid,
  name: line.default(''),
  sides: z
    .array(z.object({ name: line, ...sharedSituations }))
    .min(2)
    .max(MAX_SIDES),
  ...sharedSituations,
  /** Those who left stay listed, for the story and for their numbers. */
  fighters: z.array(fighter).default(() => []),
  /** Which NJKs share an initiative die: those of a kind, or all. Without it each throws its own. */
  sharedDie: z.enum(['kind', 'all']).optional(),
  phase: z.enum(['prepared', 'initiative', 'turns', 'round-over', 'ended']).default('prepared'),
  round: count.default(0),
  pass: count.default(0),
  turn: fighterId.optional(),
  /** Counts the places of the order as they come up; `tied` fighters share one. */
  moment: count.default(0),
  tied: z.boolean().default(false),
  story: z.array(event).default(() => []),
})

/** Neither a numbered copy nor a formation. */
export const isOriginal = ({ number, members }: StoredFighter): boolean => number === undefined && !members

/** Without the wounds and effects that are the characters' own. An ended fight keeps them, as the record of how it ended. */
export function asStored(given: StoredEncounter): StoredEncounter {
  if (given.phase === 'ended') return given
  const fighters = given.fighters.map((held) => {
    const { wounds, effects, ...rest } = held
    return (wounds ?? effects) && isOriginal(held) ? rest : held
  })
  return { ...given, fighters }
}

/** Campaign files and earlier releases have every fighter's wounds. */
export const encounterSchema = encounter.overwrite(asStored)

export const fighterSchema = fighter
export const fightEventSchema = event

export type StoredEncounter = z.infer<typeof encounter>
export type StoredFighter = z.infer<typeof fighter>
/** As the steps of a fight take it: every fighter has its wounds at hand. */
export type Encounter = Omit<StoredEncounter, 'fighters'> & { fighters: FighterState[] }
export type FighterState = StoredFighter & { wounds: Wounds }
export type FighterId = number
export type ActiveEntry = z.infer<typeof choice>
export type ForPlayers = z.infer<typeof forPlayers>
export type Overrules = z.infer<typeof overrules>
export type FightEvent = z.infer<typeof event>
export type KmQuestion = NonNullable<FightEvent['asks']>[number]

/** Every key is there from the start, which keeps the simulator's objects of one shape. */
export const freshRound = (used = 0): FighterState['now'] => ({
  roll: undefined,
  seenRoll: undefined,
  rank: undefined,
  late: false,
  used,
  done: undefined,
  acted: 0,
  wounded: false,
  charged: undefined,
  chargedAt: undefined,
  answered: false,
  cleaves: 0,
  cleaving: false,
  manovered: false,
  paid: false,
  fatigue: 0,
  met: undefined,
  halfThrown: undefined,
})
