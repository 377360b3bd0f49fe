import type { Edition } from '../game/edition'

export const HINTS: Edition['hints'] = {
  bare: [
    'A nagy számokban benne van a páncél, a teher, a pajzs és minden fortély. Az „alapból” érték ezek nélkül értendő: alapérték + harcmodor + fegyver + minőség + Mesterfegyver.',
    'The large numbers count armour, load, shield and every fortély. A bare value is base + harcmodor + weapon + quality + Mesterfegyver.',
  ],
  curved: ['páncélozatlanra SP +2', 'SP +2 on the unarmoured'],
  edition: [
    'A korábbi, km100 néven ismert kiadás: a támadás és a lövés k100-zal megy.',
    'The earlier edition, once called km100: attacks and shots roll a k100.',
  ],
  extenders: [
    'Kiterjesztők. N: Normál (nélküle -3); E: Erős (nélküle nincs dobás); B: bónusz. Aláhúzva: megvan.',
    'Extenders. N: Normál (-3 without); E: Erős (no roll without); B: bonus. Underlined: owned.',
  ],
  healing: ['1 ÉP naponta; 1 FP óránként, alva 2', '1 ÉP a day; 1 FP an hour, 2 asleep'],
  initiative: ['KÉ + k10, a 10-est újradobva.', 'KÉ + k10, with a 10 rolled again.'],
  levelUp: [
    'Szintlépéskor egy képzettség legfeljebb 2-vel nőhet (nulláról 3-ra), egy fortély 1 fokkal. Az Intelligencia és az Érzékenység nem növelhető. Ha túllépsz ezeken, a lap szól.',
    'At a level-up a skill may rise by 2 (from nothing to 3) and a fortély by 1 fok. Intelligencia and Érzékenység cannot rise. The sheet warns if you go past these.',
  ],
  links: [
    'Normál: nélküle -3. Erős: nélküle nincs dobás. Mindkettő +2 az első fölötti fokokért. Bónusz: ha megvan, hozzáadódik.',
    'Normál: -3 without it. Erős: no roll without it. Both give +2 for each fok above the first. Bonus: added when owned.',
  ],
  load: [
    'Közepes tárgy 1, nagy 2 pont; a kereten felül pontonként MGT +3. A fegyver akkor számít, ha a Harc fülön méretet adsz neki; a terhet jelentő pajzsot vedd fel ide.',
    'A medium item is 1 point, a large one 2; each point over the allowance is MGT +3. A weapon counts once you give it a size on the Combat tab; list here a shield that counts as load.',
  ],
  magic: [
    'Varázsolni a Tradíció 3. szintjétől lehet. Ebben a kiadásban nincs mana- és pszípont.',
    'Casting starts at level 3 of a Tradíció. This edition has no mana or pszí points.',
  ],
  mgt: [
    'Harcban pontonként TÉ és VÉ -1, két pontonként KÉ -1. Mozgással járó képzettségpróbán öt pontonként -1.',
    'In combat each point is TÉ and VÉ -1, and every two KÉ -1. On a skill check that involves movement, every five are -1.',
  ],
  noMagic: [
    'Tradíciót, arkánumot és Pszí használatot a Képzettségek fülön vehetsz fel.',
    'Take a Tradíció, arkánumok or Pszí használat on the Skills tab.',
  ],
  physical: [
    'Ilyenkor számít a pajzs; képzettségpróbán az MGT és a nagyobb seblevonás is.',
    'Then the shield counts; on a skill check so do MGT and the higher wound penalty.',
  ],
  snap: ['Hirtelen lövés', 'Hirtelen lövés'],
  substitute: ['Összhang', 'Összhang'],
}
