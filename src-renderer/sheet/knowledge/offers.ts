// The offers of the pickers, in words.
import { RANGED_CATEGORIES } from '@shared/game/catalog/armoury'
import type { Fortely, Skill } from '@shared/game/catalog/schema'
import type { WeaponKind } from '@shared/game/catalog/vocabulary'
import { knownWeapons } from '@shared/game/character/knowledge'
import { customIdFor, fortelyokNamed, skillsNamed, type NamedOffers } from '@shared/game/character/named-offers'
import {
  fortelyOffers,
  skillOffers,
  weaponOffer,
  weaponOffers,
  type PurchaseOffer,
} from '@shared/game/character/offers'
import { sheetFieldOf } from '@shared/game/problems/problem'
import type { Sheet } from '@shared/game/sheet'
import { describeRequirements } from '@shared/wording/requirements'
import { isSeat } from '../../app/bridge'
import { language, signed, t } from '../../locales/index'
import type { PickerOption } from '../../ui/options'
import { effectOf, priceLabel } from './purchase-labels'

function optionOf(
  { rules }: Sheet,
  offer: PurchaseOffer,
  words: Partial<PickerOption<PurchaseOffer>>,
): PickerOption<PurchaseOffer> {
  const needs = describeRequirements(rules, offer.unmet, language.value)
  return { value: offer, label: offer.name, warning: needs && t('sheet.needs', { needs }), ...words }
}

const typedPicks = (
  { meant, custom }: NamedOffers,
  option: (offer: PurchaseOffer) => PickerOption<PurchaseOffer>,
): PickerOption<PurchaseOffer>[] => [
  ...meant.map((offer): PickerOption<PurchaseOffer> => ({ ...option(offer), role: 'meant' })),
  ...(custom ? [{ ...option(custom), role: 'custom' } as const] : []),
]

/** A dagger is one weapon in the hand and another when thrown. */
function twinsApart(options: PickerOption<PurchaseOffer>[]): PickerOption<PurchaseOffer>[] {
  return options.map((option) => {
    const { name, weaponKind } = option.value
    const hasTwin = weaponKind && options.some(({ value }) => value.name === name && value.weaponKind !== weaponKind)
    return hasTwin ? { ...option, note: t(`game.${weaponKind}`) } : option
  })
}

const keywordsOf = (entry: Skill | Fortely | undefined): string | undefined =>
  entry && [...entry.aliases, t(`game.${entry.group}`)].join(' ')

function skillOption(sheet: Sheet, offer: PurchaseOffer): PickerOption<PurchaseOffer> {
  const { skill, tradition, value, price } = offer
  return optionOf(sheet, offer, {
    keywords: keywordsOf(skill),
    hint: (tradition ?? skill)?.description[language.value] || t('sheet.customHint'),
    tag: `${t(skill?.primer ? 'game.primer' : 'game.szekunder')} · ${t('game.levelN', { level: value })}: ${price.cost} KP`,
  })
}

export const skillPicks = (sheet: Sheet): PickerOption<PurchaseOffer>[] =>
  skillOffers(sheet).map((offer) => skillOption(sheet, offer))

export const customSkillPicks = (sheet: Sheet, name: string): PickerOption<PurchaseOffer>[] =>
  typedPicks(skillsNamed(sheet, name), (offer) => skillOption(sheet, offer))

function fortelyOption(sheet: Sheet, offer: PurchaseOffer): PickerOption<PurchaseOffer> {
  const { name, fortely, value: fok, weaponKind } = offer
  const known = fortely && sheet.rules.fortelyok.get(fortely.id)
  const effect = known && (fok > 1 || weaponKind ? effectOf(known, fok) : known.description[language.value])
  return optionOf(sheet, offer, {
    label: fok > 1 && !weaponKind ? `${name}, ${t('game.fokN', { fok })}` : name,
    keywords: keywordsOf(known),
    hint: weaponKind
      ? `${t(`game.${weaponKind}`)}, ${t('game.fokN', { fok })}: ${effect}`
      : (effect ?? t('sheet.customHint')),
    tag: `${t(`game.${known?.group ?? 'custom'}`)} · ${priceLabel(offer.price)}`,
  })
}

/** A gift is the KM's to raise. */
const raisesAGift = ({ character }: Sheet, { field }: PurchaseOffer): boolean =>
  character.fortelyok.some(({ gift }, index) => gift && field === sheetFieldOf('fortelyok', index))

export const fortelyPicks = (sheet: Sheet): PickerOption<PurchaseOffer>[] =>
  twinsApart(
    fortelyOffers(sheet)
      .filter((offer) => !(isSeat && raisesAGift(sheet, offer)))
      .map((offer) => fortelyOption(sheet, offer)),
  )

export const customFortelyPicks = (sheet: Sheet, name: string): PickerOption<PurchaseOffer>[] =>
  typedPicks(fortelyokNamed(sheet, name), (offer) => fortelyOption(sheet, offer))

function weaponOption(sheet: Sheet, offer: PurchaseOffer): PickerOption<PurchaseOffer> {
  const { weapon, weaponKind = 'melee' } = offer
  if (!weapon) return optionOf(sheet, offer, {})
  const harcmodor = sheet.rules.skills.get(weapon.harcmodor)?.name ?? ''
  const values = 'ce' in weapon ? `CÉ ${signed(weapon.ce)}` : `TÉ ${signed(weapon.te)}, VÉ ${signed(weapon.ve)}`
  return optionOf(sheet, offer, {
    keywords: [...weapon.aliases, harcmodor, t(`game.${weaponKind}`)].join(' '),
    hint: weapon.description[language.value],
    tag: `${harcmodor} · ${values}`,
  })
}

export const weaponPicks = (sheet: Sheet): PickerOption<PurchaseOffer>[] =>
  twinsApart(weaponOffers(sheet).map((offer) => weaponOption(sheet, offer)))

/** A custom ranged weapon starts from one of four categories, a melee one from its harcmodor. */
export function customWeaponPicks(sheet: Sheet, name: string): PickerOption<PurchaseOffer>[] {
  function custom(kind: WeaponKind, category: string | undefined, label: string): PickerOption<PurchaseOffer>[] {
    const id = customIdFor(sheet.rules[kind], knownWeapons(sheet.character), name)
    if (!id) return []
    const option = weaponOption(sheet, weaponOffer(sheet, { id, name, kind, category }))
    return [{ ...option, hint: `${t('game.custom')}: ${label}`, role: 'custom' }]
  }
  return [
    ...custom('melee', sheet.rules.harcmodorok.melee[0], t('game.melee')),
    ...RANGED_CATEGORIES.flatMap((category) => custom('ranged', category, t(`combat.${category}`))),
  ]
}
