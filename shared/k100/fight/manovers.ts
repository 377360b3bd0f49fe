// 066_05, 066_06, 067_04
import { commonManovers, general } from '../../game/fight/manovers'
import type { Manover } from '../../game/fight/rules'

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
    own: {},
  }),
  general('Orvtámadás', 5, 'VE', ['Célzott csapás a gyanútlan áldozatra.', 'An aimed blow at an unaware victim.'], {
    result: { damage: 'aimed' },
    question: ['Nehézség: a Területre támadásé, 3-mal csökkentve.', 'Nehézség: that of Területre támadás, less 3.'],
  }),
]
