import type { ConversionChange, ChangeCode, KeyValue, Successor } from '../convert/changes'
import { fullName } from '../core/names'
import { say, type Phrase } from '../core/phrase'
import type { Language } from '../core/text'

const CHANGES: Record<ChangeCode, Phrase> = {
  'skill-dropped': [
    '{name} ({level}. szint, {kp} KP): ez a képzettség megszűnt.',
    '{name} (level {level}, {kp} KP): this skill is gone.',
  ],
  'fortely-dropped': [
    '{name} ({fok}. fok, {kp} KP): ez a fortély megszűnt.',
    '{name} (fok {fok}, {kp} KP): this fortély is gone.',
  ],
  'grant-ended': [
    '{name} ({level}. szint): már nem jár ingyen a tradícióval.',
    '{name} (level {level}) no longer comes free with the tradition.',
  ],
  'craft-dropped': [
    '{name} ({level}. szint): ehhez a szakmához nincs Kézműves fortély.',
    '{name} (level {level}): there is no Kézműves fortély for this trade.',
  ],
  'option-dropped': ['Megszűnt beállítás: {name}.', 'An option that is gone: {name}.'],
  'link-dropped': [
    '{skill} – {fortely}: a házi kiterjesztés kimarad, mert az egyik fele megszűnt.',
    '{skill} – {fortely}: the house link is left out, as one of the two is gone.',
  ],
  'pin-dropped': ['{name}: megszűnt, ezért nem marad kitűzve.', '{name} is gone, and so is its pin.'],
  'situation-dropped': [
    '„{situation}”: a szituáció kimarad, mert a képzettsége ({name}) megszűnt.',
    '"{situation}": the szituáció is left out, as its skill ({name}) is gone.',
  ],
  'situation-trimmed': [
    '„{situation}”: kikerül belőle, mert megszűnt: {name}.',
    '"{situation}" loses what is gone: {name}.',
  ],
  'archetype-trimmed': [
    '„{archetype}” archetípus: kikerül belőle, mert megszűnt: {name}.',
    'The archetype "{archetype}" loses what is gone: {name}.',
  ],
  'race-assumed': [
    'Az embereknek már több népe van; alapesetben Északi lesz.',
    'Humans are now several peoples; the default is Északi.',
  ],
  'everyone-reads': [
    'Nem volt Írástudó, de már mindenki tud írni-olvasni, aki nem Analfabéta.',
    'The character had no Írástudó, but everyone who is not Analfabéta now reads and writes.',
  ],
  'bows-only': ['A Gyors lövés már csak íjjal használható.', 'Gyors lövés now works with bows only.'],
  'spell-range': [
    'A Mágiatáv növelés egy jobb Mágiatávot ad, amelyet fegyverként kell felvenni.',
    'Mágiatáv növelés gives a better Mágiatáv, which is listed as a weapon.',
  ],
  'points-divided': [
    '{name}: {from} helyett {to}, mert egy pont háromszor annyiba kerül; {kp} KP jár vissza.',
    '{name}: {from} becomes {to}, as a point costs three times as much; {kp} KP come back.',
  ],
  'craft-merged': [
    '{name} ({level}. szint) → {to}, {best}. szint: minden szakma egyetlen képzettség lett.',
    '{name} (level {level}) → {to}, level {best}: all trades are now one skill.',
  ],
  'craft-added': ['{name}: új fortélyt kap hozzá ({to}).', '{name} brings the fortély {to}.'],
  'fok-changed': [
    '{name}: {from}. fok helyett {to}. fok, mert már kevesebb foka van.',
    '{name}: fok {from} becomes fok {to}, as it now has fewer.',
  ],
  'now-paid': ['{to}: már nem Szabad fortély, KP-ba kerül.', '{to} is no longer a Szabad fortély, and costs KP.'],
  'rigid-armour-only': [
    '{to}: már csak pikkely- és lemezvértben segít.',
    '{to} now helps only in Pikkely and Lemez armour.',
  ],
  'now-in-book': [
    '„{name}” egyedi volt, de az új könyvben szerepel ({to}): mostantól a könyv értékei érvényesek rá.',
    '"{name}" was custom, but the new book has it ({to}): the book\'s values now apply.',
  ],
  'quality-divided': ['{name}: a minősége {from} helyett {to}.', '{name}: its quality of {from} becomes {to}.'],
  'weapon-rescaled': [
    '{name}: a TÉ, a VÉ és a CÉ a harmadára változik, saját KÉ-je pedig nincs.',
    '{name}: its TÉ, VÉ and CÉ are divided by 3, and it has no KÉ of its own.',
  ],
  'attribute-dropped': [
    '{name}: már nem választható, melyik Tulajdonsággal céloz.',
    '{name}: the attribute that it is aimed with can no longer be chosen.',
  ],
  'armour-changed': ['Páncél: {name} már nincs, helyette {to}.', 'Armour: {name} is gone, and becomes {to}.'],
  'creature-rescaled': [
    'A lény KÉ, TÉ, VÉ és ÉP értéke az új kiadás léptékére váltott. Ez becslés: nézd át.',
    "The creature's KÉ, TÉ, VÉ and ÉP are put on the new edition's scale. This is an estimate: look it over.",
  ],
  'wounds-cleared': ['A másolat sebek és VÉ-csökkenés nélkül indul.', 'The copy starts with no wounds or lost VÉ.'],
  'strength-lowered': [
    '{name}: az Erőssége {from} helyett {to}, mert nem lehet nagyobb a Tradíció szintjénél.',
    '{name}: its Erősség of {from} becomes {to}, as it cannot exceed the level of the Tradíció.',
  ],
  'amount-rescaled': [
    '{name}: {from} {unit} helyett {to} az új lépték szerint.',
    '{name}: {from} {unit} becomes {to} on the new scale.',
  ],
  'effects-cleared': [
    'A másolat státuszok és más hatások nélkül indul.',
    'The copy starts with no statuses or other effects.',
  ],
  'milestones-cleared': [
    'A korábbi szintlépések nem kerülnek át: a KP-napló újraindul.',
    'Earlier level-ups are not carried over: the KP ledger starts afresh.',
  ],
  'waivers-cleared': ['A KM engedélyei nem kerülnek át.', "The KM's waivers are not carried over."],
  'house-rules-cleared': [
    'A házirend nem kerül át; ami belőle a lapon van, egyedi tételként megmarad.',
    'The house rules are not carried over; their entries on the sheet stay as custom ones.',
  ],
  'encounters-cleared': ['A mentett összecsapások nem kerülnek át.', 'Saved encounters are not carried over.'],
  'initiative-cleared': ['A kezdeményezési sorrend nem kerül át.', 'The initiative order is not carried over.'],
  renamed: ['{name} → {to}', '{name} → {to}'],
}

