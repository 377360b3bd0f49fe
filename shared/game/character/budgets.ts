// Every allowance besides KP.
import { total } from '../../core/breakdown'
import { recordFromKeys } from '../../core/keys'
import { foldName, fullName } from '../../core/names'
import { ATTRIBUTES, ATTRIBUTE_NAMES, type AttributeId } from '../attributes'
import { fortelyOf, type Rulebook } from '../rulebook'
import { SCALES } from '../scales'
import { addUp, type Term } from '../terms'
import { MESTERFEGYVER, entryKey, masteredWeapons, skillTerm, type CharacterContext } from './knowledge'
import { COMBAT_GROUPS, LANGUAGE, QUOTAS, budget, quotaOf, quotasAt, type Budget, type Quota } from './kp'
import type { Build, Character, FortelyEntry } from './schema'

/** The whole price of the values -5 to +7. */
const ATTRIBUTE_COSTS = [0, 1, 2, 3, 4, 5, 6, 8, 11, 15, 20, 26, 33]
export const attributeCost = (value: number): number => ATTRIBUTE_COSTS[value - SCALES.attribute.min] ?? 0

export const attributeLimits = ({ rules, character }: CharacterContext, id: AttributeId): [number, number] =>
  rules.races.get(character.race)?.limits[id] ?? [-5, 5]

export function attributePoints({ rules, character: { level, attributes } }: CharacterContext<Build>): Budget {
  const { source, everyLevels, points } = rules.edition.tables.attributeGrant
  const grants = Math.floor(level / everyLevels)
  return budget(
    addUp([{ source: 'attribute-pool', amount: 64 }, grants > 0 && { source, amount: points * grants }]),
    addUp(
      ATTRIBUTES.map((id) => ({
        source: 'attribute',
        id,
        name: ATTRIBUTE_NAMES[id],
        amount: attributeCost(attributes[id]),
      })),
    ),
  )
}

/** An NJK has no skill caps. */
export function skillCap({ level, kind }: Character, primer: boolean): number {
  return kind === 'njk' ? SCALES.skill.max : Math.min(SCALES.skill.max, primer ? level : level + 3)
}

/** Of a fortély that is listed twice only the higher fok counts. */
function combatFoks({ rules, character }: CharacterContext<Build>): number {
  const { countsMesterfegyver } = rules.edition.tables.hm
  const foks = new Map<string, number>()
  for (const entry of character.fortelyok) {
    const { group, repeatable } = fortelyOf(rules, entry)
    const key = entryKey(entry, repeatable)
    if (COMBAT_GROUPS.includes(group) && (countsMesterfegyver || entry.id !== MESTERFEGYVER))
      foks.set(key, Math.max(entry.fok, foks.get(key) ?? 0))
  }
  const masteries = countsMesterfegyver ? masteredWeapons(character) : []
  return total([...foks.values(), ...masteries.map((weapon) => weapon.mesterfegyver)])
}

/** R6, K6: every harci and távharc fok counts, but only the melee harcmodorok. */
export function hmBudget(context: CharacterContext<Build>): Budget {
  const { rules, character } = context
  const { perStep, otherSkills } = rules.edition.tables.hm
  const foks = combatFoks(context)
  const skills = [...rules.harcmodorok.melee, ...otherSkills].map((id) =>
    skillTerm(context, id, (level) => perStep * level),
  )
  return budget(
    addUp([{ source: 'harci-fok', value: foks, amount: perStep * foks }, ...skills.filter(({ amount }) => amount > 0)]),
    addUp([{ source: 'hm', amount: character.hm.te + character.hm.ve }]),
  )
}

export function cmBudget({ rules, character: { level, cm } }: CharacterContext<Build>): Budget {
  const allowed = rules.edition.tables.cmPerLevel * level
  return budget(addUp([{ source: 'level', value: level, amount: allowed }]), addUp([{ source: 'cm', amount: cm }]))
}

function pickTerm(rules: Rulebook, entry: FortelyEntry, amount: number): Term {
  const name = fullName({ name: fortelyOf(rules, entry).name, subject: entry.subject })
  return { source: 'fortely', id: entry.id, name, value: entry.fok, amount }
}

function freePicks({ rules, character }: CharacterContext<Build>, quota: Quota): Budget {
  const picks = character.fortelyok.filter((entry) => !entry.gift && quotaOf(fortelyOf(rules, entry)) === quota)
  return budget(
    addUp([{ source: 'free-picks', value: character.level, amount: quotasAt(character.level)[quota] }]),
    addUp(picks.map((entry) => pickTerm(rules, entry, entry.fok))),
  )
}

export const COMMON_TONGUE = 'Közös'
export const isCommonTongue = (name = ''): boolean => /^(kozos|pyarroni)/.test(foldName(name))

function languagePoints(context: CharacterContext<Build>): Budget {
  const languages = context.character.fortelyok.filter((entry) => entry.id === LANGUAGE && !entry.gift && entry.fok > 0)
  // nyelvtanulas: one mother tongue and the common tongue come free, at the first fok.
  const free = [languages.find(({ native }) => native), languages.find(({ subject }) => isCommonTongue(subject))]
  const paidFoks = (entry: FortelyEntry): number => entry.fok - (free.includes(entry) ? 1 : 0)
  return budget(
    addUp([skillTerm(context, 'nyelvtanulas', (level) => 3 * Math.max(0, level - 3))]),
    addUp(languages.map((entry) => pickTerm(context.rules, entry, paidFoks(entry)))),
  )
}

export type FreePicks = Record<Quota | 'languages', Budget>

export const freePicksOf = (context: CharacterContext<Build>): FreePicks => ({
  ...recordFromKeys(QUOTAS, (quota) => freePicks(context, quota)),
  languages: languagePoints(context),
})

/** Primer knowledge is paid from both budgets, so the one with less left decides. */
export const primerLimit = ({ kp, primerKp }: Record<'kp' | 'primerKp', Budget>): Budget =>
  kp.left < primerKp.left ? kp : primerKp
