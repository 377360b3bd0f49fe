// What the game's words and abbreviations mean in every edition. Their numbers are in each edition's glossary.ts.
import { entriesOf } from '../core/keys'
import { say, type Phrase } from '../core/phrase'
import type { Language, Params } from '../core/text'
import { ATTRIBUTES, ATTRIBUTE_NAMES, type AttributeId } from '../game/attributes'
import type { Passage, TermId } from '../game/book'
import type { Rulebook } from '../game/rulebook'
import type { Described } from './article'

/** The name first, then what else it is called. */
export type Meaning = [names: [string, ...string[]], text: Phrase]

const TERMS: Record<TermId, Meaning> = {
  ke: [
    ['KÉ', 'Kezdeményező Érték'],
    ['Eldönti, ki lép előbb a körben.', 'Initiative: it decides who acts first in a round.'],
  ],
  te: [
    ['TÉ', 'Támadó Érték'],
    [
      'Ezzel támadsz közelharcban: ha a dobással együtt eléri az ellenfél VÉ-jét, találtál.',
      "Melee attack: you hit when it and the die together reach the opponent's VÉ.",
    ],
  ],
  ve: [
    ['VÉ', 'Védő Érték'],
    [
      'Ennyit kell elérnie annak, aki el akar találni. Harc közben egyre fogy.',
      'Defence: what an attack must reach to hit you. It wears down as a fight goes on.',
    ],
  ],
  ce: [
    ['CÉ', 'Célzó Érték'],
    [
      'Ezzel lősz és hajítasz: a dobással együtt a célpont távolsági VÉ-jét kell elérnie.',
      "Aim, for shots and throws: with the die it must reach the target's ranged VÉ.",
    ],
  ],
  ep: [
    ['ÉP', 'Életerő Pont'],
    [
      'Ennyi sebet bírsz el. Négy oszlopra oszlik; minél több telik be, annál nagyobb a levonás.',
      'Life points: how much injury you can take. They form four columns, and the penalty grows as those fill.',
    ],
  ],
  fp: [
    ['FP', 'Fáradtság Pont'],
    [
      'Kimerültség, zúzódás, rosszullét. Ugyanazokat a rubrikákat tölti, mint a seb, de sokkal hamarabb elmúlik.',
      'Fatigue points: exhaustion, bruises and sickness. They fill the same boxes as wounds, but pass much sooner.',
    ],
  ],
  sp: [
    ['SP', 'Sebzés Pont'],
    [
      'A találat ereje: k20, meg a fegyver és a forgatója módosítói. Ami az SFÉ levonása után marad, abból lesz ÉP- és VÉ-veszteség.',
      "Damage points: a k20 plus the weapon's and the wielder's modifiers. What is left after SFÉ becomes lost ÉP and VÉ.",
    ],
  ],
  sfe: [
    ['SFÉ', 'Sebzésfelfogó Érték'],
    ['A páncél védelme: ennyivel kisebb a kapott SP.', "Armour's protection: it comes off the SP of a hit."],
  ],
  mgt: [
    ['MGT', 'Mozgásgátló Tényező'],
    ['Megmutatja, mennyire akadályoz a páncélod.', 'Hindrance: how much your armour gets in your way.'],
  ],
  hm: [
    ['HM', 'Harcérték Módosító'],
    [
      'KP-ért vett harci rutin: minden pontja vagy a TÉ-t, vagy a VÉ-t emeli eggyel.',
      'Fighting experience bought with KP: each point raises either TÉ or VÉ by one.',
    ],
  ],
  cm: [
    ['CM', 'Célzóérték Módosító'],
    [
      'KP-ért vett célzási rutin: minden pontja eggyel emeli a CÉ-t.',
      'Marksmanship bought with KP: each point raises CÉ by one.',
    ],
  ],
  kp: [
    ['KP', 'Karakteralkotó Pont'],
    [
      'Ebből veszel képzettséget, fortélyt, HM-et és CM-et. Szintenként 50 + Intelligencia jár bármire, és 20 + Emlékezet csak szekunder ismeretekre.',
      'The points that buy skills, fortélyok, HM and CM. Each level brings 50 + Intelligencia for anything, and 20 + Emlékezet for szekunder knowledge only.',
    ],
  ],
  primer: [
    ['Primer és szekunder'],
    [
      'Primer főleg az, ami a harchoz és a mágiához kell; a többi ismeret szekunder. Az Emlékezetből jövő KP primerre nem költhető.',
      'Primer knowledge is mostly what fighting and magic need; the rest is szekunder. The KP that come with Emlékezet cannot buy primer knowledge.',
    ],
  ],
  'attribute-points': [
    ['Tulajdonságpont'],
    [
      'Ebből veszed a nyolc tulajdonságot; a magas értékek egyre drágábbak. Kezdéskor 64 pontod van.',
      'Attribute points buy the eight attributes, at a rising price for high values. You start with 64.',
    ],
  ],
  oszto: [
    ['Osztó'],
    [
      'A távolsági fegyver pontossága: ennyi méterenként lesz egy Cellával messzebb a cél. A nagyobb a jobb.',
      "A ranged weapon's accuracy: the target is one Cella further for every so many metres. Higher is better.",
    ],
  ],
  szorzo: [
    ['Szorzó'],
    [
      'Megmutatja, milyen nehéz célpont valaki a mozgása, a mérete és a látási viszonyok miatt. A távolsági VÉ: Szorzó × Cella.',
      'How hard a target is made by its movement, its size and visibility. Its ranged VÉ is Szorzó × Cella.',
    ],
  ],
  cella: [
    ['Cella'],
    [
      'A távolság a fegyver léptékében: a méterek száma az Osztóval osztva, felfelé kerekítve.',
      "Distance on the weapon's scale: the metres divided by its Osztó, rounded up.",
    ],
  ],
  range: [
    ['Hatótáv'],
    [
      'Legfeljebb ennyi méterre visz a fegyver. Némelyik hajítófegyvernél az Erő is növeli.',
      'The furthest that the weapon carries, in metres. Erő adds to it for some thrown weapons.',
    ],
  ],
  harckeret: [
    ['Harckeret', 'Támadások száma'],
    [
      'Ettől függ, hányszor támadsz egy körben: ahányszor megvan benne a fegyver Sebessége, annyi plusz támadásod van.',
      "It sets your attacks in a round: one more for each time that the weapon's Sebesség fits into it.",
    ],
  ],
  speed: [
    ['Sebesség'],
    [
      'Ennyi Harckeret kell a fegyverrel egy újabb támadáshoz. A kisebb a gyorsabb.',
      'The Harckeret that one more attack with the weapon takes. Lower is faster.',
    ],
  ],
  atutes: [
    ['Átütés'],
    [
      'A fegyver páncéltörő ereje: ennyivel kisebb SFÉ számít ellene.',
      'Armour piercing: the SFÉ counts this much less against the weapon.',
    ],
  ],
  advantage: [
    ['Előny és Hátrány', 'Előny', 'Hátrány', 'Előny+1', 'Előny+2', 'Hátrány-1', 'Hátrány-2'],
    [
      'Több kockával dobsz: Előnnyel a legjobb, Hátránnyal a legrosszabb számít. Az Előny+1 és a Hátrány-1 két, az Előny+2 és a Hátrány-2 három kocka.',
      'You roll more dice, and keep the best with Előny or the worst with Hátrány: two dice at one step, three at two steps.',
    ],
  ],
  vallalas: [
    ['Vállalás', 'Kritikus hiba'],
    [
      'Dobás előtt legfeljebb +3-at kérhetsz a képzettségpróbára. Cserébe k6-tal is dobsz, és ha az nem nagyobb a vállalt számnál, kritikus hibát vétesz.',
      'Before a skill check you may take up to +3. In return you also roll a k6, and fail critically unless it is above the number taken.',
    ],
  ],
  extension: [
    ['Kiterjesztés'],
    [
      'Olyan fortély, amely egy képzettség valamelyik szakterületéhez kell.',
      'A fortély that a skill needs in one of its special fields.',
    ],
  ],
  fok: [
    ['Fok'],
    [
      'A fortély szintje. A fokokat sorban veszed fel, és mindegyiknek saját követelménye lehet.',
      'The rank of a fortély. Foks are taken in order, and each may have requirements of its own.',
    ],
  ],
  'manover-base': [
    ['Manőver Alap'],
    [
      'A Manőverek ellenpróbájához adódik: a HM-ed tizede, felfelé kerekítve.',
      "It counts in a Manőver's opposed check: a tenth of your HM, rounded up.",
    ],
  ],
  'manover-points': [
    ['Manőver Pont'],
    [
      'Manőver ellenpróbájára költhető tartalék. Annál több van, minél magasabbak a közelharci harcmodoraid a szintedhez képest.',
      "A reserve to spend on a Manőver's opposed check. The higher your melee harcmodorok are for your level, the more you have.",
    ],
  ],
  aura: [
    ['Aura'],
    ['A lélek ereje, amely a mágia ellen véd.', 'The strength of the soul, which guards against magic.'],
  ],
  'magic-resistance': [
    ['Mágiaellenállás'],
    [
      'Ezt kell legyőznie annak, aki varázslattal akar hatni rád.',
      'What a caster must overcome for a spell to take hold of you.',
    ],
  ],
  will: [
    ['Mágia Akarata', 'Akarat'],
    [
      'A varázslatod átütőereje: akkor hat, ha ez eléri a célpont Mágiaellenállását.',
      "The force behind your spell: it takes hold if this reaches the target's resistance.",
    ],
  ],
  kegy: [
    ['Kegy', 'Kegy pont'],
    [
      'Istened jóindulata, amelyet a KM oszt. Egy pontért +3 jár a Mágia Akaratára; egy varázslatra legfeljebb egyet költhetsz.',
      "Your god's favour, which the KM awards. A point adds 3 to Mágia Akarata, and a spell takes one at most.",
    ],
  ],
  kisszfera: [
    ['Kisszféra'],
    [
      'A papi varázslathoz szükséges Szféráid közül a legalacsonyabb szintje. Ez szabja meg, milyen erős hatást érsz el.',
      "The lowest of your levels in the Szférák that a priest's spell needs. It sets how strong an effect you reach.",
    ],
  ],
  keret: [['Varázskeret'], ['Megszabja, mennyi varázslat telik a mágustól.', 'It limits how much a mage can cast.']],
  rekesz: [
    ['Rekesz', 'Rekeszek'],
    [
      'A mágus három legnagyobb Erősségéhez egy-egy Rekesz tartozik, és az ilyen erős varázslat kiürít egyet. ' +
        'A gyengébbek szabadon mennek. Óránként egy telik újra, először a legkisebb.',
      'A mage has one Rekesz for each of the three highest Erősségek, and a spell that strong empties one. Weaker spells are free. One refills each hour, the lowest first.',
    ],
  ],
  metamagia: [
    ['Metamágia'],
    [
      'Magára a mágiára ható arkánum. Nem kell megvenned: a Tradícióddal jár, és vele azonos szintű.',
      'The arkánum that works on magic itself. It is not bought: it comes with your Tradíció, at the same level.',
    ],
  ],
  cover: [
    ['Lefedettség', 'Védett terület'],
    [
      'A tested ekkora részét takarja páncél: a mellvért 50%, minden további tag 10%.',
      'How much of your body is armoured: 50% for the breastplate, and 10% for each further piece.',
    ],
  ],
  'wound-state': [
    ['Sebesülési kategória', 'S1', 'S2', 'S3', 'S4'],
    [
      'Az ÉP négy oszlopa, S1-től S4-ig. Annak az oszlopnak a levonásai sújtanak, ameddig a sebeid és az FP-id elérnek.',
      'The four columns of ÉP, S1 to S4. You suffer the penalties of the column that your wounds and FP have reached.',
    ],
  ],
  poison: [
    ['Méregellenállás', 'Méreg', 'Mérgezés'],
    [
      'Ezzel dobsz, ha méreg kerül a szervezetedbe. Az Edzettségen alapul.',
      'What you roll with when poisoned. It rests on Edzettség.',
    ],
  ],
  szilank: [
    ['Szilánk pont'],
    [
      'A kalandozók ritka tartaléka: egy pontért a javadra fordíthatsz valamit a történetben.',
      "An adventurer's rare reserve: a point turns something in the story your way.",
    ],
  ],
  njk: [
    ['NJK', 'Nem játékos karakter'],
    [
      'A kalandmester (KM) irányítja; a játékosok karakterei a JK-k.',
      "A non-player character, run by the game master (KM). The players' own are JKs.",
    ],
  ],
}

