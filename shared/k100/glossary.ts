import type { Book } from '../game/book'
import { CORE_RULES } from './core-rules'
import { HINTS } from './hints'

const VALUES = '062_01_ke_te_ve_ce'
const TARGET = '072_tavharc_ve_szorzo_oszto'
const ATTACKS = '063_06_tamadasok_szama_fegyverrel'
const ATTRIBUTES = '014_01_tulajdonsagok'

export const PINNED_BOOK: Book = {
  repository: 'kaktusztea/km100',
  commit: '6b430797',
  terms: {
    ke: [
      VALUES,
      [
        'Alapja 10 + Gyorsaság + Intelligencia + szint; k10-et dobsz hozzá, a 10-est újra.',
        'Its base is 10 + Gyorsaság + Intelligencia + level; add a k10, rolling a 10 again.',
      ],
    ],
    te: [
      VALUES,
      [
        'Alapja 20 + 2 × (Erő + Ügyesség + Gyorsaság) + HM; a kocka k100.',
        'Its base is 20 + 2 × (Erő + Ügyesség + Gyorsaság) + HM; the die is a k100.',
      ],
    ],
    ve: [
      VALUES,
      ['Alapja 120 + 2 × (Ügyesség + Gyorsaság) + HM.', 'Its base is 120 + 2 × (Ügyesség + Gyorsaság) + HM.'],
    ],
    ce: [
      '071_tavharc_ce',
      ['Alapja -30 + 2 × Önuralom + CM; a kocka k100.', 'Its base is -30 + 2 × Önuralom + CM; the die is a k100.'],
    ],
    ep: ['061_01_eletero_pont', ['Értéke 12 + 2 × Edzettség.', 'You have 12 + 2 × Edzettség.']],
    fp: ['061_02_faradsag_pont', ['Óránként 1 múlik el, alva 2.', 'You shed 1 an hour, or 2 asleep.']],
    sp: ['064_02_07_sebzes'],
    sfe: [
      '069_02_SFE',
      ['Szúrás, vágás és zúzás ellen külön értéke van.', 'It differs against thrusts, cuts and crushing blows.'],
    ],
    mgt: ['069_03_MGT', HINTS.mgt],
    hm: [
      '017_02_hm_cm',
      [
        'Pontja 2 KP. Minden harci fortélyfok és harcmodorszint után 3 vehető.',
        'A point costs 2 KP. You may have 3 for each harci fok and each level of a harcmodor.',
      ],
    ],
    cm: [
      '017_02_hm_cm',
      ['Pontja 2 KP, és szintenként 4 vehető.', 'A point costs 2 KP, and you may have 4 for each level.'],
    ],
    kp: ['016_kp'],
    primer: ['015_primer_szekunder_ismeretek'],
    'attribute-points': [ATTRIBUTES, ['Minden negyedik szinten 2 újabb jár.', 'Every fourth level brings 2 more.']],
    oszto: [TARGET],
    szorzo: [TARGET],
    cella: [TARGET],
    range: ['074_tavharc_fegyverek'],
    harckeret: [
      ATTACKS,
      ['Alapja a harcmodor szintje + Gyorsaság - 3.', "Its base is the harcmodor's level + Gyorsaság - 3."],
    ],
    speed: [ATTACKS],
    atutes: ['064_02_06_fegyver_sebzes_jellege'],
    vallalas: ['036_kepzettsegproba'],
    extension: ['038_01_kepzettsegek_fortelyok_kapcsolata', HINTS.links],
    fok: ['040_fortelyok'],
    'manover-base': ['066_01_manover_alap'],
    'manover-points': ['066_02_manover_pontok', ['Legfeljebb 4 lehet.', 'The most is 4.']],
    aura: [
      '094_aura_magia_akarata_magiaellenallas',
      [
        'Alapja a szinted kétszerese; az Aurafejlesztés próbája növeli.',
        'Its base is twice your level, and an Aurafejlesztés check adds to it.',
      ],
    ],
    'magic-resistance': [
      '017_04_magiaellenallas',
      [
        'Az Aurádból adódik; átalakítás ellen 2 × Edzettség is hozzájön.',
        'It comes from your Aura, with 2 × Edzettség more against transformation.',
      ],
    ],
    will: [
      '094_aura_magia_akarata_magiaellenallas',
      [
        'A mágusé az Aurája; a papé a szintjéből, a Tradíciójából és istene tulajdonságából jön.',
        "A mage's is the Aura; a priest's comes from level, Tradíció and the god's attribute.",
      ],
    ],
    kegy: ['102_papi.magia.alapszabalyok'],
    kisszfera: ['102_papi.magia.alapszabalyok'],
    keret: [
      '063_07_tamadasok_szama_varazslaskor',
      [
        'Körönként TSz + Tradíció + Összpontosítás. A varázslat a legnagyobb Erősségét és Komplexitását fogyasztja belőle; ami nem fér bele, átnyúlik a következő körre.',
        'It is TSz + Tradíció + Összpontosítás a round. A spell uses its highest Erősség and Komplexitás, and any excess runs into the next round.',
      ],
    ],
    metamagia: ['kepzettsegek.primer.arkanumok/metamagia'],
    cover: [
      '069_04_vedett_terulet_panceldobas',
      [
        'Találatkor k10 dönti el, hogy fedett helyet ért-e a csapás.',
        'On a hit, a k10 decides whether the blow met armour.',
      ],
    ],
    'wound-state': ['061_03_sebesules'],
    poison: ['142_meregellenallas'],
    szilank: ['018_szilank', ['Harcban nem használható.', 'It cannot be used in a fight.']],
    njk: ['019_njk'],
  },
  rules: CORE_RULES,
  attributes: {
    ero: [
      ATTRIBUTES,
      [
        'Pontonként TÉ +2, közelharci SP +1, és 2-vel kisebb a páncél MGT-je.',
        "Each point is TÉ +2, melee SP +1, and 2 off the armour's MGT.",
      ],
    ],
    edzettseg: [
      ATTRIBUTES,
      ['Pontonként ÉP +2; a Méregellenállásba is beszámít.', 'Each point is ÉP +2; it also counts against poison.'],
    ],
    ugyesseg: [ATTRIBUTES, ['Pontonként TÉ és VÉ +2.', 'Each point is TÉ and VÉ +2.']],
    gyorsasag: [
      ATTRIBUTES,
      ['Pontonként TÉ és VÉ +2, KÉ és Harckeret +1.', 'Each point is TÉ and VÉ +2, and KÉ and Harckeret +1.'],
    ],
    intelligencia: [ATTRIBUTES, ['Pontonként KÉ +1, és szintenként 1 KP.', 'Each point is KÉ +1, and 1 KP a level.']],
    emlekezet: [ATTRIBUTES, ['Pontonként 1 szekunder KP minden szinten.', 'Each point is 1 szekunder KP a level.']],
    onuralom: [
      ATTRIBUTES,
      [
        'Pontonként CÉ +2; az Aura és a pszí próbájához is hozzáadódik.',
        'Each point is CÉ +2; it also adds to Aura and pszí checks.',
      ],
    ],
    erzekenyseg: [ATTRIBUTES],
  },
}
