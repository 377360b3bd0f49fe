// 066_05, 066_06, 067_04
import { defineManovers, eroOf, manoverWriter } from '../../game/fight/catalog/define'
import { BEHIND } from '../../game/fight/catalog/condition-ids'
import type { Manover } from '../../game/fight/catalog/entry'
import {
  hasHarcmodorLevel,
  eroDifference,
  commonManovers,
  hasCrushingWeapon,
  generalManover,
} from '../../game/fight/catalog/manovers'
import texts from './data/manovers.json'

const RIDING_PAGE = '067_04_lovas_manoverek'
const ridingManover = manoverWriter(RIDING_PAGE, 'riding')
const fixedDifficulty = (difficulty: number, ep?: number): Partial<Manover> => ({
  difficulty,
  harder: undefined,
  ...(ep ? { class: 'N', result: { ep } } : {}),
})

export const MANOVERS: Manover[] = [
  ...commonManovers({
    grapple: 'belharci-helyzet',
    ridingPage: RIDING_PAGE,
    pounce: 6,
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
      'preciz-tamadas': { helpedBy: 'harci-anatomia' },
      lanccsapda: { helpedBy: 'lefegyverzes-mestere', helpedFrom: 2 },
      kinokozas: { helpedBy: 'harci-anatomia' },
      pajzsrongalas: {
        meets: (actor) =>
          hasHarcmodorLevel(6)(actor) &&
          eroOf(actor) >= 1 &&
          (hasCrushingWeapon(actor) || actor.profile.striker.weapon.hands > 1),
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
    attores: generalManover({ difficulty: 5, phases: 'MVE', harder: eroDifference }),
    'lovas-attores': ridingManover({ difficulty: 7, phases: 'VE' }),
    'lohatrol-lerantas': ridingManover({
      difficulty: 9,
      phases: 'MVE',
      result: { foeLoses: ['lovas-harc', 'leglovas-harc'], foeGains: ['foldon-fekve'] },
    }),
  }),
]
