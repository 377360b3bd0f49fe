import type { Edition } from '../game/edition'

export const HINTS: Edition['hints'] = {
  bare: [
    'A nagy számokban benne van a páncél, a teher, a pajzs, minden fortély, és a több támadás -3 TÉ-je. ' +
      'Az „alapból” érték ezek nélkül értendő: alapérték + harcmodor + fegyver + minőség + Mesterfegyver.',
    'The large numbers count armour, load, shield, every fortély and the -3 TÉ of several attacks. A bare value is base + harcmodor + weapon + quality + Mesterfegyver.',
  ],
  curved: ['vágva páncélozatlanra SP +2', 'a cut has SP +2 on the unarmoured'],
  edition: [
    'A mai kiadás: k20-as támadás, Előny és Hátrány. A webes karakteralkotó is ezt ismeri.',
    "Today's edition: attacks on a k20, with Előny and Hátrány. The web builder knows this one.",
  ],
  extenders: [
    'Kiterjesztők. N: Normál (nélküle Hátrány-2); E: Erős (nélküle nincs dobás); B: bónusz. Aláhúzva: megvan.',
    'Extenders. N: Normál (Hátrány-2 without); E: Erős (no roll without); B: bonus. Underlined: owned.',
  ],
  healing: ['2 ÉP naponta, 2 FP óránként; pihenve kétszer ennyi', '2 ÉP a day, 2 FP an hour; twice that at rest'],
  initiative: ['KÉ + k20, minden kör elején.', 'KÉ + k20, at the start of each round.'],
  levelUp: [
    'Szintlépéskor egy képzettség legfeljebb 2-vel nőhet (nulláról 3-ra), egy fortély 1 fokkal. Ha túllépsz ezeken, a lap szól.',
    'At a level-up a skill may rise by 2 (from nothing to 3) and a fortély by 1 fok. The sheet warns if you go past these.',
  ],
  links: [
    'Normál: nélküle Hátrány-2. Erős: nélküle nincs dobás. Mindkettő 2. fokon Előny+1, 3. fokon Előny+2. Bónusz: ha megvan, hozzáadódik.',
    'Normál: Hátrány-2 without it. Erős: no roll without it. Both give Előny+1 at fok 2 and Előny+2 at fok 3. Bonus: added when owned.',
  ],
  load: [
    'Közepes tárgy 1, nagy 2 pont; a kereten felül pontonként TÉ -1 és Harckeret -1. A pajzs magától beszámít; a fegyver akkor, ha a Harc fülön méretet adsz neki.',
    'A medium item is 1 point, a large one 2; each point over the allowance is TÉ -1 and Harckeret -1. A shield counts by itself; a weapon does once you give it a size on the Combat tab.',
  ],
  magic: [
    'A három legerősebb varázslatod egy-egy Rekeszt fogyaszt, és óránként egy Rekesz tér vissza. A gyengébbek ingyenesek.',
    'Each of your three strongest Erősség levels has one Rekesz, and one returns every hour. Weaker spells are free.',
  ],
  mgt: [
    'Pontonként Harckeret -1, merevvértben TÉ -1 is. Mozgással járó próbán 8-tól Hátrány-1, 11-től Hátrány-2, 14-től biztos kudarc.',
    'Each point is Harckeret -1, and in rigid armour TÉ -1 too. On a check that involves movement: Hátrány-1 from 8, Hátrány-2 from 11, sure failure from 14.',
  ],
  noMagic: [
    'Tradíciót és arkánumot a Képzettségek fülön, pszít és metódust a Fortélyok fülön vehetsz fel.',
    'Take a Tradíció and arkánumok on the Skills tab, and pszí and metódusok on the Fortélyok tab.',
  ],
  physical: ['Ilyenkor számít a páncél MGT-je.', "Then the armour's MGT counts."],
  snap: ['Lövés reflexből', 'Lövés reflexből'],
  substitute: ['Helyettesítés', 'Helyettesítés'],
}
