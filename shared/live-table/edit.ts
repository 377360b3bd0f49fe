// What a player may change of their own character.
import { baseOf, edited, rebased } from '../api/edits'
import { keysOf } from '../core/keys'
import { merged } from '../core/merge'
import { isDeepEqual } from '../core/patches'
import { Refusal } from '../core/refusal'
import { schemaFor } from '../edition-schemas'
import { isCustom } from '../game/catalog/custom'
import { CUSTOM_CATEGORY } from '../game/character/named-offers'
import type { Build, Character, WeaponEntry } from '../game/character/schema'
import { withHouseEntries } from '../game/file/house-entries'
import { parseStrictly } from '../game/file/parse'
import { withoutSpentStabilising } from '../game/health/tending'
import { entryIdentity } from '../game/identity'
import { characterForPlayers } from '../game/players-view'
import type { Rulebook } from '../game/rulebook'
import type { MessageOf } from './messages'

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

const giftsOf = ({ fortelyok }: Character): unknown[] =>
  fortelyok.filter(({ gift }) => gift).map(({ id, subject, fok }) => ({ id, subject, fok }))

const armsOf = ({ weapons, masteries = [] }: Character): WeaponEntry[] => [...weapons, ...masteries]

/** A weapon's own numbers are those that the KM gave, or a house weapon's. */
function inventsStats(rules: Rulebook, before: Character, after: Character): boolean {
  const ofTheHouse = armsOf(withHouseEntries(after, rules)).filter(({ id, kind }) => {
    const listed = rules[kind].get(id)
    return listed && isCustom(listed)
  })
  const granted = [...armsOf(before), ...ofTheHouse]
  return armsOf(after).some(
    ({ stats = {} }) => Object.keys(stats).length > 0 && !granted.some((own) => isDeepEqual(own.stats, stats)),
  )
}

/** The KM prices what the rulebook does not list. Dropping it and taking it again does not shed an earlier level's price. */
function setsAPrice(rules: Rulebook, before: Character, after: Character): boolean {
  return keysOf(CUSTOM_CATEGORY).some((list) =>
    after[list].some(({ id, category }) => {
      if (rules[list].get(id)) return false
      const namesakesIn = (build: Build): { category?: string }[] => build[list].filter((entry) => entry.id === id)
      const known = [...before.milestones, before].map(namesakesIn).findLast((entries) => entries.length > 0)
      return !(known ?? [{ category: CUSTOM_CATEGORY[list] }]).some((entry) => entry.category === category)
    }),
  )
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
    inventsStats(rules, before, after) ||
    setsAPrice(rules, before, after) ||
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
  if (Object.keys(set).some((key) => Reflect.get(IS_THE_PLAYERS, key) !== true)) throw new Refusal('only-the-km')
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
