// What the Manőverek ask of a fighter's weapon, training and place.
import type { Phrase } from '../../../core/phrase'
import type { MeleeWeapon } from '../../catalog/schema'
import { skillLevel } from '../../character/knowledge'
import { BARE_HANDS } from '../../melee/weapon'
import { eroOf, harcmodorOf } from './define'
import type { EffectOwner } from './entry'

export const eroDifference = (actor: EffectOwner, foe: EffectOwner): number => eroOf(foe) - eroOf(actor)

export const hasHarcmodorLevel =
  (level: number) =>
  (actor: EffectOwner): boolean =>
    skillLevel(actor.profile.sheet, harcmodorOf(actor)) >= level

export const kozelharcLevel = ({ profile }: EffectOwner): number => skillLevel(profile.sheet, 'kozelharc')
export const hasMesterfegyver = ({ profile }: EffectOwner, fok: number): boolean => profile.held[0].mesterfegyver >= fok

export const strikingWeaponOf = ({ profile }: EffectOwner): MeleeWeapon => profile.striker.weapon
export const hasCrushingWeapon = (owner: EffectOwner): boolean => strikingWeaponOf(owner).damage[0] === 'Z'
export const canStab = (owner: EffectOwner): boolean => strikingWeaponOf(owner).damage.includes('S')
export const hasPolearm = (owner: EffectOwner): boolean => harcmodorOf(owner) === 'landzsavivas'
export const hasTwoHandedWeapon = ({ profile }: EffectOwner): boolean =>
  profile.striker.weapon.hands > 1 && !profile.te.some(({ source }) => source === 'one-handed')

/** A creature's attack without a blade is taken for a part of its body. */
export const hasNaturalWeapon = ({ character, profile }: EffectOwner): boolean =>
  character.creature !== undefined && profile.blade === 0
export const holdsWeapon = (owner: EffectOwner): boolean =>
  strikingWeaponOf(owner).id !== BARE_HANDS &&
  !strikingWeaponOf(owner).traits.includes('fp') &&
  !hasNaturalWeapon(owner)

export const heldShieldSize = ({ character: { shield } }: EffectOwner): string | undefined =>
  shield?.place === 'hand' ? shield.size : undefined

/** Leütés and Rávetődés need an unaware victim. k20's Orvtámadás excludes Hátulról támadás, and stands for both. */
export const isUnnoticed = ({ has }: EffectOwner): boolean =>
  has('orvtamadas') || (has('eszrevetlen-tamadas') && has('hatulrol-tamadas'))

export const canGrapple = (actor: EffectOwner): boolean =>
  harcmodorOf(actor) === 'kozelharc' && actor.profile.blade === 0

/** fortelyok.harci/harci_anatomia: its fok, or 0 with an axe, a mace or a two-handed weapon, and in a frenzy. */
export const usableAnatomy = (owner: EffectOwner): number =>
  /csatabárd|buzogány/i.test(strikingWeaponOf(owner).name) || hasTwoHandedWeapon(owner) || owner.has('harci-laz')
    ? 0
    : owner.fok('harci-anatomia')

export const NEEDS_RIDER: Phrase = ['gyalogos végezheti, lovas ellen.', 'it is for one on foot against a rider.']
