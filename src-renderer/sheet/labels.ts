// How the sheet's entries read in one line, on screen and on paper.
import { entriesOf, rowOf } from '@shared/core/keys'
import { editionOf } from '@shared/editions'
import { METAL_NAMES, PIECES, type SfeType } from '@shared/game/catalog/armoury'
import { raceName } from '@shared/game/catalog/catalog'
import type { Fortely } from '@shared/game/catalog/schema'
import type { Budget, Purchase } from '@shared/game/character/kp'
import type { CastingValue, Magic } from '@shared/game/character/magic'
import type { Armour, Character } from '@shared/game/character/schema'
import type { Edition } from '@shared/game/edition'
import type { CheckPenalty } from '@shared/game/health/life'
import { isMetal, structureOf } from '@shared/game/melee/armour'
import type { TwoWeapons } from '@shared/game/melee/two-weapons'
import type { RangedValues } from '@shared/game/ranged/weapon'
import type { Sheet, WeaponValues } from '@shared/game/sheet'
import { addUp, advantageOf, type Breakdown } from '@shared/game/terms'
import { describeAdvantage, describeSfeType } from '@shared/wording/terms'
import { language, signed, t } from '../locales/index'

export const joined = (parts: (string | false | undefined)[], separator = ', '): string =>
  parts.filter(Boolean).join(separator)

export const raceLabel = (character: Character): string =>
  character.creature ? t('creatures.creature') : raceName(editionOf(character).catalog, character.race)

export const subtitleOf = (character: Character): string =>
  joined(
    [
      character.creature?.undead ? t('creatures.undead') : raceLabel(character),
      character.creature
        ? t('creatures.sizeN', { size: character.creature.size })
        : t('game.levelN', { level: character.level }),
      t(`game.${character.kind}`),
      character.player,
    ],
    ' · ',
  )

export function armourLabel(edition: Edition, armour: Armour): string {
  const { workmanships, fits } = edition.armoury
  const fit = fits?.[armour.fit ?? '']
  return joined([
    armour.name,
    structureOf(edition, armour).name,
    isMetal(edition, armour) && METAL_NAMES[armour.metal],
    armour.quality !== 0 && `${t('combat.quality')} ${signed(armour.quality)}`,
    `${t('combat.workmanship')}: ${rowOf(workmanships, armour.workmanship).name}`,
    fit && fit.mgt > 0 && `${t('combat.fit')}: ${fit.name}`,
    Boolean(armour.damage) && `${t('combat.armourDamage')} ${armour.damage}`,
  ])
}

export const piecesLabel = (armour: Armour): string => joined(armour.pieces.map((piece) => PIECES[piece].name))

export function damageLabel(values: Pick<WeaponValues, 'sp'>): string {
  if (!values.sp) return '-'
  return `k20${values.sp.total === 0 ? '' : signed(values.sp.total)}`
}

export const damageKinds = ({ weapon, atutes }: Pick<WeaponValues, 'weapon' | 'atutes'>): string =>
  joined([weapon.damage.join('/'), atutes > 0 && `${t('game.atutes')} ${atutes}`])

/** What the fortély does at this fok. */
export function effectOf(fortely: Fortely, fok: number): string {
  const effect = fortely.foks[Math.min(fok, fortely.foks.length) - 1]?.effect
  return (effect ?? fortely.description)[language.value]
}

export function priceLabel({ cost, free }: Pick<Purchase, 'cost' | 'free'>): string {
  if (cost === 0 && free) return t(`sheet.${free}Price`)
  return cost < 0 ? `${signed(-cost)} KP` : `${cost} KP`
}

/** What is left, as the income less each kind of spending. */
export const remainderOf = ({ total, spent }: Budget): Breakdown =>
  addUp([...total.terms, ...spent.terms.map((term) => ({ ...term, amount: -term.amount }))])

export const rangeLabel = ({ range }: RangedValues): string => (range ? `${range.total} m` : '-')

export const reloadLabel = ({ total }: Breakdown): string => t('combat.rounds', { rounds: total })

export const sfeLabel = (type: SfeType): string => `${describeSfeType(type, language.value)} SFÉ`

/** The SFÉ against weapons: one for each type of blow, or one for all. */
export const weaponSfe = ({ sfe = {} }: Sheet): Breakdown[] =>
  entriesOf(sfe).flatMap(([type, value]) => (type === 'energy' ? [] : [value]))

/** What a wound column costs on checks, as labelled lines. */
export function checkPenaltyLines({ physical, other, advantage }: CheckPenalty): [label: string, value: string][] {
  if (advantage !== undefined) return [[t('sheet.allChecks'), advantage ? describeAdvantage(advantage) : '-']]
  return [
    [t('sheet.physicalChecks'), String(physical)],
    [t('sheet.otherChecks'), String(other)],
  ]
}

export const castingLabel = (value: CastingValue): string => t(`sheet.${value}Casting`)

/** Which of two weapons deals the damage, and what the attack die suffers. */
export function pairNote({ off, parrying, striker, offHandHitsOn, equipped }: TwoWeapons): string {
  if (parrying) return t('combat.parries', { off: off.weapon.name })
  if (offHandHitsOn) return t('combat.whichHits', { off: off.weapon.name, most: offHandHitsOn })
  const advantage = advantageOf(equipped.te.terms)
  const die = advantage !== 0 && t('combat.attackDie', { advantage: describeAdvantage(advantage) })
  return joined([t('combat.strikes', { name: striker.weapon.name }), die], ' ')
}

/** Where training adds to the Aura, this is the part that needs no roll. */
export const auraLabel = ({ auraBase }: Magic): string => t(auraBase ? 'sheet.sureAura' : 'game.aura')
