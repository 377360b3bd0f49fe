// 065_02, 067_03
import { skillLevel } from '../../game/character/knowledge'
import { defineEntries, entryWriter, harcmodorOf, upTo, type EntryOptions } from '../../game/fight/catalog/define'
import { ONLY_ON_FOOT, needsMount, isMounted } from '../../game/fight/catalog/common'
import type { EffectOwner, FightEntry } from '../../game/fight/catalog/entry'
import texts from './data/tactics.json'

const tactic = entryWriter('tactic', '065_02_harci_taktikak')

/** 3, and one more from each of these levels of the best melee harcmodor. */
const CAP_LEVELS = [6, 9, 12]

export function tacticCap({ profile: { sheet } }: EffectOwner): number {
  const best = Math.max(...sheet.rules.harcmodorok.melee.map((id) => skillLevel(sheet, id)))
  return 3 + CAP_LEVELS.filter((level) => level <= best).length
}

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
    effect: (n) => ({ te: n, ve: -2 * n }),
    ...graded,
    pairs: ['kezdemenyezo', 'kivaro', 'erinto', 'plusz-tamadas'],
  }),
  vedo: tactic({ effect: (n) => ({ ve: n, te: -2 * n }), ...graded, pairs: ['erinto'] }),
  kezdemenyezo: tactic({ effect: (n) => ({ ke: n, firstVe: -n }), ...graded, pairs: ['erinto', 'visszafogott'] }),
  'tamadas-erobol': tactic({
    effect: (n) => ({ te: -n, sp: n }),
    ...graded,
    bars: notWithWhip,
    pairs: ['kivaro', 'plusz-tamadas'],
  }),
  '1-tamadas': tactic({
    effect: { mostAttacks: 1 },
    pairs: ['tamado', 'vedo', 'kezdemenyezo', 'kivaro', 'erinto', 'visszafogott', 'tamadas-erobol'],
  }),
  'plusz-tamadas': tactic({ effect: { attacks: 1, costs: 3 }, pairs: ['erinto'] }),
  faraszto: tactic({ effect: { mode: 'tire' }, aliases: ['Fárasztás'] }),
  'teljes-vedekezes': tactic({ effect: { ve: 8, mostAttacks: 0, guarded: true } }),
  roham: tactic({ effect: { te: 4, ve: -8, clash: 5 }, ...charge }),
  'ongyilkos-roham': tactic({ effect: { te: 5, ve: -10, clash: 7, woundEase: 99 }, ...charge, oncePerFight: true }),
  kivaro: tactic({ effect: { firstTe: 3, place: 'last' }, pairs: ['erinto', 'visszafogott', 'tettetes'] }),
  erinto: tactic({ effect: { te: 3, mode: 'touch' } }),
  visszafogott: tactic({
    effect: (n, { fok }) => ({
      te: -3 * Math.max(0, n - fok('harci-anatomia')),
      ...(n < 3 ? { damageSteps: -n } : { damageFaces: 0 }),
    }),
    grades: upTo(3),
    pairs: ['tettetes'],
  }),
  tettetes: tactic(),
  'lovas-roham': tactic({ effect: { te: 6, sp: 10, mostAttacks: 1 }, ...mountedCharge, aliases: ['Léglovas roham'] }),
  'lovas-tamadas-galoppbol': tactic({ effect: { te: 3, sp: 5, mostAttacks: 1 }, ...mountedCharge }),
})
