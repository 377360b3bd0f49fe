// Why a number of a 9.x spreadsheet is not the app's. K# is one of the k20 rulings.
import { total } from '../../core/breakdown'
import { signed, type Phrase } from '../../core/phrase'
import type { OwnReason, Why } from '../../game/spreadsheet/differences'

// prettier-ignore
const REASONS = {
  // What changed between versions
  'te-constant': ['9.3.0 előtt a TÉ konstansa 7 volt, most 10.', 'Before 9.3.0 the TÉ constant was 7; now it is 10.'],
  'ce-constant': ['9.0.1 előtt a CÉ konstansa -10 volt, most -15.', 'Before 9.0.1 the CÉ constant was -10; now it is -15.'],
  'old-ep': ['9.3.0 előtt az ÉP 12 + 2 × Edzettség volt.', 'Before 9.3.0 ÉP was 12 + 2 × Edzettség.'],
  'old-sfe': ['9.3.0 előtt a szúró, vágó és zúzó SFÉ külön érték volt, más számokkal.', 'Before 9.3.0 piercing, cutting and crushing each had an SFÉ, with other figures.'],
  'old-points': ['9.1.0 előtt negyedik szintenként járt 2 pont, most második szintenként 1.', 'Before 9.1.0 every fourth level gave 2 points; now every other gives 1.'],
  'old-injury': ['9.1.2 előtt a Tartós sérülés foka 4 KP-t adott, most 6-ot.', 'Before 9.1.2 a fok of Tartós sérülés gave 4 KP; now it gives 6.'],
  'old-aura': ['9.2.3 előtt az Aura az Aurafejlesztésből jött, most 2 × (TSz + Önuralom).', 'Before 9.2.3 Aura came from Aurafejlesztés; now it is 2 × (TSz + Önuralom).'],
  'old-ke': ['A Harckeret növelés csak a végleges 9.3.1 óta ad KÉ-t.', 'Harckeret növelés gives KÉ only since the final 9.3.1.'],
  'old-manover': ['9.3.1 előtt a Manőver Pont fele ennyi volt.', 'Before 9.3.1 Manőver Pont was not doubled.'],
  'old-attacks': ['9.3.2 előtt a táblázat nem vont le 3 TÉ-t több támadásért.', 'Before 9.3.2 the spreadsheet took no 3 TÉ off for several attacks.'],
  // Where the spreadsheet is not the book
  'charged-twice': ['A táblázat egyes misztikus fortélyok árát kétszer számolja fel.', 'The spreadsheet charges twice for some misztikus fortélyok.'],
  'harcmodor-level': ['A táblázat a harcmodor szintjét adja hozzá; a könyvben ez szint - 3, a 3. szint alatt még kevesebb.', 'The spreadsheet adds the level of the harcmodor; the book gives level - 3, and still less below level 3.'],
  'hm-kinds': ['A táblázatban a helye teszi harcivá a fortélyt, itt a könyv.', 'In the spreadsheet its place makes a fortély a harci one, here the book does.'],
  'manover-base': ['A táblázat más osztóval számolja a Manőver Alapot; a könyvben ez a HM tizede.', "The spreadsheet divides by another number for Manőver Alap; the book's is a tenth of HM."],
  'other-constant': ['A táblázatban más konstans áll, mint a könyvben.', "The spreadsheet has another constant than the book's."],
  'worn-unseen': ['9.2.6 óta az Akt MGT és a merevvért TÉ-levonása nem veszi észre, hogy a vért viselve van.', 'Since 9.2.6 Akt MGT and the TÉ penalty of rigid armour fail to see that the armour is worn.'],
  'armour-data': ['A páncél adatai a táblázatban mások, mint a könyvben.', "The spreadsheet's data for this armour are not the book's."],
  'other-data': ['A fegyver adatai a táblázatban mások, mint a könyvben.', "The spreadsheet's data for this weapon are not the book's."],
  'ero-limit': ['A fegyver Erőbónusz-határa a táblázatban más, mint a könyvben.', "The weapon's Erőbónusz limit in the spreadsheet is not the book's."],
  'other-mastery': ['A fegyver másik sorának Mesterfegyvere is számít.', "The Mesterfegyver of the weapon's other row counts too."],
  'other-base': ['Már az alapérték is eltér.', 'The base value differs already.'],
  'other-harckeret': ['Az MGT eltér, és vele a Harckeret is.', 'MGT differs, and Harckeret with it.'],
  'other-attacks': ['A támadások száma eltér, és vele a több támadás levonása is.', 'The number of attacks differs, and the deduction for several with it.'],
  'other-penalty': ['A merevvért TÉ-levonása az MGT-ből jön, és az eltér.', 'The TÉ penalty of rigid armour follows from MGT, which differs.'],
  'fortely-left-out': ['A táblázat nem számol egy fortéllyal, amely erre hat.', 'The spreadsheet leaves out a fortély that bears on this.'],
  'not-in-total': ['A táblázat ebbe az összegbe nem számolja bele a pajzsot, a Harci akrobatikát és a vértet.', 'The spreadsheet does not count shield, Harci akrobatika or armour in this total.'],
  wounds: ['A táblázat levonja a sebek büntetését; itt ez külön látszik.', 'The spreadsheet takes off the penalty of wounds; here it is shown apart.'],
  've-loss': ['A táblázat levonja a VÉ csökkenést; itt ez külön látszik.', 'The spreadsheet takes off the VÉ lost; here it is shown apart.'],
  // Rulings
  handicaps: ['A hátrányok KP-ja itt a keretet növeli, a táblázatban a költést csökkenti.', 'Here the KP of handicaps raise the total; in the spreadsheet they lower the spending.'], // K3
  'manover-top': ['A Manőver Pont legfeljebb 10.', 'Manőver Pont is 10 at most.'], // K7
  size: ['Az ÉP-t a lény mérete szabja meg.', 'The size of the creature sets ÉP.'], // K8
  grip: ['Pajzs mellett ez a fegyver egy kézben van.', 'Beside a shield this weapon is held in one hand.'], // K9
  acrobatics: ['A Harci akrobatika csak elég könnyű vértben és elég rövid pengével hat.', 'Harci akrobatika works only in armour light enough, and with a blade short enough.'], // K11
  shield: ['A pajzs TÉ-levonása is számít; VÉ-je képzetlenül feleannyi, kétkezes fegyver mellett semmi.', "A shield's TÉ penalty counts too; its VÉ is half untrained, and nothing beside a two-handed weapon."], // K12
  pair: ['Két fegyvernél a Kétkezes harc foka és a pengehossz dönti el, melyik fegyver és Mesterfegyver számít.', 'With two weapons the fok of Kétkezes harc and the blades decide which weapon and Mesterfegyver counts.'], // K13
  'pair-attacks': ['A táblázat két fegyvernél nem vonja le a több támadás 3 TÉ-jét.', 'With two weapons the spreadsheet takes no 3 TÉ off for several attacks.'], // K14
  'pair-harckeret': ['A táblázat két fegyvernél más Harckerettel számol, mint a könyv.', "With two weapons the spreadsheet's Harckeret is not the book's."], // K13
  'mgt-rules': ['Az MGT felfelé kerekül, a negatív Erő és a fémalapanyag pedig csak a megfelelő vértben számít.', 'MGT is rounded up, and a negative Erő or a metal counts only in an armour that it bears on.'], // K15, K16
  'rigid-training': ['A Merevvértviselet 3. foka 70% lefedettségtől ad +3 VÉ-t, merevvértben.', 'Fok 3 of Merevvértviselet gives +3 VÉ in rigid armour that covers 70%.'], // K17
  overload: ['A túlterhelés külön levonás, és a pajzs is teher; a táblázat a páncél MGT-jéhez adja.', "Overload is a penalty of its own, and a shield is a load too; the spreadsheet adds it to the armour's MGT."], // K18
  'ranged-penalty': ['A táblázat a CÉ-ből is levonja a merevvért és a sebek büntetését.', 'The spreadsheet takes the penalties of rigid armour and wounds off CÉ too.'], // K21
  'ranged-harckeret': ['Lövésnél nem számít az MGT és a Harckeret növelés, a Gyors lövés és a Gyors hajítás viszont igen.', 'MGT and Harckeret növelés do not count for shooting, but Gyors lövés and Gyors hajítás do.'], // K21
  'ranged-ero': ['Az Erő csak hajításnál és az erre épített íjnál adódik az SP-hez, a fegyver határáig.', "Erő adds to SP only for a throw or a bow built for it, up to the weapon's limit."], // K22
  'spell-aim': ['A Mágiatáv CÉ-jében Önuralom helyett TSz + Gyorsaság + Intelligencia számít.', 'The CÉ of Mágiatáv has TSz + Gyorsaság + Intelligencia in place of Önuralom.'], // K23
} satisfies Record<string, Phrase>

export type ReasonId = keyof typeof REASONS

/** A reason, and how much higher it makes the app's number. */
export type Cause = [ReasonId, amount: number]

export const reason = (id: ReasonId): OwnReason => ({ id, wording: REASONS[id] })

/** The causes are named only when together they give the whole difference. */
export const because =
  (...causes: Cause[]): Why =>
  (difference) => {
    const acting = causes.filter(([, amount]) => amount !== 0)
    if (total(acting.map(([, amount]) => amount)) !== difference) return false
    const sentences = (language: 0 | 1): string =>
      acting.map(([id, amount]) => (acting.length > 1 ? `[${signed(amount)}] ` : '') + REASONS[id][language]).join(' ')
    const shares = acting.length > 1 ? acting.map(([id, amount]) => ({ wording: REASONS[id], amount })) : undefined
    return { id: acting.map(([id]) => id).join('+'), wording: [sentences(0), sentences(1)], shares }
  }
