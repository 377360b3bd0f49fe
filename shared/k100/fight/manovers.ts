// 066_05, 066_06, 067_04
import type { Manover } from '../../game/fight/entry'
import { aimedWith, closesIn, commonManovers, general, kozelharcOf, sneaks } from '../../game/fight/manovers'

const NIMBLE = ['kard-rapir', 'torkard']

/** The fok of Belharc and the level of Közelharc that a hold asks for. */
const wrestles = (belharc: number, kozelharc = 0): Partial<Manover> => ({
  meets: (actor) => actor.fok('belharc') >= belharc && kozelharcOf(actor) >= kozelharc,
})

export const MANOVERS: Manover[] = [
  ...commonManovers({
    grapple: 'belharci-szituacio',
    ridingPage: '067_04_lovas_leglovas_manoverek',
    names: {
      sweep: 'Lábsöprés / Öklelés',
      shieldRush: 'Pajzzsal öklelés',
      aimed: 'Területre / Pontra támadás',
      pike: 'Lovas, léglovas akasztása',
    },
    pounce: 7,
    nimble: NIMBLE,
    own: {
      'belharcba-kerules': { meets: (actor) => closesIn(actor) && actor.fok('belharc') >= 1 },
      atdobas: wrestles(1, 4),
      feszites: wrestles(1, 4),
      'feszitesbol-kijovetel': wrestles(0, 4),
      keztores: wrestles(1, 6),
      labtores: wrestles(2),
      nyaktores: { meets: ({ fok }) => fok('belharc') >= 2 && fok('harci-anatomia') >= 1 },
    },
  }),
  general('Orvtámadás', 5, 'VE', ['Célzott csapás a gyanútlan áldozatra.', 'An aimed blow at an unaware victim.'], {
    result: { damage: 'aimed' },
    harder: aimedWith(...NIMBLE),
    meets: sneaks,
    question: ['Nehézség: a Területre támadásé, 3-mal csökkentve.', 'Nehézség: that of Területre támadás, less 3.'],
  }),
]
