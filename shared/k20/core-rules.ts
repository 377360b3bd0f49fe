// Where the book has each core rule, and what k20 adds to its summary.
import type { Book } from '../game/book'
import { HINTS } from './hints'

const SKILL_CHECK = '030_06_01_kepzettsegproba'
const ATTRIBUTE_CHECK = '010_05_04_tulajdonsagproba'
const HARM = '064_02_08_sebzodes_hatasa'
const SHOT_TACTICS = '073_tavharci_taktikak'

export const CORE_RULES: Book['rules'] = {
  'skill-check': [SKILL_CHECK],
  'attribute-check': [ATTRIBUTE_CHECK],
  'complex-check': [SKILL_CHECK],
  'opposed-check': [
    ATTRIBUTE_CHECK,
    [
      'Hosszú versengésben több ellenpróba van ({series}), és az nyer, aki többet visz el.',
      'A long contest has several ({series}), and whoever takes more of them wins.',
    ],
  ],
  'group-check': [
    '030_06_02_csoportos_kepzettsegproba',
    ['A képzettséghez illő Vezető fortély bónuszt ad.', 'The Vezető fortély that fits the skill gives a bonus.'],
  ],
  untrained: [SKILL_CHECK],
  substitute: [SKILL_CHECK],
  outstanding: [SKILL_CHECK],
  round: [
    '063_01_harci_kor',
    [
      'Egy Akciód van: az összes támadásod, egy varázslat, egy képzettség használata, vagy még egyszer ennyi mozgás.',
      'You have one Akció: all your attacks, one spell, one use of a skill, or as much movement again.',
    ],
  ],
  initiative: ['064_02_01_kezdemenyezes'],
  attack: [
    '064_02_02_tamado_dobas',
    [
      'Ha a körben többször támadsz, mindegyikre TÉ {secondAttack} jár, az elsőre is.',
      'If you attack more than once in a round, each attack has TÉ {secondAttack}, the first too.',
    ],
  ],
  've-loss': [
    '064_02_03_vedo_ertek_csokkentese',
    ['A támadó kocka is számít, az alábbiak szerint.', 'The attack die counts too, as below.'],
  ],
  've-recovery': ['064_02_09_ve_regeneralodas'],
  damage: [
    '064_02_07_sebzes',
    [
      'Ami marad, annyi ÉP a seb. A találat {hitVeLoss} VÉ-t akkor is elvisz, ha a páncél mindent felfogott. A magas támadó dobás Előnyt ad a sebzésre.',
      'What is left is the wound in ÉP. A hit takes {hitVeLoss} VÉ even if the armour stops it all. A high attack die gives Előny on the damage.',
    ],
  ],
  'damage-types': ['064_02_05_fegyver_sebzes_jellege_tipusa'],
  armour: ['069_02_SFE'],
  manover: ['066_04_manover_vegbevitele'],
  formation: ['065_03_harc_alakzatban'],
  mounted: ['067_01_lovas_harc_szabalyai'],
  wounds: ['061_03_sebesules', ['A TÉ levonását a Fájdalomtűrés enyhíti.', 'Fájdalomtűrés eases the TÉ penalty.']],
  fainting: ['061_04_fajdalomtures_sebesuleskor'],
  dying: ['061_03_sebesules'],
  healing: ['130_gyogyitas_gyogyulas'],
  fall: [
    'szituaciok/eses_magasbol',
    [
      'A sebzés {damageDie}, és méterenként {spPerMetre} SP.',
      'The damage is a {damageDie}, and {spPerMetre} SP for each metre.',
    ],
  ],
  burn: [
    HARM,
    [
      'Amíg ég valami rajtad, körönként újra sebez. Az SFÉ ellene a páncélrétegeid száma.',
      'While something on you burns, it harms you each round. Your SFÉ against it is the number of your layers of armour.',
    ],
  ],
  undead: [HARM, ['A tűz jobban sebzi.', 'Fire harms them more.']],
  shot: ['070_tavolsagi_harc'],
  aiming: [SHOT_TACTICS],
  dodge: [
    SHOT_TACTICS,
    [
      'Akrobatika + Gyorsaság próba, még a lövés előtt: ha sikerül, a lövész nem is dob.',
      'It is an Akrobatika + Gyorsaság check, before the shot: if it succeeds, the shooter does not roll.',
    ],
  ],
  volley: ['077_teruletloves'],
  'aura-duel': [
    '103_05_auraparbaj',
    [
      'Csak a varázsló dob, az Aurájához; a Mágiaellenállás rögzített szám.',
      'Only the caster rolls, on top of their Aura; Mágiaellenállás is a fixed number.',
    ],
  ],
  'level-up': ['010_04_tsz_szintlepes', HINTS.levelUp],
}
