// A fight's story, its questions and the simulator's conduct as sentences.
import { say, type Phrase } from '../core/phrase'
import type { Language } from '../core/text'
import { eventsBetween } from '../game/fight/logging'
import { SHOT_METRES } from '../game/fight/odds/archer'
import { type Encounter, type KmQuestion, type FightEvent, type FighterState } from '../game/fight/schema'
import { fighterName } from '../game/fight/fighter-names'
import type { DieRole } from '../game/table/die'
import { describeDuel, describeSpellResult } from './spells'
import { describeDie, describeTerm } from './terms'

export const EVENTS: Record<FightEvent['kind'], Phrase> = {
  initiative: ['Kezdeményezés', 'Initiative'],
  joined: ['{who} beszáll a harcba', '{who} joins the fight'],
  left: ['{who} elhagyja a harcot', '{who} leaves the fight'],
  fell: ['{who} kidől', '{who} falls'],
  returned: ['{who} újra harcol', '{who} fights again'],
  blow: ['{who} → {whom} ({what})', '{who} → {whom} ({what})'],
  shot: ['{who} → {whom} ({what})', '{who} → {whom} ({what})'],
  tired: ['{who} → {whom} (Fárasztó)', '{who} → {whom} (Fárasztó)'],
  manover: ['{who} → {whom} ({what})', '{who} → {whom} ({what})'],
  cast: ['{who} varázsol ({what})', '{who} casts {what}'],
  volley: ['Területlövés, célpont: {whom}', 'A volley falls on {whom}'],
  harmed: ['{whom} sérül{what}', '{whom} is harmed{what}'],
  healed: ['{who} gyógyul', '{who} is healed'],
  recovered: ['{who} visszanyer {amount} VÉ-t', '{who} regains {amount} VÉ'],
  victory: ['{who} a győzelemtől visszanyer {amount} VÉ-t', '{who} regains {amount} VÉ by the victory'],
  unhorsed: ['{who} kiesik a nyeregből', '{who} is thrown from the saddle'],
  dying: ['{who} haldoklik', '{who} is dying'],
  survived: ['{who} még életben marad', '{who} clings to life'],
  died: ['{who} meghal', '{who} dies'],
  gained: ['{who}: {what}', '{who}: {what}'],
  lost: ['{who}: {what} véget ér', '{who}: {what} ends'],
  passed: ['{who} nem támad{what}', '{who} does not attack{what}'],
  overruled: ['{who}', '{who}'],
  formed: ['{who} alakzatba áll', '{who} forms up'],
  disbanded: ['{who} feloszlik', '{who} breaks up'],
  rested: ['{who} kifújja magát, és visszanyer {amount} VÉ-t', '{who} rests, and regains {amount} VÉ'],
  ended: ['Vége a harcnak{what}', 'The fight is over{what}'],
}
const ASIDES: Partial<Record<FightEvent['kind'], Phrase>> = {
  harmed: [' ({what})', ' ({what})'],
  passed: [' ({what})', ' ({what})'],
  ended: ['. Győztes: {what}', '. The winner: {what}'],
}
const HITS: [Phrase, Phrase] = [
  ['nem talál', 'misses'],
  ['talál', 'hits'],
]
const WORKS: [Phrase, Phrase] = [
  ['nem sikerül', 'fails'],
  ['sikerül', 'succeeds'],
]
const RULED: Partial<Record<string, Phrase>> = {
  ke: ['KÉ', 'KÉ'],
  te: ['TÉ', 'TÉ'],
  ve: ['VÉ', 'VÉ'],
  sp: ['SP', 'SP'],
  ep: ['ÉP', 'ÉP'],
  fp: ['FP', 'FP'],
  difficulty: ['Nehézség', 'Nehézség'],
  modifier: ['módosító', 'modifier'],
  advantage: ['Előny', 'Előny'],
  attacks: ['támadások', 'attacks'],
  veLoss: ['VÉ-veszteség', 'VÉ loss'],
  veLossFromWounds: ['sebből eredő VÉ-veszteség', 'VÉ loss from wounds'],
  pointsSpent: ['elköltött Manőver Pont', 'Manőver Pont spent'],
}

const DODGED: Phrase = ['a célpont kitér', 'dodged']
const FREE: Phrase = ['KM: soron kívül', 'KM: out of turn']
const LATE: Phrase = [' (kivár)', ' (waits)']

