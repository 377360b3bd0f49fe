// What the catalogs of both editions word alike.
import type { Phrase } from '../../../core/phrase'
import { defineEntries, entryWriter } from './define'
import { DISARMED, SHIELD_DAMAGE, UNARMED } from './condition-ids'
import { add } from '../../effects/vocabulary'
import type { EffectOwner, FightEntry } from './entry'
import texts from './data/common.json'

export const isMounted = (owner: EffectOwner): boolean => owner.has('lovas-harc') || owner.has('leglovas-harc')

export const ONLY_ON_FOOT: Phrase = [
  'nyeregből a lovas roham lép a helyére.',
  'in the saddle the mounted charge takes its place.',
]
export const needsMount: FightEntry['bars'] = (owner) =>
  !isMounted(owner) && ['csak nyeregből megy.', 'it needs a mount.']

const situation = entryWriter('situation', '066_05_altalanos_manoverek')

const NIGHT_SIGHT = 'infra-vagy-ultralatas'

/** The fok of Infralátás or Ultralátás, once the KM has said that it works here. */
export const nightSightOf = ({ has, fok }: EffectOwner): number =>
  has(NIGHT_SIGHT) ? Math.max(fok('infralatas'), fok('ultralatas')) : 0

export const COMMON_SITUATIONS: FightEntry[] = defineEntries(texts, {
  [NIGHT_SIGHT]: situation({
    changes: [],
    page: 'fortelyok.erzekek/infralatas',
    aliases: ['Infralátás', 'Ultralátás'],
    bars: ({ fok }) =>
      fok('infralatas') + fok('ultralatas') === 0 && ['a fortély kell hozzá.', 'it needs the fortély.'],
  }),
  [UNARMED]: situation({ changes: [], page: 'fortelyok.harci/fegyverrantas', lasts: [0] }),
  [DISARMED]: situation({ changes: [] }),
  [SHIELD_DAMAGE]: situation({ changes: (lost) => [add('shieldDamage', lost)], grades: { min: 1, max: 99 } }),
})
