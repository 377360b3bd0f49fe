// What comes with the levels at no KP: Szabad fortélyok, Kultúrkör, Helyismeret and languages.
import { sameName } from '../../core/names'
import { freePicksOf, isCommonTongue } from '../character/budgets'
import { fokOf, type CharacterContext } from '../character/knowledge'
import { LANGUAGE } from '../character/kp'
import { fortelyNeeds, unmetNeeds } from '../character/prerequisites'
import type { FortelyEntry } from '../character/schema'
import type { BuildLimits } from './build-limits'
import { shuffled, type SeededRandom } from './seeded-random'
import { CROSSROADS, LANDS, originOf } from './origins'
import { entryOf } from './purchases'
import type { ShoppingList } from './shopping-list'

/** Takes the next fok, if the rules allow it. */
function raise(
  context: CharacterContext,
  ceilings: BuildLimits,
  id: string,
  typed?: string,
  marks?: Partial<FortelyEntry>,
): boolean {
  const { rules, character } = context
  const fortely = rules.fortelyok.get(id)
  if (!fortely) return false
  const listed = rules.subjects[id]?.find(({ name, aliases }) => name === typed || aliases.includes(typed ?? ''))
  const choice = { id, name: fortely.name, ...(typed && { subject: listed?.name ?? typed }) }
  const fok = fokOf(character, id, choice.subject) + 1
  if (fok > Math.min(fortely.foks.length, ceilings.fok(choice))) return false
  if (unmetNeeds(context, fortelyNeeds(fortely, fok)).length > 0) return false
  Object.assign(entryOf(context, { kind: 'fortely', choice, fortely }), { fok }, marks)
  return true
}

function fill<Item>(room: number, items: Item[], take: (item: Item) => boolean): void {
  let left = room
  for (const item of items) if (left > 0 && take(item)) left -= 1
}

export function takeFreePicks(
  context: CharacterContext,
  list: ShoppingList,
  ceilings: BuildLimits,
  random: SeededRandom,
): void {
  const { szabad, kulturkor, helyismeret } = freePicksOf(context)
  const home = originOf(random, context.character.race)
  const take = (id: string, subject?: string): boolean => raise(context, ceilings, id, subject)
  fill(szabad.left, list.szabad, ({ choice }) => take(choice.id, choice.subject))
  if (kulturkor.left <= 0 && helyismeret.left <= 0) return
  const abroad = (key: 'culture' | 'place'): string[] =>
    shuffled(
      random,
      LANDS.map((land) => land[key]),
    )
  fill(kulturkor.left, [home.culture, ...CROSSROADS.cultures, ...abroad('culture')], (name) => take('kulturkor', name))
  fill(helyismeret.left, [home.place, ...CROSSROADS.places, ...abroad('place')], (name) => take('helyismeret', name))
}

export function learnLanguages(context: CharacterContext, ceilings: BuildLimits, random: SeededRandom): void {
  const { character } = context
  const spoken = (): FortelyEntry[] => character.fortelyok.filter(({ id }) => id === LANGUAGE)
  // Where a language besides the common one is written down, which is the mother tongue is the player's to say.
  if (spoken().every(({ subject, native }) => !native && isCommonTongue(subject)))
    raise(context, ceilings, LANGUAGE, originOf(random, character.race).language, { native: true })
  const { left } = freePicksOf(context).languages
  if (left <= 0) return
  const own = spoken().flatMap(({ subject }) => subject ?? [])
  const foreign = shuffled(
    random,
    LANDS.map(({ language }) => language),
  ).filter((name) => !own.some((each) => sameName(each, name)))
  fill(left, [...own, ...foreign, ...foreign], (name) => raise(context, ceilings, LANGUAGE, name))
}
