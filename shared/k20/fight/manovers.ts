// 066_05, 066_06, 067_04
import { aims } from '../../game/fight/catalog/aims'
import { isMounted, needsMount } from '../../game/fight/catalog/common'
import { BEHIND } from '../../game/fight/catalog/condition-ids'
import { defineManovers, manoverWriter } from '../../game/fight/catalog/define'
import type { Manover, ManoverVariant } from '../../game/fight/catalog/entry'
import { NEEDS_RIDER, eroDifference, heldShieldSize, strikingWeaponOf } from '../../game/fight/catalog/manover-needs'
import {
  ANATOMY,
  commonManovers,
  frailWeaponModifier,
  generalManover,
  notFromGrapple,
} from '../../game/fight/catalog/manovers'
import texts from './data/manovers.json'

const RIDING_PAGE = '067_04_lovas_manoverek'
const ridingManover = manoverWriter(RIDING_PAGE, 'riding')
const fixedDifficulty = (difficulty: number, ep?: number): Partial<Manover> => ({
  difficulty,
  harder: undefined,
  ...(ep ? { class: 'N', result: { ep } } : {}),
})

const BLOCKING_SHIELDS: Partial<Record<string, number>> = { kozepes: 1, nagy: 2 }

/** 068_02 */
const BETWEEN_THE_PLATES: ManoverVariant = {
  id: 'between-plates',
  label: ['A vért rései közé', 'Between the plates'],
  phases: ['V'],
  bars: (actor, foe) =>
    !(strikingWeaponOf(actor).id === 'tor-pancelszuro' && actor.has('belharci-helyzet') && foe.has('foldon-fekve')) && [
      'páncélszúró tőr kell hozzá, belharcban, földön fekvő ellen.',
      'it needs a páncélszúró dagger, in a grapple with a foe on the ground.',
    ],
  result: { damage: 'weapon', avoidsArmour: () => true },
}

export const MANOVERS: Manover[] = [
  ...commonManovers({
    grapple: 'belharci-helyzet',
    ridingPage: RIDING_PAGE,
    pounce: 6,
    shaft: 8,
    captorTe: 4,
    acrobatics: [1, 2, 3],
    nimble: ['torkard'],
    own: {
      labsopres: { harder: eroDifference },
      mogekerules: {
        description: [
          'Túlerőben az ellenfél hátába kerül, a következő támadása erejéig.',
          'Gets behind an outnumbered foe, for its next attack.',
        ],
        result: { gains: [BEHIND], once: true },
      },
      'preciz-tamadas': { helpedBy: ANATOMY, variants: [BETWEEN_THE_PLATES, ...aims()] },
      csonkolas: { helpedBy: ANATOMY },
      kinokozas: { helpedBy: ANATOMY },
      lanccsapda: {
        helpedBy: { fortely: 'lefegyverzes-mestere', amount: ({ fok }) => (fok('lefegyverzes-mestere') > 1 ? 2 : 0) },
      },
      lefegyverzes: { harder: frailWeaponModifier },
      'forgoszel-tamadas': {
        result: { damage: 'weapon', takesNoVe: true },
        meets: (_actor, _foe, { gap }) => gap > -1,
      },
      atsiklas: {
        class: 'K',
        question: [
          'A fegyverek és a harcolók száma szerint ±2 adható.',
          'The weapons and the number of fighters may call for ±2.',
        ],
        bars: (actor, _foe, { foes }) =>
          foes.filter(heldShieldSize).length > 1
            ? ['két pajzs között nem megy; próbáld az Áttörést.', 'it does not get past two shields; try Áttörés.']
            : notFromGrapple(actor),
      },
      mesterjel: {
        variants: [
          { id: 'skin', label: ['A bőrébe: 1 ÉP', 'Into the skin: 1 ÉP'], result: { ep: 1 } },
          { id: 'clothes', label: ['A ruhájába', 'Into the clothes'] },
        ],
      },
      atdobas: fixedDifficulty(7),
      gancsolas: fixedDifficulty(7),
      feszites: fixedDifficulty(8),
      'feszitesbol-kijovetel': fixedDifficulty(8),
      keztores: fixedDifficulty(9, 7),
      labtores: fixedDifficulty(10, 9),
      lefejeles: fixedDifficulty(7, 5),
      'leforgatas-iranyitas': { difficulty: 10 },
      nyaktores: fixedDifficulty(12),
    },
  }),
  ...defineManovers(texts, {
    attores: generalManover({
      difficulty: 5,
      phases: 'MVE',
      harder: (actor, foe) => eroDifference(actor, foe) + (BLOCKING_SHIELDS[heldShieldSize(foe) ?? ''] ?? 0),
    }),
    'lovas-attores': ridingManover({
      difficulty: 7,
      phases: 'VE',
      bars: needsMount,
      meets: ({ fok }) => fok('lovas-harc') + fok('leglovas-harc') > 0,
    }),
    'lohatrol-lerantas': ridingManover({
      difficulty: 9,
      phases: 'MVE',
      needsToBeSeen: true,
      bars: (actor, foe) => (isMounted(actor) || !isMounted(foe)) && NEEDS_RIDER,
      result: { foeLoses: ['lovas-harc', 'leglovas-harc'], foeGains: ['foldon-fekve'] },
    }),
  }),
]
