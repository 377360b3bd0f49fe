// Where the book has each core rule, and what k100 adds to its summary.
import type { Book } from '../game/book'
import { HINTS } from './hints'

const SKILL_CHECK = '036_kepzettsegproba'
const ATTRIBUTE_CHECK = '014_02_tulajdonsagproba'
const WOUNDS = '061_03_sebesules'
const HARM = '064_02_08_sebzodes_hatasa'

export const CORE_RULES: Book['rules'] = {
  'skill-check': [SKILL_CHECK],
  'attribute-check': [ATTRIBUTE_CHECK],
  'complex-check': [SKILL_CHECK],
  'opposed-check': [
    ATTRIBUTE_CHECK,
    ['Erő az Erő ellen dobás nélkül dől el.', 'Erő against Erő is settled without dice.'],
  ],
  'group-check': [
    '037_kepzettsegproba_kooperacio',
    [
      'A hozzá közeli tudású társak a fizikai próbát nehezítik, a szellemit könnyítik.',
      'Companions of about the same ability make a physical check harder, and a mental one easier.',
    ],
  ],
  untrained: [SKILL_CHECK],
  substitute: [SKILL_CHECK],
  round: [
    '063_05_mozgas_harc_kozben',
    [
      'Kétszer ennyit csak egyetlen Rohammal lehet. Egy Akció egy támadás, egy Manőver vagy egy varázslás.',
      'Twice as far is possible only with a single Roham. An Akció is one attack, one Manőver or one casting.',
    ],
  ],
  initiative: [
    '064_02_02_kezdemenyezes',
    [
      'A legnagyobb dobás után újra dobsz, és azt is hozzáadod.',
      'After the highest face you roll again, and add that too.',
    ],
  ],
  attack: [
    '064_02_03_tamado_dobas',
    [
      'A kör minden további támadása újabb TÉ {secondAttack}. A 01 mindig téveszt; a 00 ellen nem véd a páncél, és SP {criticalSp}.',
      'Each further attack of the round has another TÉ {secondAttack}. A 01 always misses; a 00 ignores armour and has SP {criticalSp}.',
    ],
  ],
  've-loss': [
    '064_02_04_vedo_ertek_csokkentese',
    [
      'A támadó dobás nagyobb számjegye (nagykocka) jön le, rövidebb pengével a kisebb (kiskocka). Néhány példadobással:',
      "The attack die's higher digit (nagykocka) comes off, or with a shorter blade its lower one (kiskocka). For some example rolls:",
    ],
  ],
  've-recovery': ['064_02_09_ve_regeneralodas'],
  damage: [
    '064_02_07_sebzes',
    [
      'Ami marad, azt a táblázat váltja ÉP-re és VÉ-re. Az 1-es sebzésdobás csak karcolás.',
      'The table turns what is left into ÉP and VÉ. A 1 on the damage die is only a scratch.',
    ],
  ],
  'damage-types': ['064_02_06_fegyver_sebzes_jellege'],
  armour: [
    '069_02_SFE',
    [
      'Ha nem fed teljesen, {armourDie} dönti el, hogy páncélt ért-e a csapás.',
      'Where it does not cover all of you, a {armourDie} decides whether the blow meets it.',
    ],
  ],
  manover: ['066_04_manover_vegbevitele'],
  mounted: ['067_01_lovas_harc_szabalyok'],
  wounds: [
    WOUNDS,
    [
      'A TÉ levonását a Fájdalomtűrés és az Önuralom összege enyhíti.',
      'Fájdalomtűrés + Önuralom eases the TÉ penalty.',
    ],
  ],
  fainting: [WOUNDS],
  dying: [WOUNDS],
  healing: ['061_04_gyogyulas'],
  fall: [
    'szituaciok/eses_magasbol',
    ['A sebzés {damageDie}, és amennyit a KM hozzátesz.', 'The damage is a {damageDie}, and what the KM adds to it.'],
  ],
  burn: [HARM, ['A módosítót a KM szabja meg.', 'The KM sets the modifier.']],
  undead: [HARM],
  shot: ['070_tavolsagi_harc'],
  aiming: ['071_tavharc_ce'],
  dodge: ['073_tavharc_taktikak', ['Gyorsaságpróbát dobsz rá.', 'It is a Gyorsaság check.']],
  'aura-duel': [
    '094_aura_magia_akarata_magiaellenallas',
    [
      'Mindkettő az Aura, amelyet mindkét fél Aurafejlesztés-próbával növelhet. A gyanútlan célpont nem dob.',
      'Both are the Aura, which either side may raise with an Aurafejlesztés check. An unaware target does not roll.',
    ],
  ],
  'level-up': ['013_tsz_szintlepes', HINTS.levelUp],
}