function describeOverrule(key: string, value: number, language: Language): string {
  if (key === 'hit') return `KM: ${say(HITS[value ? 1 : 0], language)}`
  return `KM: ${say(RULED[key] ?? [key, key], language)} ${value}`
}

export const describeHarmTaken = (harm: FightEvent['harm']): string[] =>
  [harm?.ep && `-${harm.ep} ÉP`, harm?.fp && `${harm.fp} FP`, harm?.veLoss && `-${harm.veLoss} VÉ`].flatMap(
    (part) => part || [],
  )

export function describeEvent(
  { fighters }: { fighters: Pick<FighterState, 'id' | 'name' | 'number'>[] },
  event: FightEvent,
  language: Language,
): string {
  const { kind, what, amount, distance, success, dodged, free, type, harm, overruled = {}, order = [] } = event
  const named = (id?: number): string => fighterName(fighters.find((other) => other.id === id) ?? { name: '?' })
  const head = say(EVENTS[kind], language, {
    who: named(event.who),
    whom: named(event.whom),
    amount,
    what: what && ASIDES[kind] ? say(ASIDES[kind], language, { what }) : what,
  })
  const result = dodged ? DODGED : (kind === 'manover' || kind === 'cast' ? WORKS : HITS)[success ? 1 : 0]
  const told = event.results?.map((each) => describeSpellResult(each, language)).join('; ')
  const details = [
    ...order.map(
      ({ who, ke, roll, late }) => `${named(who)} (${ke} + ${roll} = ${ke + roll})${late ? say(LATE, language) : ''}`,
    ),
    distance !== undefined && `${distance} m`,
    success !== undefined && kind !== 'tired' && !told && say(result, language),
    told,
    event.backlash && say(event.backlash, language),
    ...describeHarmTaken(harm),
    ...Object.entries(overruled).map(([key, value]) =>
      describeOverrule(kind === 'shot' && key === 'te' ? 'CÉ' : key, value, language),
    ),
    type && `KM: ${say(['sebzésjelleg', 'type'], language)} ${type}`,
    free && say(FREE, language),
  ].filter(Boolean)
  return details.length > 0 ? `${head}: ${details.join(', ')}` : head
}

/** How the dice led to the wound. */
export function describeSums(
  { points, duel, addedSp, margin, spTerms = [], armour, sp }: FightEvent,
  language: Language,
): string[] {
  const sums: (false | undefined | string)[] = [
    duel && describeDuel(duel, language),
    points &&
      say(['Manőver Pont: {own}, az ellenfélé {foe}', 'Manőver Pont: {own}, the foe’s {foe}'], language, {
        own: points[0],
        foe: points[1],
      }),
    !!addedSp &&
      `${say(['fegyver és módosítók', 'weapon and modifiers'], language)} ${addedSp > 0 ? '+' : ''}${addedSp} SP`,
    margin && say(['túldobás {by} (+{sp} SP)', 'margin {by} (+{sp} SP)'], language, margin),
    ...spTerms.map((term) => `${describeTerm(term, language)} ${term.amount > 0 ? '+' : ''}${term.amount} SP`),
    sp !== undefined &&
      (armour === undefined
        ? `SP ${sp}`
        : say(
            ['SP {all}, a vért felfog {armour}, marad {sp}', 'SP {all}, armour stops {armour}, {sp} left'],
            language,
            {
              all: sp + armour,
              armour,
              sp,
            },
          )),
  ]
  return sums.flatMap((sum) => sum || [])
}

/** The values, the dice and the sums behind an event. */
export function describeFigures(event: FightEvent, language: Language): string {
  const { dice = [], te, ve, kind } = event
  return [
    ...(te === undefined || ve === undefined ? [] : [`${kind === 'shot' ? 'CÉ' : 'TÉ'} ${te}, VÉ ${ve}`]),
    ...dice.map(({ role, faces, advantage, face, needs }) => {
      const least = needs && needs > 1 ? say([' ({needs} kellett)', ' ({needs} needed)'], language, { needs }) : ''
      return `${describeDieRole(role, language)} ${describeDie(faces, advantage)}: ${face}${least}`
    }),
    ...describeSums(event, language),
  ].join(' · ')
}

