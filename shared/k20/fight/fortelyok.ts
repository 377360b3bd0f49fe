// fortelyok.harci: the fortélyok that wait for a situation.
import { add, holds, steps } from '../../game/effects/vocabulary'
import { eroBonusOf, harcmodorOf } from '../../game/fight/catalog/define'
import { teAndVe } from './situations'
import type { FortelyChanges } from '../../game/fight/catalog/entry'

export const FORTELYOK: Record<string, FortelyChanges> = {
  belharcos: (fok, owner) =>
    owner.has('belharci-helyzet') &&
    owner.profile.blade === 0 &&
    harcmodorOf(owner) === 'kozelharc' && [add('ke', fok), ...teAndVe(2 * fok)],
  'elsopro-roham': (_, owner) => owner.has('roham') && [add('ke', 5), add('chargeSp', eroBonusOf(owner))],
  farasztas: (_, { has }) => has('faraszto') && [add('foeVeLossWhenTiring', 1)],
  fegyverrantas: (fok, { has }) => has('fegyverrantas-varatlanul') && [steps('ke', fok)],
  'gladiator-bestiai': (_, { has }) => has('szornyeteg-elleni-harc') && [add('ve', 3)],
  'gladiator-kozonsege': (_, { has }) => has('kozonseg-elott') && [add('te', 3)],
  'harci-kocsihajtas': (fok, { has }) => has('harci-szeker') && teAndVe(4 + 4 * fok),
  'harcos-elme': (fok, { has }) => [
    add('veRegeneration', Math.min(2, fok)),
    fok > 2 && has('teljes-vedekezes') && holds('lastRoundsVeLossReturns'),
  ],
  kaszabolas: (cleaves) => [add('attacksAfterFelling', cleaves)],
  orgyilkos: (fok, { has }) => has('orvtamadas') && [add('sp', fok), steps('sp', fok > 2 ? 2 : 1)],
  'vakharc-fejlesztese': (fok) => fok > 2 && [add('unseenFoeStepsIgnored', 1)],
}
