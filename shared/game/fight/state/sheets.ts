// How a fight follows its fighters' sheets, and what it writes back to them.
import { memoize } from '../../../core/memoize'
import { isDeepEqual } from '../../../core/patches'
import { weaponKey } from '../../character/knowledge'
import { distinctNames } from '../../character/namesakes'
import type { Character, WeaponEntry, Wounds } from '../../character/schema'
import { referenceTo } from '../../character/weapon-reference'
import type { Harm } from '../../health/damage'
import type { Sheet } from '../../sheet'
import { combatValuesOf } from '../../table/combat-values'
import { shakesRider } from '../attack/harm'
import { DISARMED } from '../catalog/condition-ids'
import { SPELL, isUp, rangedAt, type FightContext } from './fight-state'
import { sheetOfFighter } from './fighter-sheet'
import { isRunning } from './running'
import { isOriginal, type Encounter, type FighterState, type StoredEncounter } from '../schema'
import { applyStep, withTurnSettled } from './steps'
import { readyWeapon } from '../turns/reloading'
import { withOwnEffects, withWounds } from './stored'

const combatValues = memoize(combatValuesOf)

/** The key of the ranged weapon that the sheet has in hand. */
export function drawnOnSheet(sheet: Sheet): string | undefined {
  const { drawn } = combatValues(sheet)
  return drawn && referenceTo(drawn.entry)
}

function inHandOf(sheet: Sheet, nameOf: (entry: WeaponEntry) => string): string | undefined {
  const marked = sheet.character.weapons.flatMap((entry) => (entry.hand ? `${entry.hand} ${nameOf(entry)}` : []))
  const { drawn } = combatValues(sheet)
  return marked.join() || (drawn && nameOf(drawn.entry))
}

/** A weapon taken in hand on the sheet replaces the one chosen in the fight, and one that is gone is put away. */
function armsFrom(sheet: Sheet, { inHand, opensWith, conditions }: FighterState): Partial<FighterState> {
  const now = inHandOf(sheet, referenceTo)
  // Releases noted only the kinds of weapon.
  if (now !== inHand && inHand === inHandOf(sheet, weaponKey)) return { inHand: now }
  if (now !== inHand) {
    return {
      inHand: now,
      weapon: undefined,
      opensWith: drawnOnSheet(sheet),
      conditions: conditions.filter(({ id }) => id !== DISARMED),
    }
  }
  const isGone = opensWith && !(opensWith === SPELL ? sheet.magic.casting : rangedAt(sheet, opensWith))
  return isGone ? { opensWith: undefined } : {}
}

function changesFrom(sheet: Sheet, fighter: FighterState, name = fighter.name): Partial<FighterState> {
  if (fighter.members) return {}
  return {
    ...(name !== fighter.name && { name }),
    ...armsFrom(sheet, fighter),
  }
}

/** Takes up what the characters are now, a deletion too. An ended fight stays as it ended. */
export function syncedWithSheets(context: FightContext, stored: StoredEncounter): Encounter {
  const wounded = withWounds(stored, (id) => context.sheetOf(id)?.character.wounds)
  if (wounded.phase === 'ended') return wounded
  const encounter = withOwnEffects(wounded, (id) => context.sheetOf(id)?.character.effects)
  const cast = new Set(encounter.fighters.map(({ character }) => character))
  const names = distinctNames([...cast].flatMap((id) => context.sheetOf(id)?.character ?? []))
  const changes = encounter.fighters.map((fighter) => {
    const sheet = sheetOfFighter(context, fighter)
    return sheet && changesFrom(sheet, fighter, names.get(fighter.character))
  })
  if (changes.every((own) => own && Object.keys(own).length === 0)) return withTurnSettled(context, encounter)
  return applyStep(context, encounter, (fight) => {
    for (const [index, fighter] of fight.encounter.fighters.entries()) {
      const own = changes[index] ?? {}
      const { opensWith, ...rest } = own
      Object.assign(fighter, rest)
      if ('opensWith' in own) readyWeapon(fight.encounter, fighter, opensWith)
    }
  })
}

/** What a fight makes of wounds that were marked or healed on a sheet. The context has them as they are now. */
export const afterWoundsChanged = (
  context: FightContext,
  stored: StoredEncounter,
  character: string,
  was: Wounds,
): Encounter =>
  applyStep(context, syncedWithSheets(context, stored), (fight) => {
    const combatant = fight.combatants.find(({ state }) => state.character === character && isOriginal(state))
    if (!combatant) return
    const { state } = combatant
    const { id, wounds } = state
    const wasUp = isUp({ ...combatant, state: { ...state, wounds: was } })
    const more = (mark: keyof Harm): number => Math.max(0, wounds[mark] - was[mark])
    const harm = { ep: more('ep'), fp: more('fp'), veLoss: more('veLoss') }
    state.before = undefined
    if (harm.ep + harm.fp > 0) state.now.wounded = true
    if (harm.ep + harm.fp + harm.veLoss > 0)
      fight.record?.({
        kind: 'harmed',
        whom: id,
        harm,
        ...(shakesRider(fight, combatant, harm) && { asks: ['riding'] }),
      })
    else if (wounds.ep + wounds.fp < was.ep + was.fp) fight.record?.({ kind: 'healed', who: id })
    else if (wounds.veLoss < was.veLoss)
      fight.record?.({ kind: 'recovered', who: id, amount: was.veLoss - wounds.veLoss })
    if (wasUp !== isUp(combatant)) fight.record?.({ kind: wasUp ? 'fell' : 'returned', who: id })
  })

interface SheetChange extends Partial<Pick<Character, 'wounds' | 'effects'>> {
  character: string
}

/** What a step has to write to the sheets, in the same action as the encounter. Only a running fight writes. */
export function sheetChangesOf(before: Encounter, after: Encounter): SheetChange[] {
  if (!isRunning(before) && !isRunning(after)) return []
  return after.fighters.filter(isOriginal).flatMap(({ id, character, wounds, effects = [] }) => {
    const was = before.fighters.find((fighter) => fighter.id === id)
    if (!was) return []
    const changed = {
      ...(!isDeepEqual(was.wounds, wounds) && { wounds }),
      ...(!isDeepEqual(was.effects ?? [], effects) && { effects }),
    }
    return changed.wounds || changed.effects ? [{ character, ...changed }] : []
  })
}