const ATTRIBUTE_MEANINGS: Record<AttributeId, Phrase> = {
  ero: ['Izomerő: emelés, feszítés, az ütés súlya.', 'Muscle: lifting, forcing, the weight of a blow.'],
  edzettseg: [
    'Szívósság: mennyi sebet, mérget és strapát bírsz.',
    'Toughness: how much injury, poison and hardship you bear.',
  ],
  ugyesseg: ['Biztos kéz, egyensúly, összehangolt mozgás.', 'Sure hands, balance and coordination.'],
  gyorsasag: ['Reflexek és fürgeség.', 'Reflexes and quickness.'],
  intelligencia: ['Felfogás és következtetés.', 'Understanding and reasoning.'],
  emlekezet: [
    'Mennyit jegyzel meg abból, amit láttál és tanultál.',
    'How much you retain of what you have seen and learnt.',
  ],
  onuralom: ['Akaraterő és hidegvér.', 'Willpower and a cool head.'],
  erzekenyseg: [
    'Éles érzékek, megérzés, beleérzés. Főleg az észleléshez és mások kiismeréséhez kell.',
    'Keen senses, intuition and empathy. It mostly serves noticing things and reading people.',
  ],
}

export function described(
  id: string,
  [[name, ...aliases], text]: Meaning,
  [page, rule]: Passage,
  figures?: Params,
): Described {
  const worded = (language: Language): string =>
    [text, ...(rule ? [rule] : [])].map((part) => say(part, language, figures)).join(' ')
  return { id, name, aliases, page, description: { hu: worded('hu'), en: worded('en') } }
}

export const termEntries = ({ edition }: Rulebook): Described[] =>
  entriesOf(edition.book.terms).map(([id, passage]) => described(id, TERMS[id], passage))

export const attributeEntries = ({ edition }: Rulebook): Described[] =>
  ATTRIBUTES.map((id) => described(id, [[ATTRIBUTE_NAMES[id]], ATTRIBUTE_MEANINGS[id]], edition.book.attributes[id]))
