// fortelyok.harci: the fortélyok that wait for a situation.
import { add } from '../../game/effects/vocabulary'
import { CHAINED } from '../../game/fight/catalog/condition-ids'
import { eroBonusOf, harcmodorOf } from '../../game/fight/catalog/define'
import { hasHarcmodorLevel } from '../../game/fight/catalog/manover-needs'
import { keTeVe } from './situations'
import type { FortelyChanges } from '../../game/fight/catalog/entry'

export const FORTELYOK: Record<string, FortelyChanges> = {
  belharc: (fok, owner) =>
    owner.has('belharci-szituacio') &&
    owner.profile.blade === 0 &&
    harcmodorOf(owner) === 'kozelharc' &&
    keTeVe(2 * fok, 3 * fok),
  'elsopro-roham': (_, owner) => owner.has('roham') && [add('ke', 5), add('chargeSp', eroBonusOf(owner))],
  farasztas: (_, owner) => owner.has('faraszto') && hasHarcmodorLevel(6)(owner) && [add('foeVeLossWhenTiring', 2)],
  fegyverrantas: (fok, { has }) => has('fegyverrantas') && [add('ke', 5 * fok)],
  'gladiator-bestiai': (_, { has }) => has('szornyeteg-elleni-harc') && [add('ve', 10)],
  'gladiator-kozonsege': (_, { has }) => has('kozonseg-elott') && [add('te', 10)],
  'harc-helyhez-kotve': (_, { has }) => (has('helyhez-kotve') || has(CHAINED)) && keTeVe(5, 10),
  'harcos-elme': (fok, { has }) => [
    add('veLossReduction', fok > 3 && has('harcos-elme') && has('teljes-vedekezes') ? Infinity : Math.min(3, fok)),
  ],
  kaszabolas: (fok) => [add('attacksAfterFelling', fok > 1 ? Infinity : 1)],
  testor: (fok, { has }) => has('vedo-ertek-kiterjesztese-masra') && [add('veWhenGuarding', fok > 1 ? 25 : 10)],
}
