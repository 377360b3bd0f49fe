// The offers of the pickers, in words.
import { RANGED_CATEGORIES } from '@shared/game/catalog/armoury'
import { customId } from '@shared/game/catalog/custom'
import type { Fortely, Skill } from '@shared/game/catalog/schema'
import type { WeaponKind } from '@shared/game/catalog/vocabulary'
import {
  fortelyOffer,
  fortelyOffers,
  skillOffer,
  skillOffers,
  weaponOffer,
  weaponOffers,
  type Offer,
} from '@shared/game/character/offers'
import type { Sheet } from '@shared/game/sheet'
import { describeRequirements } from '@shared/wording/requirements'
import { language, signed, t } from '../../locales/index'
import type { PickerOption } from '../../ui/options'
import { effectOf, priceLabel } from '../labels'

function optionOf({ rules }: Sheet, offer: Offer, words: Partial<PickerOption<Offer>>): PickerOption<Offer> {
  const needs = describeRequirements(rules, offer.unmet, language.value)
  return { value: offer, label: offer.name, warning: needs && t('sheet.needs', { needs }), ...words }
}

const keywordsOf = (entry: Skill | Fortely | undefined): string | undefined =>
  entry && [...entry.aliases, t(`game.${entry.group}`)].join(' ')

function skillOption(sheet: Sheet, offer: Offer): PickerOption<Offer> {
  const { skill, tradition, value, price } = offer
  return optionOf(sheet, offer, {
    keywords: keywordsOf(skill),
    hint: (tradition ?? skill)?.description[language.value] || t('sheet.customHint'),
    tag: `${t(skill?.primer ? 'game.primer' : 'game.szekunder')} · ${t('game.levelN', { level: value })}: ${price.cost} KP`,
  })
}

export const skillPicks = (sheet: Sheet): PickerOption<Offer>[] =>
  skillOffers(sheet).map((offer) => skillOption(sheet, offer))

export const customSkillPicks = (sheet: Sheet, name: string): PickerOption<Offer>[] =>
  sheet.rules.skills.find(name)
    ? []
    : [skillOption(sheet, skillOffer(sheet, { id: customId(name), name, category: 'szekunder' }))]

function fortelyOption(sheet: Sheet, offer: Offer): PickerOption<Offer> {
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

export const fortelyPicks = (sheet: Sheet): PickerOption<Offer>[] =>
  fortelyOffers(sheet).map((offer) => fortelyOption(sheet, offer))

export const customFortelyPicks = (sheet: Sheet, name: string): PickerOption<Offer>[] =>
  sheet.rules.fortelyok.find(name)
    ? []
    : [fortelyOption(sheet, fortelyOffer(sheet, { id: customId(name), name, fok: 1, category: 'altalanos' }))]

function weaponOption(sheet: Sheet, offer: Offer): PickerOption<Offer> {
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

export const weaponPicks = (sheet: Sheet): PickerOption<Offer>[] =>
  weaponOffers(sheet).map((offer) => weaponOption(sheet, offer))

/** A custom ranged weapon starts from one of four categories, a melee one from its harcmodor. */
export function customWeaponPicks(sheet: Sheet, name: string): PickerOption<Offer>[] {
  const custom = (kind: WeaponKind, category: string | undefined, label: string): PickerOption<Offer>[] =>
    sheet.rules[kind].find(name)
      ? []
      : [
          {
            ...weaponOption(sheet, weaponOffer(sheet, { id: customId(name), name, kind, category })),
            hint: `${t('game.custom')}: ${label}`,
          },
        ]
  return [
    ...RANGED_CATEGORIES.flatMap((category) => custom('ranged', category, t(`combat.${category}`))),
    ...custom('melee', sheet.rules.harcmodorok.melee[0], t('game.melee')),
  ]
}