const ASKS: Record<KmQuestion, Phrase> = {
  victory: ['Méltó ellenfelet győzött le. Visszakap VÉ-t?', 'They have felled a worthy foe. Do they regain VÉ?'],
  mishap: ['01: baleset. Kap az ellenfél soron kívüli támadást?', '01: a mishap. Does the foe get a free attack?'],
  riding: [
    'A sebesült lovas Lovaglás-próbát dob; a célszámot a KM adja.',
    "The wounded rider rolls Lovaglás against the KM's target.",
  ],
  'free-attacks': ['Minden ellenfele soron kívül támadhat rá.', 'Each of their foes may strike them out of turn.'],
  tormented: [
    'Az áldozat nem bírja a fájdalmat. Düh vagy félelem fogja el?',
    'The victim cannot bear the pain. Are they seized by rage or fear?',
  ],
  dying: [
    'Edzettségpróbát kell dobnia 5 ellen, hacsak nem stabilizálják.',
    'They must pass an Edzettség check against 5, unless they are stabilised.',
  ],
  stuck: ['A fegyver beragadt a sebbe.', 'The weapon has stuck in the wound.'],
  poisoned: [
    'Ha volt méreg a fegyverben, add be az adagot az áldozatnak.',
    'If the weapon held poison, give the victim the dose.',
  ],
  strangled: [
    'A hurok az áldozat nyakára feszül: belharc kezdődik.',
    "The cord is round the victim's neck: a grapple begins.",
  ],
  severed: ['A seb elég a végtag levágásához.', 'The wound is enough to sever the limb.'],
}
/** An action is named for the first thing that happened in it. */
export function describeStep(before: Encounter, after: Encounter, language: Language): string {
  const [first] = eventsBetween(before, after)
  return first ? describeEvent(after, first, language) : after.name
}

export const describeAsk = (ask: KmQuestion, language: Language): string => say(ASKS[ask], language)

const ROLES: Record<DieRole, Phrase> = {
  roll: ['Dobás', 'Roll'],
  vallalas: ['Vállalás', 'Vállalás'],
  mishap: ['Vállalás', 'Vállalás'],
  opponent: ['Ellenfél', 'Opponent'],
  initiative: ['Kezdeményezés', 'Initiative'],
  strength: ['Erősség', 'Erősség'],
  complexity: ['Komplexitás', 'Komplexitás'],
  aura: ['Aura', 'Aura'],
  resistance: ['Ellenállás', 'Resistance'],
  will: ['Akarat', 'Akarat'],
  scatter: ['Eltérés', 'Scatter'],
  attack: ['Támadás', 'Attack'],
  luck: ['Szerencse', 'Luck'],
  dodge: ['Kitérés', 'Dodge'],
  hand: ['Melyik kéz sebez', 'Which hand wounds'],
  damage: ['Sebzés', 'Damage'],
  armour: ['Páncél', 'Armour'],
  faint: ['Fájdalomtűrés', 'Fájdalomtűrés'],
  riding: ['Nyeregben maradás', 'Staying in the saddle'],
  dying: ['Edzettségpróba', 'Edzettség check'],
  manover: ['Ellenpróba', 'Ellenpróba'],
}
export const describeDieRole = (role: DieRole, language: Language): string => say(ROLES[role], language)

export const CONDUCT: Phrase[] = [
  [
    'Mindenki közelharcban, minden támadásával küzd; nem varázsol, nem manőverez és nem menekül. A taktikáját megtartja, amíg a szabály engedi.',
    'Everyone fights in melee with every attack, and neither casts, manoeuvres nor flees. They keep their tactics while the rules allow them.',
  ],
  [
    'Aki célt keres, a legkevésbé szorongatott ellenfelet választja; egy harcosra legfeljebb négyen támadnak.',
    'Whoever needs a target takes the foe with the fewest attackers; at most four attack one.',
  ],
  ['Ha mindenki kidől, vagy eltelik 100 kör, a harc döntetlen.', 'If all fall, or 100 rounds pass, it is a draw.'],
]

export const ARCHERS_CONDUCT: Phrase = [
  `Kivétel, akinek távolsági fegyver van a kezében: ${SHOT_METRES} méterről lő a harcolókra, és senki sem tér ki. Rá csak akkor támadnak, ha máshoz nem férnek hozzá; ekkor közelharci fegyverre vált.`,
  `But one with a ranged weapon in hand shoots into the melee from ${SHOT_METRES} m, and nobody dodges. Foes go for them only when no other has room; they then take a melee weapon.`,
]
