// 102 (k20: 112): a priest's god, and the spells that the Szférák reach.
import { total } from '../../core/breakdown'
import { byName, sameName } from '../../core/names'
import type { Text } from '../../core/text'
import type { AttributeId } from '../attributes'
import { traditionNamed } from '../catalog/catalog'
import type { Spell, Tradition } from '../catalog/schema'
import { CASTING_LEVEL, TRADITION, skillLevel, type CharacterContext } from '../character/knowledge'
import type { Character } from '../character/schema'
import { effectSources } from '../effects/resolve'
import type { Rulebook } from '../rulebook'

export const KEGY_BONUS = 3
/** The subject that holds the name has a limit of its own. */
const LONGEST_GOD = 40

export const isPriest = (context: CharacterContext): boolean =>
  context.rules.edition.casting.priestLevel(context) >= CASTING_LEVEL

export const godAttributeOf = ({ caster }: Character): AttributeId => caster?.godAttribute ?? 'onuralom'

/** The god stands in the Tradíció's subject: "Szakrális (Arel)". */
export const godIn = (rules: Pick<Rulebook, 'traditions'>, subject = ''): string =>
  rules.traditions.find(subject) ? '' : (/\(([^()]*)\)\s*$/.exec(subject)?.[1] ?? '')

/** The tradition that has gods, if the character follows one. */
export function faithOf({ rules, character }: CharacterContext): { tradition: Tradition; god: string } | undefined {
  for (const { id, subject } of character.skills) {
    const tradition = id === TRADITION ? traditionNamed(rules, subject) : undefined
    if (tradition?.gods) return { tradition, god: godIn(rules, subject) }
  }
  return undefined
}

/** At earlier levels too, or the ledger would show a Tradíció dropped and another bought. */
export function setGod(rules: Rulebook, draft: Character, god: string): void {
  const name = god.replace(/[()]/g, '').slice(0, LONGEST_GOD)
  for (const entry of [draft, ...draft.milestones].flatMap(({ skills }) => skills)) {
    const tradition = entry.id === TRADITION ? traditionNamed(rules, entry.subject) : undefined
    if (tradition?.gods) entry.subject = name.trim() ? `${tradition.name} (${name})` : tradition.name
  }
}

export interface Castable {
  spell: Spell
  kisszfera: number
  /** The highest at or below the Kisszféra. */
  step: Spell['steps'][number]
  /** The {n} of its effect. */
  figure: number
}

function szferaLevels(context: CharacterContext, { szferak, cappedBy }: Spell): SpellBeyond['lacks'] {
  const changes = effectSources(context).flatMap((source) => source.changes.filter(({ target }) => target === 'szfera'))
  const levelOf = (id: string): number =>
    (id === TRADITION ? context.rules.edition.casting.priestLevel(context) : skillLevel(context, id)) +
    total(changes.map(({ skill, amount = 0 }) => (skill === id ? amount : 0)))
  const needed = cappedBy ? [...szferak, [cappedBy]] : szferak
  return needed.map((ids) => ({ ids, has: Math.max(...ids.map(levelOf)) }))
}

/** Those that the priest's god allows, by name, the book's drafts last. */
function spellsOfFaith(context: CharacterContext): Spell[] {
  if (!isPriest(context)) return []
  const god = faithOf(context)?.god
  return context.rules.spells.all
    .filter((spell) => spell.god === undefined || sameName(spell.god, god))
    .sort((first, second) => Number(first.draft ?? false) - Number(second.draft ?? false) || byName(first, second))
}

export interface SpellBeyond {
  spell: Spell
  /** That of its first step. */
  level: number
  /** Each Szféra that is too low; of several `ids` any one will do. */
  lacks: { ids: string[]; has: number }[]
}

export const spellsBeyond = (context: CharacterContext): SpellBeyond[] =>
  spellsOfFaith(context).flatMap((spell) => {
    const level = spell.steps[0]?.level ?? 0
    const lacks = szferaLevels(context, spell).filter(({ has }) => has < level)
    return lacks.length > 0 ? [{ spell, level, lacks }] : []
  })

export function castableSpells(context: CharacterContext): Castable[] {
  return spellsOfFaith(context).flatMap((spell) => {
    const kisszfera = Math.min(...szferaLevels(context, spell).map(({ has }) => has))
    const step = spell.steps.findLast(({ level }) => level <= kisszfera)
    const { base = 0, perLevel = 0 } = spell.figure ?? {}
    return step ? [{ spell, kisszfera, step, figure: base + perLevel * kisszfera }] : []
  })
}

/** What holds at a step: its own effect, after those that it only adds to. A blank step takes nothing away. */
export function effectsAt({ steps }: Spell, step: Castable['step']): Text[] {
  const reached = steps.filter(({ level }) => level <= step.level)
  const basic = reached.findLastIndex(({ effect, adds }) => effect && !adds)
  return reached.slice(Math.max(0, basic)).flatMap(({ effect }) => effect ?? [])
}
