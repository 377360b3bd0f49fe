// What a fighter chooses and begins, in words.
import { say, type Phrase } from '../core/phrase'
import type { Language } from '../core/text'
import { referenceTo } from '../game/character/weapon-reference'
import { type Encounter, type FighterState } from '../game/fight/schema'
import { fighterName } from '../game/fight/fighter-names'
import { profileOf } from '../game/fight/state/combat-profile'
import { SPELL } from '../game/fight/state/fight-state'
import { PAIR_KEY, weaponKeysOf } from '../game/fight/turns/weapon-choice'
import type { Sheet, WeaponValues } from '../game/sheet'

const INITIATIVE: Phrase = ['{name} kezdeményezése: {face}', '{name} rolls initiative: {face}']
const HALF_THROWN: Phrase = ['{who} → {whom}, eddig: {faces}', '{who} → {whom}, so far: {faces}']
const BY_PLAYER: Phrase = ['{name} (a játékostól)', '{name} (by the player)']
const BARE_HANDS: Phrase = ['Puszta kéz', 'Bare hands']
const A_SPELL: Phrase = ['Varázslás', 'Casting']

interface WeaponChoice {
  value: string
  label: string
}

/** Two of one name are numbered in the sheet's order. */
export const weaponOptions = (weapons: WeaponValues[]): WeaponChoice[] =>
  weapons.map((values) => {
    const { entry, label } = values
    const alike = weapons.filter((other) => other.label === label)
    return { value: referenceTo(entry), label: alike.length > 1 ? `${label} (${alike.indexOf(values) + 1}.)` : label }
  })

export function describeWeaponChoices(sheet: Sheet, language: Language): WeaponChoice[] {
  const listed = weaponOptions(sheet.weapons)
  const other = (key: string): string =>
    key === PAIR_KEY ? profileOf(sheet).label : say(key === SPELL ? A_SPELL : BARE_HANDS, language)
  return weaponKeysOf(sheet).map(
    (key) => listed.find(({ value }) => value === key) ?? { value: key, label: other(key) },
  )
}

export const describeInitiativeRoll = (name: string, face: number | undefined, language: Language): string =>
  say(INITIATIVE, language, { name, face })

export function describeHalfThrown(
  { fighters }: Encounter,
  attacker: FighterState,
  { target, dice }: NonNullable<FighterState['now']['halfThrown']>,
  language: Language,
): string {
  const whom = fighters.filter(({ id }) => id === target).map(fighterName)
  const faces = dice.map(({ face }) => face).join(', ')
  return say(HALF_THROWN, language, { who: fighterName(attacker), whom: whom.join(), faces })
}

export const describeAsPlayers = (name: string, language: Language): string => say(BY_PLAYER, language, { name })

/** What follows the player's name in a list of what players did: an action's name that says neither again. */
export function afterPlayersName(who: string, action: string): string {
  const mark = BY_PLAYER.map((text) => text.replace('{name}', '')).find((ending) => action.endsWith(ending))
  const name = mark ? action.slice(0, -mark.length) : action
  return [`${who}: `, `${who} `].some((start) => name.startsWith(start)) ? name.slice(who.length) : `: ${name}`
}
