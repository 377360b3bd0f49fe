// Every allowance besides KP: 014_01, 017_02, 034, 041, 042 and nyelvtanulas.
import { total } from '../../core/breakdown'
import { foldName, fullName } from '../../core/names'
import { BOOK } from '../../k100/catalog/book'
import { ATTRIBUTES, ATTRIBUTE_NAMES, type AttributeId } from '../attributes'
import { MELEE_HARCMODOROK } from '../catalog/vocabulary'
import { fortelyOf, type Rulebook } from '../rulebook'
import { SCALES } from '../scales'
import { addUp, type Term } from '../terms'
import { entryKey, masteredWeapons, skillTerm } from './knowledge'
import { COMBAT_GROUPS, budget, type Budget } from './kp'
import type { Build, Character, FortelyEntry } from './schema'

/** The whole price of the values -5 to +7. */
const ATTRIBUTE_COSTS = [0, 1, 2, 3, 4, 5, 6, 8, 11, 15, 20, 26, 33]
export const attributeCost = (value: number): number => ATTRIBUTE_COSTS[value - SCALES.attribute.min] ?? 0

export const attributeLimits = (character: Character, id: AttributeId): [number, number] =>
  BOOK.races.get(character.race)?.limits[id] ?? [-5, 5]

export function attributePoints({ level, attributes }: Build): Budget {
  const grants = Math.floor(level / 4)
  return budget(
    addUp([
      { source: 'attribute-pool', amount: 64 },
      grants > 0 && { source: 'every-fourth-level', amount: 2 * grants },
    ]),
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

/** 019: an NJK has no skill caps. */
export function skillCap({ level, kind }: Character, primer: boolean): number {
  return kind === 'njk' ? SCALES.skill.max : Math.min(SCALES.skill.max, primer ? level : level + 3)
}

/** Of a fortély that is listed twice only the higher fok counts. */
function combatFoks(rules: Rulebook, build: Build): number[] {
  const foks = new Map<string, number>()
  for (const entry of build.fortelyok) {
    const { group, repeatable } = fortelyOf(rules, entry)
    const key = entryKey(entry, repeatable)
    if (COMBAT_GROUPS.includes(group)) foks.set(key, Math.max(entry.fok, foks.get(key) ?? 0))
  }
  return [...foks.values()]
}

/** R6: every harci fok counts, but only the melee harcmodorok. */
export function hmBudget(rules: Rulebook, build: Build): Budget {
  const foks = total([...combatFoks(rules, build), ...masteredWeapons(build).map((weapon) => weapon.mesterfegyver)])
  const harcmodorok = MELEE_HARCMODOROK.map((id) => skillTerm(build, id, (level) => 3 * level))
  return budget(
    addUp([{ source: 'harci-fok', value: foks, amount: 3 * foks }, ...harcmodorok.filter(({ amount }) => amount > 0)]),
    addUp([{ source: 'hm', amount: build.hm.te + build.hm.ve }]),
  )
}

/** R6: how far HM on TÉ and on VÉ may be apart. */
export const hmGapLimit = (build: Build): number => 3 * build.level

/** R5 */
export function cmBudget({ level, cm }: Build): Budget {
  return budget(addUp([{ source: 'level', value: level, amount: 4 * level }]), addUp([{ source: 'cm', amount: cm }]))
}

function pickTerm(rules: Rulebook, entry: FortelyEntry, amount: number): Term {
  const name = fullName({ name: fortelyOf(rules, entry).name, subject: entry.subject })
  return { source: 'fortely', id: entry.id, name, value: entry.fok, amount }
}

function freePicks(rules: Rulebook, build: Build, allowed: number, uses: (entry: FortelyEntry) => boolean): Budget {
  const picks = build.fortelyok.filter((entry) => !entry.gift && uses(entry))
  return budget(
    addUp([{ source: 'free-picks', value: build.level, amount: allowed }]),
    addUp(picks.map((entry) => pickTerm(rules, entry, entry.fok))),
  )
}

export const LANGUAGE = 'nyelvismeret'
export const COMMON_TONGUE = 'Közös'

const isFreeAtAlap = ({ native, subject = '' }: FortelyEntry): boolean =>
  native === true || /^(kozos|pyarroni)/.test(foldName(subject))

function languagePoints(rules: Rulebook, build: Build): Budget {
  const languages = build.fortelyok.filter((entry) => entry.id === LANGUAGE && !entry.gift && entry.fok > 0)
  return budget(
    addUp([skillTerm(build, 'nyelvtanulas', (level) => 3 * Math.max(0, level - 3))]),
    addUp(languages.map((entry) => pickTerm(rules, entry, entry.fok - (isFreeAtAlap(entry) ? 1 : 0)))),
  )
}

export type FreePicks = Record<'szabad' | 'kulturkor' | 'helyismeret' | 'languages', Budget>

export function freePicksOf(rules: Rulebook, build: Build): FreePicks {
  const everyOtherLevel = Math.ceil(build.level / 2)
  return {
    szabad: freePicks(rules, build, build.level, (entry) => fortelyOf(rules, entry).group === 'szabad'),
    kulturkor: freePicks(rules, build, everyOtherLevel, ({ id }) => id === 'kulturkor'),
    helyismeret: freePicks(rules, build, everyOtherLevel, ({ id }) => id === 'helyismeret'),
    languages: languagePoints(rules, build),
  }
}
