// 065_02, 067_03
import { defineEntries, entryWriter, harcmodorOf, upTo, type EntryOptions } from '../../game/fight/catalog/define'
import { ONLY_ON_FOOT, needsMount, isMounted } from '../../game/fight/catalog/common'
import type { FightEntry } from '../../game/fight/catalog/entry'
import texts from './data/tactics.json'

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
    effect: (n) => ({ te: n, ve: -2 * n }),
    grades: upTo(15),
    pairs: ['kezdemenyezo', 'kivaro', 'plusz-tamadas'],
  }),
  vedo: tactic({ effect: (n) => ({ ve: n, te: -2 * n }), grades: upTo(20) }),
  kezdemenyezo: tactic({
    effect: (n) => ({ ke: n, firstVe: -2 * n }),
    grades: upTo(10),
    pairs: ['visszafogott', 'erinto'],
  }),
  'teljes-vedekezes': tactic({ effect: { ve: 30, mostAttacks: 0, guarded: true } }),
  kivaro: tactic({ effect: { firstTe: 5, place: 'last' }, pairs: ['visszafogott', 'tamadas-erobol', 'erinto'] }),
  faraszto: tactic({ effect: { mode: 'tire' }, aliases: ['Fárasztás'] }),
  visszafogott: tactic({
    effect: (n, { fok }) => ({ te: -10 * Math.max(0, n - fok('harci-anatomia')), damageFaces: [10, 6, 0][n - 1] }),
    grades: upTo(3),
  }),
  'plusz-tamadas': tactic({ effect: { attacks: 1, strains: true }, pairs: ['tamadas-erobol', 'erinto'] }),
  roham: tactic({ effect: { te: 20, ve: -40, clash: 5 }, ...charge }),
  'ongyilkos-roham': tactic({ effect: { te: 25, ve: -50, clash: 7, woundEase: 99 }, ...charge, oncePerFight: true }),
  'tamadas-erobol': tactic({
    effect: (n) => ({ te: -3 * n, sp: n }),
    grades: upTo(6),
    cap: ({ fok }) => 3 * fok('tamadas-erobol'),
    bars: (owner) =>
      (owner.fok('tamadas-erobol') === 0 || harcmodorOf(owner) === 'kozelharc') && [
        'a fortély kell hozzá, és Közelharcban nem megy.',
        'it needs the fortély, and does not work in Közelharc.',
      ],
  }),
  erinto: tactic({
    effect: (_, { profile }) => ({
      mode: 'touch',
      ...(profile.held[0].weapon.id === 'puszta-kez' ? { ke: 10, te: 10 } : {}),
    }),
  }),
  'lovas-roham': tactic({ effect: { te: 30, ve: -60, sp: 10, mostAttacks: 1 }, ...mountedCharge }),
  'lovas-tamadas-galoppbol': tactic({ effect: { te: 15, ve: -30, sp: 5, mostAttacks: 1 }, ...mountedCharge }),
})
