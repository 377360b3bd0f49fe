// What the catalogs of both editions word alike.
import type { Phrase } from '../../../core/phrase'
import { defineEntries, entryWriter, upTo } from './define'
import { DISARMED, SHIELD_DAMAGE, STABILISED, UNARMED } from './condition-ids'
import type { FightEffect } from './effect'
import type { EffectOwner, FightEntry } from './entry'
import texts from './data/common.json'

export const isMounted = (owner: EffectOwner): boolean => owner.has('lovas-harc') || owner.has('leglovas-harc')

export const ONLY_ON_FOOT: Phrase = [
  'nyeregből a lovas roham lép a helyére.',
  'in the saddle the mounted charge takes its place.',
]
export const needsMount: FightEntry['bars'] = (owner) =>
  !isMounted(owner) && ['csak nyeregből megy.', 'it needs a mount.']

const status = entryWriter('status', '064_02_08_sebzodes_hatasa')

const NIGHT_SIGHT = 'infra-vagy-ultralatas'

/** The fok of Infralátás or Ultralátás, once the KM has said that it works here. */
export const nightSightOf = ({ has, fok }: EffectOwner): number =>
  has(NIGHT_SIGHT) ? Math.max(fok('infralatas'), fok('ultralatas')) : 0

/** `rage` and `fear` are the effects of Kín, which a failed check against Kínokozás leaves. */
export const commonStatuses = (rage: FightEffect, fear: (owner: EffectOwner) => FightEffect): FightEntry[] =>
  defineEntries(texts, {
    kin: status({
      effect: (n, owner) => (n === 1 ? rage : fear(owner)),
      page: 'fortelyok.harci/kinokozas',
      grades: upTo(2),
      lasts: [1, 1],
    }),
    [NIGHT_SIGHT]: status({
      effect: {},
      kind: 'situation',
      page: 'fortelyok.erzekek/infralatas',
      aliases: ['Infralátás', 'Ultralátás'],
      bars: ({ fok }) =>
        fok('infralatas') + fok('ultralatas') === 0 && ['a fortély kell hozzá.', 'it needs the fortély.'],
    }),
    [UNARMED]: status({ effect: {}, page: 'fortelyok.harci/fegyverrantas', lasts: [0] }),
    [DISARMED]: status({ effect: {}, page: '066_05_altalanos_manoverek' }),
    [STABILISED]: status({ effect: {}, page: '061_03_sebesules' }),
    eloholt: status({ effect: { undead: true } }),
    verzes: status({ effect: (bleeds) => ({ bleeds }), grades: { min: 1, max: 2 } }),
    [SHIELD_DAMAGE]: status({
      effect: (shieldDamage) => ({ shieldDamage }),
      page: '066_05_altalanos_manoverek',
      grades: { min: 1, max: 99 },
    }),
  })
