// What the pickers offer: each entry with its price and unmet requirements, and the edit that takes it.
import { fullName, sameName } from '@shared/core/names'
import { customId, isCustom } from '@shared/game/catalog/custom'
import type { Fortely, Requirement, Skill } from '@shared/game/catalog/schema'
import { MESTERFEGYVER, TRADITION, sameWeapon } from '@shared/game/character/knowledge'
import { KP_PER_FOK, purchasesOf, skillCost } from '@shared/game/character/kp'
import { fortelyNeeds, mesterfegyverNeeds, skillNeeds, unmetNeeds } from '@shared/game/character/prerequisites'
import type { Character, FortelyEntry, SkillEntry, WeaponEntry } from '@shared/game/character/schema'
import { fieldOf, type Field } from '@shared/game/problems/problem'
import type { Sheet } from '@shared/game/sheet'
import { BOOK } from '@shared/k100/catalog/book'
import { describeRequirements } from '@shared/wording/requirements'
import { language, t } from '../../locales/index'
import type { Change } from '../../roster/characters'
import type { PickerOption } from '../../ui/options'
import { effectOf, priceLabel } from '../labels'

export interface Offer {
  take: Change
  /** Where the cursor goes afterwards. */
  field: Field
  skill?: Skill
  fortely?: Fortely
}

export function warningOf(character: Character, needs: Requirement[]): string | undefined {
  const unmet = unmetNeeds(character, needs)
  return unmet.length > 0 ? t('sheet.needs', { needs: describeRequirements(unmet, language.value) }) : undefined
}

/** A new skill starts at 3, the book's zero point, or as near to it as the level allows. */
const startingLevel = ({ level }: Character, primer: boolean): number => (primer ? Math.min(3, level) : 3)

function skillOffer(
  { rules, character }: Sheet,
  entry: Omit<SkillEntry, 'level'>,
  primer: boolean,
  skill?: Skill,
): PickerOption<Offer> {
  const level = startingLevel(character, primer)
  const tradition = BOOK.traditions.find(entry.subject ?? '')
  return {
    label: fullName(entry),
    keywords: skill && [...skill.aliases, t(`game.${skill.group}`)].join(' '),
    hint: (tradition ?? skill)?.description[language.value] ?? t('sheet.customHint'),
    tag: `${t(primer ? 'game.primer' : 'game.szekunder')} · ${t('game.levelN', { level })}: ${skillCost(rules, level)} KP`,
    warning: skill && warningOf(character, skillNeeds(skill, level, entry.subject)),
    value: {
      skill,
      field: fieldOf('skills', character.skills.length),
      take: (draft) => draft.skills.push({ ...entry, level }),
    },
  }
}

export function skillOffers(sheet: Sheet): PickerOption<Offer>[] {
  const has = (id: string, subject?: string): boolean =>
    sheet.character.skills.some((entry) => entry.id === id && sameName(entry.subject, subject))
  return sheet.rules.skills.all.flatMap((skill) => {
    const { id, name, primer } = skill
    const category = isCustom(skill) ? (primer ? 'primer' : 'szekunder') : undefined
    const subjects = id === TRADITION ? BOOK.traditions.all.map((tradition) => tradition.name) : [undefined]
    return subjects
      .filter((subject) => !has(id, subject))
      .map((subject) => skillOffer(sheet, { id, name, subject, category }, primer, skill))
  })
}

export const customSkillOffers = (sheet: Sheet, name: string): PickerOption<Offer>[] =>
  sheet.rules.skills.find(name) ? [] : [skillOffer(sheet, { id: customId(name), name, category: 'szekunder' }, false)]

function fortelyOffer(
  { rules, character, purchases }: Sheet,
  entry: FortelyEntry,
  index: number,
  fortely?: Fortely,
): PickerOption<Offer> {
  const taken = { ...character, fortelyok: character.fortelyok.toSpliced(index, 1, entry), weapons: [] }
  const { cost = 0, free } = purchasesOf(rules, taken).fortelyok[index] ?? {}
  return {
    label: entry.fok > 1 ? `${entry.name}, ${t('game.fokN', { fok: entry.fok })}` : entry.name,
    keywords: fortely && [...fortely.aliases, t(`game.${fortely.group}`)].join(' '),
    hint: fortely
      ? entry.fok > 1
        ? effectOf(fortely, entry.fok)
        : fortely.description[language.value]
      : t('sheet.customHint'),
    tag: `${t(`game.${fortely?.group ?? 'custom'}`)} · ${priceLabel({ cost: cost - (purchases.fortelyok[index]?.cost ?? 0), free })}`,
    warning: fortely && free !== 'tradition' ? warningOf(character, fortelyNeeds(fortely, entry.fok)) : undefined,
    value: { fortely, field: fieldOf('fortelyok', index), take: (draft) => (draft.fortelyok[index] = entry) },
  }
}

export function setMesterfegyver(draft: Character, weapon: WeaponEntry, fok: number): void {
  for (const entry of draft.weapons) if (sameWeapon(entry, weapon)) entry.mesterfegyver = fok
}

function mesterfegyverOffers({ character, weapons }: Sheet, fortely: Fortely): PickerOption<Offer>[] {
  return weapons
    .filter(({ mesterfegyver }) => mesterfegyver < fortely.foks.length)
    .map(({ entry, weapon, mesterfegyver }) => ({
      label: `${fortely.name}: ${weapon.name}`,
      hint: `${t(`game.${entry.kind}`)}, ${t('game.fokN', { fok: mesterfegyver + 1 })}: ${effectOf(fortely, mesterfegyver + 1)}`,
      tag: `${t('game.harci')} · ${KP_PER_FOK} KP`,
      warning: warningOf(character, mesterfegyverNeeds(weapon.harcmodor, mesterfegyver + 1)),
      value: {
        fortely,
        field: 'fortelyok',
        take: (draft: Character) => setMesterfegyver(draft, entry, mesterfegyver + 1),
      },
    }))
}

/** A new fortély, or the next fok of one that is owned. */
export function fortelyOffers(sheet: Sheet): PickerOption<Offer>[] {
  const { fortelyok } = sheet.character
  return sheet.rules.fortelyok.all.flatMap((fortely) => {
    const { id, name } = fortely
    if (id === MESTERFEGYVER) return mesterfegyverOffers(sheet, fortely)
    const index = fortely.repeatable ? -1 : fortelyok.findIndex((entry) => entry.id === id)
    const owned = fortelyok[index]
    if (owned)
      return owned.fok < fortely.foks.length
        ? [fortelyOffer(sheet, { ...owned, fok: owned.fok + 1 }, index, fortely)]
        : []
    return [
      fortelyOffer(
        sheet,
        { id, name, fok: 1, category: isCustom(fortely) ? fortely.group : undefined },
        fortelyok.length,
        fortely,
      ),
    ]
  })
}

export function customFortelyOffers(sheet: Sheet, name: string): PickerOption<Offer>[] {
  if (sheet.rules.fortelyok.find(name)) return []
  return [
    fortelyOffer(sheet, { id: customId(name), name, fok: 1, category: 'altalanos' }, sheet.character.fortelyok.length),
  ]
}
