// 066_05, 066_06, 067_04
import { aimedBlowModifier, aims } from '../../game/fight/catalog/aims'
import { defineManovers } from '../../game/fight/catalog/define'
import type { Manover, ManoverRule } from '../../game/fight/catalog/entry'
import { canGrapple, isUnnoticed, kozelharcLevel, usableAnatomy } from '../../game/fight/catalog/manover-needs'
import { commonManovers, generalManover, leavingModifier } from '../../game/fight/catalog/manovers'
import texts from './data/manovers.json'

const NIMBLE_WEAPONS = ['kard-rapir', 'torkard']

/** The fok of Belharc and the level of Közelharc that a hold asks for. */
const needsBelharc = (belharc: number, kozelharc = 0): Partial<Manover> => ({
  meets: (actor) => actor.fok('belharc') >= belharc && kozelharcLevel(actor) >= kozelharc,
})

/** fortelyok.harci/harci_anatomia */
const anatomySp: ManoverRule<number> = (actor, _foe, { isHumanoid }) =>
  isHumanoid ? 2 * Math.min(2, usableAnatomy(actor)) : 0

const AGAINST_ARMOUR: Partial<Manover> = {
  class: 'K',
  question: [
    'Vértben van az ellenfél? Akkor a célszám 1–6-tal nő.',
    'Is the foe in armour? Then add 1 to 6 to the target.',
  ],
}

export const MANOVERS: Manover[] = [
  ...commonManovers({
    grapple: 'belharci-szituacio',
    ridingPage: '067_04_lovas_leglovas_manoverek',
    pounce: 7,
    shaft: 10,
    captorTe: 50,
    acrobatics: [1, 3],
    nimble: NIMBLE_WEAPONS,
    own: {
      labsopres: { name: 'Lábsöprés / Öklelés' },
      'pajzzsal-okleles': { name: 'Pajzzsal öklelés' },
      'preciz-tamadas': { name: 'Területre / Pontra támadás', variants: aims({ pointSp: anatomySp }) },
      atsiklas: { harder: leavingModifier, tactics: 'none' },
      'lovas-akasztasa': { name: 'Lovas, léglovas akasztása' },
      'belharcba-kerules': { meets: (actor) => canGrapple(actor) && actor.fok('belharc') >= 1 },
      atdobas: needsBelharc(1, 4),
      feszites: needsBelharc(1, 4),
      'feszitesbol-kijovetel': needsBelharc(0, 4),
      keztores: { ...AGAINST_ARMOUR, ...needsBelharc(1, 6) },
      labtores: { ...AGAINST_ARMOUR, ...needsBelharc(2) },
      nyaktores: { ...AGAINST_ARMOUR, meets: ({ fok }) => fok('belharc') >= 2 && fok('harci-anatomia') >= 1 },
    },
  }),
  ...defineManovers(texts, {
    orvtamadas: generalManover({
      difficulty: 5,
      phases: 'VE',
      anatomical: true,
      variants: aims({ shift: -3, placeSp: anatomySp }),
      harder: aimedBlowModifier(NIMBLE_WEAPONS),
      bars: (_actor, foe) => foe.has('korkoros-harc') && ['a Körkörös harc kizárja.', 'Körkörös harc rules it out.'],
      meets: isUnnoticed,
    }),
  }),
]
