// What the blank spreadsheet itself says, in any version: the rest of its text is the player's.
import { foldName } from '../../core/names'
import { ATTRIBUTE_NAMES } from '../attributes'
import type { SpreadsheetLayout } from './layout'

const COLUMN_TITLES = `Név|Érték|Pont|Szint|Max|Fok|KP|HM|SUM|Megjegyzés|Bővebben|KÉ|TÉ|VÉ|CÉ|TÉ/CÉ|SP|MF|ÉP|MGT|Komment`

const PRESET_ROWS = `Közelharc|Kardvívás|Zúzás|Lándzsavívás|Ostorharc|Hajítás|Íjászat|Lövészet|Ostromlövészet
Mágikus célzás|Alakzatharc|Akrobatika|Fájdalomtűrés|Észlelés|Összpontosítás|Szakma|Vértviselet|Harcos elme
Gyors kezdeményezés|Harci akrobatika|Pajzshasználat|Kétkezes harc|Kétkezesség|Harckeret növelés|Lovas harc|Belharc
Írástudó|Tartós sérülés|Vakság|Süketség|Pszí kiterjesztés|Aranyharang|Belső idő|Kiáltás|Harcmeditáció`

const BASICS = `Tulajdonságok, Fortélyok, képzettségek|Tapasztalati szint|Képzettségek maximum szintje|Maradt KP
Primer képzettségek max szintje|Összesen kapott KP|Fortélyokra költött KP|Képzettségekre költött KP|Tulajdonságok
Primer ismeretekre költött KP|Max limit Primer ismeretekre|Aurafejlesztés képzettség|Harcmodor képzettségek|Primer
Primer Tétel|Manőver Pont|Misztikus képzettségek|Primer világi képzettség|Primer világi képzettségek|Harci fortélyok
Misztikus fortélyok|Összes pont|Maradt pont|Szekunder képzettségek|Mesterfegyver fortély fokai|Szekunder fortélyok
Általános (szekunder) fortélyok|Szilánk|Státusz|Körülmény, jellemző, megjegyzés`

const SPECIAL = `Összes ingyenes Szabad Fortély|Maradt ingyenes Szabad Fortély|Normál kiterjesztés|Erős kiterjesztés
Faj Háttér|Származás jellege, helye|Szabad Fortélyok|Szabad Fortély neve|Költve|SzF KP|Kultúrkör Fortélyok|Kultúrkör
Megjegyzés, eredet|Helyismeret Fortélyok|Hely|Leíró Hátterek|Karma Hátterek|Nyelvismeretek|Nyelv|Az alap fok ingyenes`

const COMBAT = `Harcértékek, Páncélok, Életerő|Konstans|Módosítók|Összesen|KÉ alap|TÉ alap|VÉ alap|CÉ alap|KP HM-re
Összesen felvett HM|Max felvehető HM|Össz felvett CM|Max felvehető CM|Átlag HM|Harcmodor harcértékek|Harcmodor
Harckeret|Távolsági fegyverek értékei|Távolsági fegyver|Sebesség|Osztó|Hatótáv + Komment|Kézifegyverek értékei|Fegyver
Mf db|Erőbónusz|Teljes harcértékek|Fegyver (harcmodor)|Tám/kör|VÉ/Osztó|Harci akrobatika bónusz|Válassz pajzsot
TÉ bünti|Pajzs TÉ|Manőver Alap|Elsődleges fegyver|Másodlagos fegyver|Kétkezettség fortély|Pengehossz|Pengehossz Σ
Lovas harc fegyver|Vértek, páncélok|Páncél viselve|Lefedettség|Vértviselet fortély|Struktúra|Anyagminőség|MGT full
Fémalapanyag|Kidolgozottság|MGT csökk|2x Erő|Akt MGT|SFÉ|Szúró|Vágó|Zúzó|Felszerelés|Nagy tárgyak|Felszerelés keret
Felszerelés MGT büntetés|S1|S2|S3|S4|TÉ levonás|Hártány-1|Hártány-2|Hátrány-1|Hátrány-2`

const SIDE_TABLES = `ÉP Sebzés|VÉ csökkentés|Fegyver Alap SP|MF SP Bónusz|Sebzés Módja|Erőbónusz Limitált|Átütés|Íves
SUM primary Sebzés|Átütés Suffix|Íves SP érték|SUM Sebzés|SP kalkuláció|SP kalkuláció kétkezes harc|Belharc bónuszok
KÉ bónusz ló|TÉ bónusz ló|VÉ bónusz ló|Pajzshasználat 3.fok bónusz`

const MYSTIC = `Mágia, Pszi, Mágikus összhangok|KP misztikus fortély|KP misztikus képzettség|Önuralom + Af + k10|Aura
Af + Önuralom + k10|Aura Alap|Biztos Aura|Biztos AuraErő
AuraErő|Af Próba Nehézség|Varázslás KÉ|Mágia|Pszí / Slan|Tradíció képzettségek|Jegyzetek
Pszí alkalmazás képzettség|Speciális diszciplínák, pszí fortélyok|Szféra / Arkánum képzettségek
Mágikus módszer fortélyok|Slan Chi harc képzettségek|Mágikus összhangok leírása|Mágikus, misztikus fortélyok`

/** Longer titles and hints, whose ends vary between versions. */
const BEGINNINGS = `Kiterjeszti ezt a|Szabad, Kultúrkör, Helyismeret|Hogy szerezted|Jellemzők, szerzés|KT sebzés! Minden
FP sebzés! Minden|Ez egy segédtáblázat|Kétkezes Harc Elsődleges|Kétkezes Harc Másodlagos|Fizikai képzettségpróbák bünt
Egyéb képzettségpróbák bünt|Képzettségpróbákra, Tulajd|Hozzájutás módja|Lásd a Hátterek fül|Lásd a Speciális fül`

/** The cells of the damage table ("6-10", "3 ÉP", "-10 VÉ"), and the tally of Manőver Pont ("3, "). */
const FIGURES = /^\s*(\d+-\d+|\d+ ÉP|-\d+ VÉ|\d,)\s*$/

const folded = (list: string): string[] => list.split(/[|\n]/).map(foldName)
const COMMON = [
  ...Object.values(ATTRIBUTE_NAMES),
  COLUMN_TITLES,
  PRESET_ROWS,
  BASICS,
  SPECIAL,
  COMBAT,
  SIDE_TABLES,
  MYSTIC,
]

export function printedIn({ printed = '' }: SpreadsheetLayout): (text: string) => boolean {
  const labels = new Set([...COMMON, printed].flatMap(folded))
  const beginnings = folded(BEGINNINGS)
  return (text) => {
    const name = foldName(text)
    return name === '' || labels.has(name) || FIGURES.test(text) || beginnings.some((start) => name.startsWith(start))
  }
}
