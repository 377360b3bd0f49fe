// 066_05, 066_06, 067_04
import { eroOf, manoverWriter } from '../../game/fight/catalog'
import { BEHIND } from '../../game/fight/condition-ids'
import type { Manover } from '../../game/fight/entry'
import { HOW_HARD, atLevel, byEro, commonManovers, crushes, general } from '../../game/fight/manovers'

const RIDING_PAGE = '067_04_lovas_manoverek'
const riding = manoverWriter(RIDING_PAGE, { group: 'riding', class: 'K', question: HOW_HARD })
const flat = (difficulty: number, ep?: number): Partial<Manover> => ({
  difficulty,
  harder: undefined,
  ...(ep ? { class: 'N', result: { ep } } : {}),
})

export const MANOVERS: Manover[] = [
  ...commonManovers({
    grapple: 'belharci-helyzet',
    ridingPage: RIDING_PAGE,
    names: {
      sweep: 'Lábsöprés / Felöklelés',
      shieldRush: 'Pajzzsal felöklelés',
      aimed: 'Precíz támadás',
      pike: 'Lovas, léglovas megakasztása',
    },
    pounce: 6,
    nimble: ['torkard'],
    own: {
      labsopres: { harder: byEro },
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
          atLevel(6)(actor) && eroOf(actor) >= 1 && (crushes(actor) || actor.profile.striker.weapon.hands > 1),
      },
      atdobas: flat(7),
      gancsolas: flat(7),
      feszites: flat(8),
      'feszitesbol-kijovetel': flat(8),
      keztores: flat(9, 7),
      labtores: flat(10, 9),
      lefejeles: flat(7, 5),
      'leforgatas-iranyitas': { difficulty: 10 },
      nyaktores: flat(12),
    },
  }),
  general('Áttörés', 5, 'MVE', ['Félrelöki az útjában álló ellenfelet.', 'Shoves aside the foe in its way.'], {
    harder: byEro,
    question: HOW_HARD,
  }),
  riding('Lovas áttörés', 7, 'VE', [
    'Átgázol az ellenfelek során; a Nehézség 4 és 10 közt van.',
    "Rides through the foes' line; the Nehézség is 4 to 10.",
  ]),
  riding(
    'Lóhátról lerántás',
    9,
    'MVE',
    ['Földre rántja a lovast; a Nehézség 6 és 12 közt van.', 'Drags a rider to the ground; the Nehézség is 6 to 12.'],
    {
      result: { foeLoses: ['lovas-harc', 'leglovas-harc'], foeGains: ['foldon-fekve'] },
    },
  ),
]
