// A fight's story, its questions and the simulator's conduct as sentences.
import { say, type Phrase } from '../core/phrase'
import type { Language } from '../core/text'
import { nameOf, type DieRole, type Encounter, type FightEvent } from '../game/fight/schema'

const EVENTS: Record<FightEvent['kind'], Phrase> = {
  joined: ['{who} beszáll a harcba', '{who} joins the fight'],
  left: ['{who} elhagyja a harcot', '{who} leaves the fight'],
  fell: ['{who} kidől', '{who} falls'],
  returned: ['{who} újra harcol', '{who} fights again'],
  blow: ['{who} → {whom} ({what})', '{who} → {whom} ({what})'],
  shot: ['{who} → {whom} ({what})', '{who} → {whom} ({what})'],
  tired: ['{who} → {whom} (Fárasztó)', '{who} → {whom} (Fárasztó)'],
  manover: ['{who} → {whom} ({what})', '{who} → {whom} ({what})'],
  harmed: ['{whom} sérül', '{whom} is harmed'],
  recovered: ['{who} visszanyer {amount} VÉ-t', '{who} regains {amount} VÉ'],
  victory: ['{who} a győzelemtől visszanyer {amount} VÉ-t', '{who} regains {amount} VÉ by the victory'],
  unhorsed: ['{who} kiesik a nyeregből', '{who} is thrown from the saddle'],
  dying: ['{who} haldoklik', '{who} is dying'],
  survived: ['{who} még életben marad', '{who} clings to life'],
  died: ['{who} meghal', '{who} dies'],
  gained: ['{who}: {what}', '{who}: {what}'],
  lost: ['{who}: {what} véget ér', '{who}: {what} ends'],
  passed: ['{who} nem támad {what}', '{who} does not attack {what}'],
  overruled: ['{who}', '{who}'],
  formed: ['{who} alakzatba áll', '{who} forms up'],
  disbanded: ['{who} feloszlik', '{who} breaks up'],
  rested: ['{who} kifújja magát, és visszanyer {amount} VÉ-t', '{who} rests, and regains {amount} VÉ'],
  ended: ['Vége a harcnak {what}', 'The fight is over {what}'],
}
const ASIDES: FightEvent['kind'][] = ['passed', 'ended']
const HITS: [Phrase, Phrase] = [
  ['nem talál', 'misses'],
  ['talál', 'hits'],
]
const WORKS: [Phrase, Phrase] = [
  ['nem sikerül', 'fails'],
  ['sikerül', 'succeeds'],
]
// prettier-ignore
const RULED: Partial<Record<string, Phrase>> = {
  ke: ['KÉ', 'KÉ'], te: ['TÉ', 'TÉ'], ve: ['VÉ', 'VÉ'], sp: ['SP', 'SP'], ep: ['ÉP', 'ÉP'], fp: ['FP', 'FP'], hit: ['találat', 'hit'],
  advantage: ['Előny', 'Előny'], attacks: ['támadások', 'attacks'], veLoss: ['VÉ-veszteség', 'VÉ loss'],
  veLossFromWounds: ['sebből eredő VÉ-veszteség', 'VÉ loss from wounds'], pointsSpent: ['elköltött Manőver Pont', 'Manőver Pont spent'],
}

export function describeEvent({ fighters }: Encounter, event: FightEvent, language: Language): string {
  const { kind, what, amount, success, harm, overruled = {} } = event
  const [who, whom] = [event.who, event.whom].map((id) =>
    nameOf(fighters.find((other) => other.id === id) ?? { name: '?' }),
  )
  const head = say(EVENTS[kind], language, {
    who,
    whom,
    amount,
    what: what && ASIDES.includes(kind) ? `(${what})` : what,
  }).trim()
  const details = [
    success !== undefined && kind !== 'tired' && say((kind === 'manover' ? WORKS : HITS)[success ? 1 : 0], language),
    harm?.ep && `-${harm.ep} ÉP`,
    harm?.fp && `${harm.fp} FP`,
    harm?.veLoss && `-${harm.veLoss} VÉ`,
    ...Object.entries(overruled).map(([key, value]) => `KM: ${say(RULED[key] ?? [key, key], language)} ${value}`),
  ].filter(Boolean)
  return details.length > 0 ? `${head}: ${details.join(', ')}` : head
}

type Ask = NonNullable<FightEvent['asks']>[number]
const ASKS: Record<Ask, Phrase> = {
  victory: ['Méltó ellenfelet győzött le. Visszakap VÉ-t?', 'It has felled a worthy foe. Does it regain VÉ?'],
  mishap: ['01: baleset. Kap az ellenfél soron kívüli támadást?', '01: a mishap. Does the foe get a free attack?'],
  riding: [
    'A sebesült lovas Lovaglás-próbát dob; a célszámot a KM adja.',
    "The wounded rider rolls Lovaglás against the KM's target.",
  ],
  'free-attacks': ['Minden ellenfele soron kívül támadhat rá.', 'Each of its foes may strike it out of turn.'],
  tormented: [
    'Az áldozat nem bírja a fájdalmat: add rá a Kín státuszt, dühvel vagy félelemmel.',
    'The victim cannot bear the pain: give it the Kín status, with rage or fear.',
  ],
  dying: [
    'Edzettségpróbát kell dobnia 5 ellen, hacsak nem stabilizálják.',
    'It must pass an Edzettség check against 5, unless it is stabilised.',
  ],
  severed: [
    'A seb elég egy kézhez; lábhoz az ÉP fele kell.',
    'The wound is enough for a hand; a leg takes half the ÉP.',
  ],
}
export const describeAsk = (ask: Ask, language: Language): string => say(ASKS[ask], language)

const ROLES: Record<DieRole, Phrase> = {
  attack: ['Támadás', 'Attack'],
  luck: ['Szerencse', 'Luck'],
  hand: ['Melyik kéz sebez', 'Which hand wounds'],
  damage: ['Sebzés', 'Damage'],
  armour: ['Páncéldobás', 'Armour'],
  faint: ['Fájdalomtűrés', 'Fájdalomtűrés'],
  riding: ['Nyeregben maradás', 'Staying in the saddle'],
  dying: ['Edzettségpróba', 'Edzettség check'],
  manover: ['Ellenpróba', 'Ellenpróba'],
}
export const describeDieRole = (role: DieRole, language: Language): string => say(ROLES[role], language)

// prettier-ignore
export const CONDUCT: Phrase[] = [
  ['Mindenki közelharcban, minden támadásával küzd; a taktikáját megtartja, nem manőverez és nem menekül.', 'Everyone fights in melee with every attack, keeps its tactics, and neither manoeuvres nor flees.'],
  ['Aki célt keres, a legkevésbé szorongatott ellenfelet választja; egy harcosra legfeljebb négyen támadnak.', 'Whoever needs a target takes the foe with the fewest attackers; at most four attack one.'],
  ['Ha mindenki kidől, vagy eltelik 100 kör, a harc döntetlen.', 'If all fall, or 100 rounds pass, it is a draw.'],
]
