import { keysOf } from '@shared/core/keys'
import { RANGED_CATEGORIES, customId } from '@shared/game/catalog/custom'
import type { MeleeWeapon, RangedWeapon } from '@shared/game/catalog/schema'
import { MELEE_HARCMODOROK, type WeaponKind } from '@shared/game/catalog/vocabulary'
import { mesterfegyverOf } from '@shared/game/character/knowledge'
import type { WeaponEntry } from '@shared/game/character/schema'
import { fieldOf } from '@shared/game/problems/problem'
import { weaponOf } from '@shared/game/rulebook'
import type { Sheet } from '@shared/game/sheet'
import { useRules } from '../../app/rules'
import { language, signed, t } from '../../locales/index'
import type { PickerOption } from '../../ui/options'
import { warningOf, type Offer } from '../knowledge/offers'

function offerOf(
  { rules, character }: Sheet,
  choice: Pick<WeaponEntry, 'id' | 'name' | 'kind'> & Partial<WeaponEntry>,
): PickerOption<Offer> {
  const entry: WeaponEntry = { ...choice, mesterfegyver: 0, quality: 0 }
  const weapon = weaponOf(rules, entry)
  const harcmodor = rules.skills.get(weapon.harcmodor)?.name ?? ''
  const values = 'ce' in weapon ? `CÉ ${signed(weapon.ce)}` : `TÉ ${signed(weapon.te)}, VÉ ${signed(weapon.ve)}`
  return {
    label: weapon.name,
    keywords: [...weapon.aliases, harcmodor, t(`game.${entry.kind}`)].join(' '),
    hint: weapon.description[language.value],
    tag: `${harcmodor} · ${values}`,
    warning: warningOf(character, weapon.needs),
    value: {
      field: fieldOf('weapons', character.weapons.length),
      take: (draft) => draft.weapons.push({ ...entry, mesterfegyver: mesterfegyverOf(character, entry) }),
    },
  }
}

export function weaponOffers(sheet: Sheet): PickerOption<Offer>[] {
  const offersOf = (kind: WeaponKind, weapons: (MeleeWeapon | RangedWeapon)[]): PickerOption<Offer>[] =>
    weapons.map(({ id, name }) => {
      // The character keeps a house weapon's numbers, in case the house rule goes.
      const { category, stats, attribute } =
        useRules().houseRules.weapons.find((own) => own.id === id && own.kind === kind) ?? {}
      return offerOf(sheet, { id, name, kind, category, stats, attribute })
    })
  return [...offersOf('ranged', sheet.rules.ranged.all), ...offersOf('melee', sheet.rules.melee.all)]
}

/** A custom ranged weapon starts from one of 071's four categories, a melee one from its harcmodor. */
export function customWeaponOffers(sheet: Sheet, name: string): PickerOption<Offer>[] {
  const custom = (kind: WeaponKind, category: string, label: string): PickerOption<Offer>[] =>
    sheet.rules[kind].find(name)
      ? []
      : [{ ...offerOf(sheet, { id: customId(name), name, kind, category }), hint: `${t('game.custom')}: ${label}` }]
  return [
    ...keysOf(RANGED_CATEGORIES).flatMap((category) => custom('ranged', category, t(`combat.${category}`))),
    ...custom('melee', MELEE_HARCMODOROK[0], t('game.melee')),
  ]
}
