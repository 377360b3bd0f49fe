// 065_02, 067_03
import { defineEntries, entryWriter, harcmodorOf, upTo, type EntryOptions } from '../../game/fight/catalog/define'
import { ONLY_ON_FOOT, needsMount, isMounted } from '../../game/fight/catalog/common'
import type { FightEntry } from '../../game/fight/catalog/entry'
import { usableAnatomy } from '../../game/fight/catalog/manover-needs'
import texts from './data/tactics.json'
import { tacticCap } from '../statuses'
import { add, ban, holds, steps } from '../../game/effects/vocabulary'

const tactic = entryWriter('tactic', '065_02_harci_taktikak')

const graded = { grades: upTo(6), cap: tacticCap }
const notWithWhip: NonNullable<FightEntry['bars']> = (owner) =>
  harcmodorOf(owner) === 'ostorharc' && ['Ostorharcban nem megy.', 'it does not work in Ostorharc.']
const charge: EntryOptions = {
  lasts: 'exchange',
  bars: (owner) => (isMounted(owner) ? ONLY_ON_FOOT : notWithWhip(owner)),
}
const mountedCharge: EntryOptions = {
  page: '067_03_lovas_harci_taktikak',
  lasts: 'exchange',
  bars: needsMount,
}

export const TACTICS: FightEntry[] = defineEntries(texts, {
  tamado: tactic({
    changes: (n) => [add('te', n), add('ve', -2 * n)],
    ...graded,
    pairs: ['kezdemenyezo', 'kivaro', 'erinto', 'plusz-tamadas'],
  }),
  vedo: tactic({ changes: (n) => [add('ve', n), add('te', -2 * n)], ...graded, pairs: ['erinto'] }),
  kezdemenyezo: tactic({
    changes: (n) => [add('ke', n), add('veAgainstFirstAttack', -n)],
    ...graded,
    pairs: ['erinto', 'visszafogott'],
  }),
  'tamadas-erobol': tactic({
    changes: (n) => [add('te', -n), add('sp', n)],
    ...graded,
    bars: notWithWhip,
    pairs: ['kivaro', 'plusz-tamadas'],
  }),
  '1-tamadas': tactic({
    changes: [add('maxAttacks', 1)],
    pairs: ['tamado', 'vedo', 'kezdemenyezo', 'kivaro', 'erinto', 'visszafogott', 'tamadas-erobol', 'tettetes'],
  }),
  'plusz-tamadas': tactic({ changes: [add('attacks', 1), add('veLossOnDeclaring', 3)], pairs: ['erinto'] }),
  faraszto: tactic({ changes: [holds('onlyTires')], aliases: ['Fárasztás'], changesMidRound: true }),
  'teljes-vedekezes': tactic({ changes: [add('ve', 8), add('maxAttacks', 0), ban('casting'), holds('veLossMinimal')] }),
  roham: tactic({ changes: [add('te', 4), add('ve', -8), add('chargeExchangeSp', 5)], ...charge }),
  'ongyilkos-roham': tactic({
    changes: [add('te', 5), add('ve', -10), add('chargeExchangeSp', 7), add('woundPenaltyReduction', 99)],
    ...charge,
    oncePerFight: true,
  }),
  kivaro: tactic({
    changes: [add('teOnFirstAttack', 3), holds('actsLast')],
    pairs: ['erinto', 'visszafogott', 'tettetes'],
  }),
  erinto: tactic({ changes: [add('te', 3), holds('onlyTouches')], changesMidRound: true }),
  visszafogott: tactic({
    changes: (n, owner) => [
      add('te', -3 * Math.max(0, n - usableAnatomy(owner))),
      ...(n < 3 ? [steps('sp', -n)] : [add('damageDie', 0)]),
    ],
    grades: upTo(3),
    changesMidRound: true,
    pairs: ['tettetes'],
  }),
  tettetes: tactic(),
  'lovas-roham': tactic({
    changes: [add('te', 6), add('sp', 10), add('maxAttacks', 1)],
    ...mountedCharge,
    aliases: ['Léglovas roham'],
  }),
  'lovas-tamadas-galoppbol': tactic({ changes: [add('te', 3), add('sp', 5), add('maxAttacks', 1)], ...mountedCharge }),
})
