import type { Book } from '../game/book'
import { CORE_RULES } from './core-rules'
import { HINTS } from './hints'

const VALUES = '062_01_ke_te_ve_ce'
const DISTANCE = '072_01_tavharc_ve_oszto_cella'
const ATTACKS = '063_04_tamadasok_szama_fegyverrel'

export const PINNED_BOOK: Book = {
  repository: 'kaktusztea/szilankrpg',
  commit: 'bfffa419',
  terms: {
    ke: [
      VALUES,
      [
        'Alapja Gyorsaság + Intelligencia + szint; minden kör elején k20-at dobsz hozzá.',
        'Its base is Gyorsaság + Intelligencia + level; add a k20 at the start of each round.',
      ],
    ],
    te: [
      VALUES,
      [
        'Alapja 10 + Erő + Ügyesség + Gyorsaság + HM; a kocka k20.',
        'Its base is 10 + Erő + Ügyesség + Gyorsaság + HM; the die is a k20.',
      ],
    ],
    ve: [VALUES, ['Alapja 30 + Ügyesség + Gyorsaság + HM.', 'Its base is 30 + Ügyesség + Gyorsaság + HM.']],
    ce: [
      '071_tavharc_ce',
      ['Alapja -15 + Önuralom + CM; a kocka k20.', 'Its base is -15 + Önuralom + CM; the die is a k20.'],
    ],
    ep: ['061_01_eletero_pont', ['Értéke 28 + 4 × Edzettség.', 'You have 28 + 4 × Edzettség.']],
    fp: ['061_02_faradtsag_pont', ['Óránként 2 múlik el, pihenve 4.', 'You shed 2 an hour, or 4 at rest.']],
    sp: ['064_02_07_sebzes'],
    sfe: [
      '069_02_SFE',
      [
        'A fizikai SFÉ fegyverek ellen véd, az energia SFÉ tűz, fagy és villám ellen.',
        'Physical SFÉ stops weapons; energy SFÉ stops fire, frost and lightning.',
      ],
    ],
    mgt: ['069_03_pancel_MGT', HINTS.mgt],
    hm: [
      '062_04_hm_cm',
      [
        'Pontja 6 KP. Minden harci fortélyfok (a Mesterfegyver kivételével), harcmodorszint és Alakzatharc-szint után 1 vehető.',
        "A point costs 6 KP. You may have 1 for each harci fok but Mesterfegyver's, and for each level of a harcmodor or of Alakzatharc.",
      ],
    ],
    cm: [
      '062_04_hm_cm',
      ['Pontja 6 KP, és szintenként 2 vehető.', 'A point costs 6 KP, and you may have 2 for each level.'],
    ],
    kp: ['010_07_kp'],
    primer: ['010_09_primer_szekunder_ismeretek'],
    'attribute-points': [
      '010_05_02_tulajdonsagpontok_elkoltese',
      ['Minden második szinten 1 újabb jár.', 'Every other level brings 1 more.'],
    ],
    oszto: [DISTANCE],
    szorzo: ['072_02_tavharc_ve_szorzo'],
    cella: [DISTANCE],
    range: ['078_tavharc_fegyverek'],
    harckeret: [
      ATTACKS,
      ['Alapja a harcmodor szintje + Gyorsaság - MGT.', "Its base is the harcmodor's level + Gyorsaság - MGT."],
    ],
    speed: [ATTACKS],
    atutes: ['064_02_05_fegyver_sebzes_jellege_tipusa'],
    advantage: ['081_hatasok'],
    vallalas: ['030_06_01_kepzettsegproba'],
    extension: ['030_08_01_kepzettsegek_fortelyok_kapcsolata', HINTS.links],
    fok: ['040_fortelyok'],
    'manover-base': ['066_01_manover_alap'],
    'manover-points': ['066_02_manover_pontok', ['Legfeljebb 10 lehet.', 'The most is 10.']],
    aura: ['103_01_aura_jellemzoi', ['Értéke 2 × (szint + Önuralom).', 'It is 2 × (level + Önuralom).']],
    'magic-resistance': ['103_03_magiaellenallas', ['Értéke Aura + 10.', 'It is Aura + 10.']],
    will: ['103_04_magia_akarata', ['Aura + k20.', 'It is Aura + k20.']],
    kegy: ['112_papi.magia.alapszabalyok'],
    kisszfera: ['112_papi.magia.alapszabalyok'],
    keret: [
      '102_05_varazskeret_rekeszek',
      [
        'Három Rekeszből áll; az Erősség legfeljebb a Tradíció szintje.',
        "It is three Rekeszek, and Erősség is at most the Tradíció's level.",
      ],
    ],
    rekesz: ['102_05_varazskeret_rekeszek'],
    metamagia: ['kepzettsegek.primer/arkanumok/metamagia'],
    cover: [
      '069_04_vedett_terulet',
      [
        'Minél nagyobb, annál nehezebb ellened a Precíz támadás.',
        'The higher it is, the harder a Precíz támadás against you.',
      ],
    ],
    'wound-state': ['061_03_sebesules'],
    poison: ['142_meregellenallas'],
    szilank: ['010_06_szilank'],
    njk: ['010_11_njk'],
  },
  rules: CORE_RULES,
  attributes: {
    ero: ['010_05_01_01_ero', ['Pontonként TÉ +1 és közelharci SP +1.', 'Each point is TÉ +1 and melee SP +1.']],
    edzettseg: [
      '010_05_01_02_edzettseg',
      ['Pontonként ÉP +4; a Méregellenállásba is beszámít.', 'Each point is ÉP +4; it also counts against poison.'],
    ],
    ugyesseg: ['010_05_01_03_ugyesseg', ['Pontonként TÉ és VÉ +1.', 'Each point is TÉ and VÉ +1.']],
    gyorsasag: [
      '010_05_01_04_gyorsasag',
      ['Pontonként KÉ, TÉ, VÉ és Harckeret +1.', 'Each point is KÉ, TÉ, VÉ and Harckeret +1.'],
    ],
    intelligencia: [
      '010_05_01_05_intelligencia',
      ['Pontonként KÉ +1, és szintenként 1 KP.', 'Each point is KÉ +1, and 1 KP a level.'],
    ],
    emlekezet: [
      '010_05_01_06_emlekezet',
      ['Pontonként 1 szekunder KP minden szinten.', 'Each point is 1 szekunder KP a level.'],
    ],
    onuralom: ['010_05_01_07_onuralom', ['Pontonként CÉ +1 és Aura +2.', 'Each point is CÉ +1 and Aura +2.']],
    erzekenyseg: ['010_05_01_08_erzekenyseg'],
  },
}
