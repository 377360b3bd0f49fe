// 066_05, 069_04: what an aimed blow can aim at, and whether it finds the place bare.
import type { Phrase } from '../../../core/phrase'
import type { Armour } from '../../character/schema'
import { wornArmour } from '../../melee/armour'
import type { EffectOwner, ManoverResult, ManoverVariant } from './entry'
import { canStab, hasCrushingWeapon, holdsWeapon, usableAnatomy, strikingWeaponOf } from './manover-needs'

type Piece = Armour['pieces'][number]

const coverOf = ({ profile: { sheet } }: EffectOwner): number =>
  wornArmour(sheet.character) ? (sheet.armour?.cover.total ?? 0) : 0

const lacks =
  (...pieces: Piece[]) =>
  ({ character }: EffectOwner): boolean =>
    !wornArmour(character)?.pieces.some((piece) => pieces.includes(piece))

const hasBareArm = lacks('felkar', 'alkar')
const hasBareLeg = lacks('comb', 'labszar')
export const hasBareHead = lacks('sisak')
export const hasGap = (foe: EffectOwner): boolean => coverOf(foe) < 100
export const NO_GAP: Phrase = ['az ellenfél vértjén nincs rés.', "the foe's armour has no gap."]

/** What the weapon and a charge add to an aimed blow. */
export const aimedBlowModifier =
  (nimble: string[]) =>
  (actor: EffectOwner): number =>
    (nimble.includes(strikingWeaponOf(actor).id) ? -2 : 0) +
    (hasCrushingWeapon(actor) && holdsWeapon(actor) ? 2 : 0) +
    (actor.has('roham') ? 2 : 0)

interface Aiming {
  /** Added to the Nehézség of every aim. */
  shift?: number
  /** What a blow at a bare point adds to the damage, and one at any other bare place. */
  pointSp?: ManoverResult['bareSp']
  placeSp?: ManoverResult['bareSp']
}

export const aims = ({ shift = 0, placeSp, pointSp = placeSp }: Aiming = {}): ManoverVariant[] => [
  {
    id: 'gap',
    label: ['Fedetlen testrészre', 'At a gap in the armour'],
    difficulty: (_actor, foe) => coverOf(foe) / 10 + shift,
    bars: (_actor, foe) =>
      coverOf(foe) === 0 ? ['az ellenfélen nincs vért.', 'the foe wears no armour.'] : !hasGap(foe) && NO_GAP,
    result: { damage: 'weapon', avoidsArmour: hasGap, bareSp: placeSp },
  },
  {
    id: 'limb',
    label: ['Végtagra', 'At a limb'],
    difficulty: () => 8 + shift,
    result: { damage: 'weapon', avoidsArmour: (foe) => hasBareArm(foe) || hasBareLeg(foe), bareSp: placeSp },
  },
  {
    id: 'point',
    label: ['Egy pontra, szúrással', 'At a point, with a stab'],
    difficulty: () => 10 + shift,
    bars: (actor) => !canStab(actor) && ['pontra csak szúrófegyverrel lehet.', 'a point takes a weapon that stabs.'],
    result: { damage: 'weapon', type: 'S', avoidsArmour: hasGap, bareSp: pointSp },
  },
  {
    id: 'eye',
    label: ['Szemre', 'At an eye'],
    // fortelyok.harci/harci_anatomia
    difficulty: (actor, _foe, { isHumanoid }) =>
      (isHumanoid && usableAnatomy(actor) >= 3 && !holdsWeapon(actor) ? 10 : 12) + shift,
    result: { damage: 'weapon', avoidsArmour: hasBareHead, bareSp: placeSp },
  },
]

export const LIMBS_TO_SEVER: ManoverVariant[] = [
  { id: 'hand', label: ['Kezet', 'A hand'], result: { damage: 'weapon', avoidsArmour: hasBareArm, seversFrom: 3 } },
  {
    id: 'leg',
    label: ['Lábat', 'A leg'],
    difficulty: () => 10,
    result: { damage: 'weapon', avoidsArmour: hasBareLeg, seversFrom: 2 },
  },
]
