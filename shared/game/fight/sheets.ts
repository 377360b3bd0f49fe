// How a fight follows its fighters' sheets, and what it writes back to them.
import { onceFor } from '../../core/once'
import { isAlike } from '../../core/patches'
import { weaponKey } from '../character/knowledge'
import type { Wounds } from '../character/schema'
import type { Sheet } from '../sheet'
import { stanceOf } from '../table/stance'
import { SPELL, isUp, rangedAt, type Arena, type Field } from './field'
import { DISARMED } from './rules'
import type { Encounter, FighterState } from './schema'
import { step, withTurnSettled } from './steps'

export const woundsOf = ({ ep, fp, veLoss, veLossFromWounds, state }: Wounds): FighterState['wounds'] => ({
  ep,
  fp,
  veLoss,
  veLossFromWounds,
  state,
})

export const isItself = ({ number, members }: FighterState): boolean => number === undefined && !members

const stance = onceFor(stanceOf)

/** A weapon taken in hand on the sheet replaces the one chosen in the fight, and one that is gone is put away. */
function armsFrom(sheet: Sheet, { inHand, opensWith, conditions }: FighterState): Partial<FighterState> {
  const marked = sheet.character.weapons.flatMap((entry) => (entry.hand ? `${entry.hand} ${weaponKey(entry)}` : []))
  const bow = stance(sheet).drawn
  const drawn = bow && weaponKey(bow.entry)
  const now = marked.join() || drawn
  if (now !== inHand)
    return {
      inHand: now,
      weapon: undefined,
      opensWith: drawn,
      conditions: conditions.filter(({ id }) => id !== DISARMED),
    }
  const isGone = opensWith && !(opensWith === SPELL ? sheet.magic.casting : rangedAt(sheet, opensWith))
  return isGone ? { opensWith: undefined } : {}
}

function changesFrom(sheet: Sheet, fighter: FighterState): Partial<FighterState> {
  if (fighter.members) return {}
  const { name, wounds } = sheet.character
  return {
    ...(name !== fighter.name && { name }),
    ...(isItself(fighter) && !isAlike(woundsOf(wounds), fighter.wounds) && { wounds: woundsOf(wounds) }),
    ...armsFrom(sheet, fighter),
  }
}

function takeUp(field: Field, fighter: FighterState, changes: Partial<FighterState>): void {
  const combatant = field.byId.get(fighter.id)
  const [was, wasUp] = [fighter.wounds, combatant && isUp(combatant)]
  Object.assign(fighter, changes)
  const { wounds } = changes
  if (!wounds || !combatant || field.encounter.phase === 'prepared') return
  const more = (mark: 'ep' | 'fp' | 'veLoss'): number => Math.max(0, wounds[mark] - was[mark])
  const harm = { ep: more('ep'), fp: more('fp'), veLoss: more('veLoss') }
  fighter.before = undefined
  if (harm.ep + harm.fp > 0) fighter.now.wounded = true
  if (harm.ep + harm.fp + harm.veLoss > 0) field.tell?.({ kind: 'harmed', whom: fighter.id, harm })
  else if (wounds.ep + wounds.fp + wounds.veLoss < was.ep + was.fp + was.veLoss)
    field.tell?.({ kind: 'healed', who: fighter.id })
  if (wasUp !== isUp(combatant)) field.tell?.({ kind: wasUp ? 'fell' : 'returned', who: fighter.id })
}

/** Takes up what has happened to the characters elsewhere, a deletion too. An ended fight stays as it ended. */
export function withSheets(arena: Arena, encounter: Encounter): Encounter {
  if (encounter.phase === 'ended') return encounter
  const changes = encounter.fighters.map((fighter) => {
    const sheet = arena.sheetOf(fighter.character)
    return sheet && changesFrom(sheet, fighter)
  })
  if (changes.every((own) => own && Object.keys(own).length === 0)) return withTurnSettled(arena, encounter)
  return step(arena, encounter, (field) => {
    for (const [index, fighter] of field.encounter.fighters.entries()) takeUp(field, fighter, changes[index] ?? {})
  })
}

/** What a step has to write to the sheets, in the same action as the encounter. */
export function woundsToWrite(
  before: Encounter,
  after: Encounter,
): { character: string; wounds: FighterState['wounds'] }[] {
  return after.fighters.filter(isItself).flatMap(({ id, character, wounds }) => {
    const was = before.fighters.find((fighter) => fighter.id === id)
    return was && !isAlike(was.wounds, wounds) ? [{ character, wounds: woundsOf(wounds) }] : []
  })
}
