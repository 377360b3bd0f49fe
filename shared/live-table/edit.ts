// What a player may change of their own character.
import { baseOf, edited, rebased } from '../api/edits'
import { keysOf } from '../core/keys'
import { merged } from '../core/merge'
import { isDeepEqual } from '../core/patches'
import { Refusal } from '../core/refusal'
import { schemaFor } from '../edition-schemas'
import { isCustom } from '../game/catalog/custom'
import { CUSTOM_CATEGORY } from '../game/character/named-offers'
import type { Character, WeaponEntry } from '../game/character/schema'
import { withHouseEntries } from '../game/file/house-entries'
import { parseStrictly } from '../game/file/parse'
import { withoutSpentStabilising } from '../game/health/tending'
import { entryIdentity } from '../game/identity'
import { characterForPlayers } from '../game/players-view'
import type { Rulebook } from '../game/rulebook'
import type { MessageOf } from './messages'
import { hasStats, isNumberedByKm, isPricedByKm } from './set-by-km'

/** A new field needs a line. */
const IS_THE_PLAYERS: Record<keyof Character, boolean> = {
  name: true,
  player: true,
  race: true,
  attributes: true,
  hm: true,
  cm: true,
  skills: true,
  fortelyok: true,
  weapons: true,
  masteries: true,
  armour: true,
  shield: true,
  spareArmours: true,
  spareShields: true,
  withoutAcrobatics: true,
  hatterek: true,
  equipment: true,
  money: true,
  szilank: true,
  wounds: true,
  caster: true,
  description: true,
  notes: true,
  portrait: true,
  edition: false,
  id: false,
  kind: false,
  level: false,
  creature: false,
  size: false,
  rerolledAt: false,
  effects: false,
  party: false,
  scene: false,
  tags: false,
  archived: false,
  kmNotes: false,
  waivers: false,
  milestones: false,
  extra: false,
}

/** A creature's values are typed by the KM, and no budget limits them. */
const IS_THE_PLAYERS_OF_A_CREATURE: (keyof Character)[] = [
  'name',
  'player',
  'szilank',
  'wounds',
  'caster',
  'description',
  'notes',
  'portrait',
]

const isThePlayers = ({ creature }: Character, key: string): boolean =>
  creature ? IS_THE_PLAYERS_OF_A_CREATURE.some((own) => own === key) : Reflect.get(IS_THE_PLAYERS, key) === true

const giftsOf = ({ fortelyok }: Character): unknown[] =>
  fortelyok.filter(({ gift }) => gift).map(({ id, name, subject, fok, note }) => ({ id, name, subject, fok, note }))

/** With what they are for, so that a price can be neither shed nor lent to another entry. */
const pricesOf = (rules: Rulebook, character: Character): unknown[] =>
  keysOf(CUSTOM_CATEGORY).map((list) =>
    character[list]
      .filter((entry) => isPricedByKm(rules, list, entry))
      .map(({ id, name, subject, category }) => ({ id, name, subject, category })),
  )

const armsOf = ({ weapons, masteries = [] }: Character): WeaponEntry[] => [...weapons, ...masteries]

/** A weapon's own numbers are a house weapon's, or those that the KM gave to that very weapon, and it keeps them. */
function changesStats(rules: Rulebook, before: Character, after: Character): boolean {
  const numbersOf = ({ id, kind, name, category, stats }: WeaponEntry): unknown =>
    rules[kind].get(id) ? { id, kind, stats } : { id, kind, name, category, stats }
  const areAmong = (weapons: WeaponEntry[], others: WeaponEntry[]): boolean =>
    weapons.every((weapon) => others.some((other) => isDeepEqual(numbersOf(weapon), numbersOf(other))))
  const ofTheHouse = armsOf(withHouseEntries(after, rules)).filter(({ id, kind }) => {
    const listed = rules[kind].get(id)
    return listed && isCustom(listed)
  })
  const kept = before.weapons.filter((weapon) => isNumberedByKm(rules, weapon))
  return !areAmong(armsOf(after).filter(hasStats), [...armsOf(before), ...ofTheHouse]) || !areAmong(kept, after.weapons)
}

/** What the KM awards can only be spent, once the character is in play. */
function awardsItself(before: Character, after: Character): boolean {
  if (after.szilank > before.szilank) return true
  if (before.archived) return false
  const [was, now] = [before.caster ?? {}, after.caster ?? {}]
  const isRefilled = (was.spentSlots ?? []).some((slot) => !now.spentSlots?.includes(slot))
  return (now.kegy ?? 0) > (was.kegy ?? 0) || isRefilled || (now.slotMinutes ?? 0) > (was.slotMinutes ?? 0)
}

function touchesTheKms(rules: Rulebook, before: Character, after: Character): boolean {
  return (
    !isDeepEqual(giftsOf(before), giftsOf(after)) ||
    !isDeepEqual(pricesOf(rules, before), pricesOf(rules, after)) ||
    changesStats(rules, before, after) ||
    (before.wounds.state === 'dead' && after.wounds.state !== 'dead') ||
    // A race that the book does not have would have no limits.
    (after.race !== before.race && !rules.races.get(after.race)) ||
    awardsItself(before, after) ||
    // It would plant keys that the player is never shown.
    !isDeepEqual(characterForPlayers(after), after)
  )
}

/** The edit is made on what the player is shown, and then merged into the whole, so that it erases no secret. */
export function afterPlayersEdit<Held extends Character>(
  rules: Rulebook,
  held: Held,
  { set, was }: Pick<MessageOf<'edit'>, 'set' | 'was'>,
): Held {
  if (Object.keys(set).some((key) => !isThePlayers(held, key))) throw new Refusal('only-the-km')
  const checked = (value: object): Character => parseStrictly(schemaFor(held), value)
  const seen = characterForPlayers(held)
  const edit = { kind: 'character', id: held.id, set, was } as const
  checked(edited(seen, edit))
  // The device may hold a text as it was typed, which was tidied when it was stored.
  const current = rebased(checked(baseOf(seen, edit)), seen, edit)
  if (!current) throw new Refusal('stale-edit')
  const wanted = checked(current)
  if (touchesTheKms(rules, seen, wanted)) throw new Refusal('only-the-km')
  const whole = merged(seen, held, wanted, { identityOf: entryIdentity, decide: ({ theirs }) => theirs }) as Held
  return 'wounds' in set ? { ...whole, effects: withoutSpentStabilising({ rules, character: whole }).effects } : whole
}
