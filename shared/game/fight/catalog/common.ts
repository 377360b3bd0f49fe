// What the catalogs of both editions word alike.
import type { Phrase } from '../../../core/phrase'
import { defineEntries, entryWriter } from './define'
import { BEHIND_THE_PIKE, CAPTURED, CHAINED, DISARMED, IN_AGONY, SHIELD_DAMAGE, UNARMED } from './condition-ids'
import { add, ban, holds, type Changes } from '../../effects/vocabulary'
import { hasNaturalWeapon } from './manover-needs'
import type { EffectOwner, FightEntry } from './entry'
import texts from './data/common.json'

export const isMounted = (owner: EffectOwner): boolean => owner.has('lovas-harc') || owner.has('leglovas-harc')

export const ONLY_ON_FOOT: Phrase = [
  'nyeregből a lovas roham lép a helyére.',
  'in the saddle the mounted charge takes its place.',
]
export const TOO_LARGE_TO_DRAW: Phrase = [
  'ekkora fegyvert nem lehet előrántani.',
  'a weapon of this size cannot be drawn quickly.',
]
export const needsMount = (owner: EffectOwner): Phrase | false =>
  !isMounted(owner) && ['csak nyeregből megy.', 'it needs a mount.']

const situation = entryWriter('situation', '066_05_altalanos_manoverek')

const NIGHT_SIGHT = 'infra-vagy-ultralatas'

/** The fok of Infralátás or Ultralátás, once the KM has said that it works here. */
export const nightSightOf = ({ has, fok }: EffectOwner): number =>
  has(NIGHT_SIGHT) ? Math.max(fok('infralatas'), fok('ultralatas')) : 0

export const needsFortely =
  (id: string): FightEntry['bars'] =>
  ({ fok }) =>
    fok(id) === 0 && ['a fortély kell hozzá.', 'it needs the fortély.']

const withoutWeapons = (owner: EffectOwner): Changes => [!hasNaturalWeapon(owner) && ban('weapons')]

/** 066_06 */
export const pinnedChanges =
  (penalty: number): FightEntry['changes'] =>
  (_, owner) => [
    add('te', penalty),
    add('ve', penalty),
    holds('actsLast'),
    add('painCheck', 15),
    ...withoutWeapons(owner),
  ]

/** `rooted` is what the edition's Helyhez kötve does. */
export const commonSituations = (rooted: (owner: EffectOwner) => Changes, pikePage: string): FightEntry[] =>
  defineEntries(texts, {
    [NIGHT_SIGHT]: situation({
      changes: [],
      page: 'fortelyok.erzekek/infralatas',
      aliases: ['Infralátás', 'Ultralátás'],
      bars: ({ fok }) =>
        fok('infralatas') + fok('ultralatas') === 0 && ['a fortély kell hozzá.', 'it needs the fortély.'],
    }),
    [UNARMED]: situation({ changes: [ban('weapons')], page: 'fortelyok.harci/fegyverrantas', lasts: [0] }),
    [DISARMED]: situation({ changes: [ban('weapons')] }),
    [CHAINED]: situation({
      changes: (_, owner) => [...(owner.has('helyhez-kotve') ? [] : rooted(owner)), ban('mainWeapon')],
    }),
    [CAPTURED]: situation({ changes: (_, owner) => withoutWeapons(owner) }),
    [IN_AGONY]: situation({
      changes: [add('maxAttacks', 0), ban('manover'), ban('casting'), ban('pszi')],
      page: '066_06_belharcos_manoverek',
      lasts: [0],
    }),
    [BEHIND_THE_PIKE]: situation({ changes: [], page: pikePage }),
    [SHIELD_DAMAGE]: situation({ changes: (lost) => [add('shieldDamage', lost)], grades: { min: 1, max: 99 } }),
  })
