// 065_02, 067_03
import { defineEntries, entryWriter, harcmodorOf, upTo, type EntryOptions } from '../../game/fight/catalog/define'
import { ONLY_ON_FOOT, needsMount, isMounted } from '../../game/fight/catalog/common'
import type { FightEntry } from '../../game/fight/catalog/entry'
import { usableAnatomy } from '../../game/fight/catalog/manover-needs'
import texts from './data/tactics.json'
import { add, ban, holds } from '../../game/effects/vocabulary'

const tactic = entryWriter('tactic', '065_02_harci_taktikak')
const charge: EntryOptions = {
  lasts: 'exchange',
  bars: (owner) => isMounted(owner) && ONLY_ON_FOOT,
}
const mountedCharge: EntryOptions = {
  page: '067_03_lovas_harci_taktikak',
  lasts: 'exchange',
  bars: needsMount,
}

export const TACTICS: FightEntry[] = defineEntries(texts, {
  tamado: tactic({
    changes: (n) => [add('te', n), add('ve', -2 * n)],
    grades: upTo(15),
    pairs: ['kezdemenyezo', 'kivaro', 'plusz-tamadas'],
  }),
  vedo: tactic({ changes: (n) => [add('ve', n), add('te', -2 * n)], grades: upTo(20) }),
  kezdemenyezo: tactic({
    changes: (n) => [add('ke', n), add('veAgainstFirstAttack', -2 * n)],
    grades: upTo(10),
    pairs: ['visszafogott', 'erinto'],
  }),
  'teljes-vedekezes': tactic({
    changes: [add('ve', 30), add('maxAttacks', 0), ban('casting'), holds('veLossMinimal')],
  }),
  kivaro: tactic({
    changes: [add('teOnFirstAttack', 5), holds('actsLast')],
    pairs: ['visszafogott', 'tamadas-erobol', 'erinto'],
  }),
  faraszto: tactic({ changes: [holds('onlyTires')], aliases: ['Fárasztás'], changesMidRound: true }),
  visszafogott: tactic({
    changes: (n, owner) => [
      add('te', -10 * Math.max(0, n - usableAnatomy(owner))),
      add('damageDie', [10, 6, 0][n - 1] ?? 0),
    ],
    grades: upTo(3),
    changesMidRound: true,
  }),
  'plusz-tamadas': tactic({
    changes: [add('attacks', 1), holds('veLossOnAttacking')],
    pairs: ['tamadas-erobol', 'erinto'],
  }),
  roham: tactic({ changes: [add('te', 20), add('ve', -40), add('chargeExchangeSp', 5)], ...charge }),
  'ongyilkos-roham': tactic({
    changes: [add('te', 25), add('ve', -50), add('chargeExchangeSp', 7), add('woundPenaltyReduction', 99)],
    ...charge,
    oncePerFight: true,
  }),
  'tamadas-erobol': tactic({
    changes: (n) => [add('te', -3 * n), add('sp', n)],
    grades: upTo(6),
    cap: ({ fok }) => 3 * fok('tamadas-erobol'),
    bars: (owner) =>
      (owner.fok('tamadas-erobol') === 0 || harcmodorOf(owner) === 'kozelharc') && [
        'a fortély kell hozzá, és Közelharcban nem megy.',
        'it needs the fortély, and does not work in Közelharc.',
      ],
  }),
  erinto: tactic({
    changes: (_, { profile }) => [
      holds('onlyTouches'),
      ...(profile.held[0].weapon.id === 'puszta-kez' ? [add('ke', 10), add('te', 10)] : []),
    ],
    changesMidRound: true,
  }),
  'lovas-roham': tactic({
    changes: [add('te', 30), add('ve', -60), add('sp', 10), add('maxAttacks', 1)],
    ...mountedCharge,
  }),
  'lovas-tamadas-galoppbol': tactic({
    changes: [add('te', 15), add('ve', -30), add('sp', 5), add('maxAttacks', 1)],
    ...mountedCharge,
  }),
})
