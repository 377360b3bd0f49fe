// 066_05, 066_06, 067_04
import type { Manover } from '../../game/fight/catalog/entry'
import { defineManovers } from '../../game/fight/catalog/define'
import {
  aimedBlowModifier,
  canGrapple,
  commonManovers,
  generalManover,
  kozelharcLevel,
  isUnnoticed,
} from '../../game/fight/catalog/manovers'
import texts from './data/manovers.json'

const NIMBLE_WEAPONS = ['kard-rapir', 'torkard']

/** The fok of Belharc and the level of Közelharc that a hold asks for. */
const needsBelharc = (belharc: number, kozelharc = 0): Partial<Manover> => ({
  meets: (actor) => actor.fok('belharc') >= belharc && kozelharcLevel(actor) >= kozelharc,
})

export const MANOVERS: Manover[] = [
  ...commonManovers({
    grapple: 'belharci-szituacio',
    ridingPage: '067_04_lovas_leglovas_manoverek',
    pounce: 7,
    nimble: NIMBLE_WEAPONS,
    own: {
      labsopres: { name: 'Lábsöprés / Öklelés' },
      'pajzzsal-okleles': { name: 'Pajzzsal öklelés' },
      'preciz-tamadas': { name: 'Területre / Pontra támadás' },
      'lovas-akasztasa': { name: 'Lovas, léglovas akasztása' },
      'belharcba-kerules': { meets: (actor) => canGrapple(actor) && actor.fok('belharc') >= 1 },
      atdobas: needsBelharc(1, 4),
      feszites: needsBelharc(1, 4),
      'feszitesbol-kijovetel': needsBelharc(0, 4),
      keztores: needsBelharc(1, 6),
      labtores: needsBelharc(2),
      nyaktores: { meets: ({ fok }) => fok('belharc') >= 2 && fok('harci-anatomia') >= 1 },
    },
  }),
  ...defineManovers(texts, {
    orvtamadas: generalManover({
      difficulty: 5,
      phases: 'VE',
      result: { damage: 'aimed' },
      harder: aimedBlowModifier(...NIMBLE_WEAPONS),
      meets: isUnnoticed,
    }),
  }),
]