export const describeChange = ({ code, params, label }: ConversionChange, language: Language): string =>
  say(CHANGES[code], language, { ...params, ...(label && { name: say(label, language) }) })

const SUCCESSORS: Record<Successor['kind'], Phrase> = {
  race: ['{name}', '{name}'],
  skill: ['{name} ({value}. szint)', '{name} (level {value})'],
  fortely: ['{name}', '{name}'],
  weapon: ['{name} (fegyver)', '{name} (weapon)'],
}

export const describeSuccessor = (successor: Successor, language: Language): string =>
  say(SUCCESSORS[successor.kind], language, { name: fullName(successor), value: successor.value })

/** For where the successors cannot be picked. */
export function describeChangeWithOffers(change: ConversionChange, language: Language): string {
  const text = describeChange(change, language)
  const offers = change.successors.map((successor) => describeSuccessor(successor, language)).join(', ')
  return offers ? say(['{text} Javaslat: {offers}.', '{text} Suggested: {offers}.'], language, { text, offers }) : text
}

/** What the copy's notes keep of the entries that it lost. */
export const describeLosses = (losses: ConversionChange[], from: string, language: Language): string =>
  [
    say(['Az átalakításkor kimaradt ({from}):', 'Left out in the conversion from {from}:'], language, { from }),
    ...losses.map((loss) => `- ${describeChange(loss, language)}`),
  ].join('\n')

const KEY_VALUES: Record<KeyValue['id'], Phrase> = {
  kp: ['Maradék KP', 'KP left'],
  primerKp: ['Maradék primer KP', 'Primer KP left'],
  attributePoints: ['Maradék tulajdonságpont', 'Attribute points left'],
  ep: ['ÉP', 'ÉP'],
  aura: ['Aura', 'Aura'],
  ke: ['KÉ', 'KÉ'],
  te: ['TÉ', 'TÉ'],
  ve: ['VÉ', 'VÉ'],
  ce: ['CÉ', 'CÉ'],
}

export function describeKeyValue({ id, weapon }: KeyValue, language: Language): string {
  const name = say(KEY_VALUES[id], language)
  return weapon ? `${weapon}: ${name}` : name
}

export function describeKpFreed(kp: number, language: Language): string {
  if (kp === 0) return say(['Ugyanannyi KP marad.', 'As many KP are left as before.'], language)
  const phrase: Phrase =
    kp > 0 ? ['{kp} KP szabadul fel.', '{kp} KP freed.'] : ['{kp} KP-val kevesebb marad.', '{kp} KP fewer are left.']
  return say(phrase, language, { kp: Math.abs(kp) })
}
