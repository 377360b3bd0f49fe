// The checks that a fight calls for. `game/checks` adds each up, as it does at the table.
import { memoize } from '../../../core/memoize'
import type { Character } from '../../character/schema'
import { attemptBy } from '../../checks/attempt'
import type { CheckRolls } from '../../checks/rolls'
import type { Rulebook } from '../../rulebook'
import type { Sheet } from '../../sheet'
import type { DieRole } from '../../table/die'
import type { CheckSetup } from '../../table/schema'
import { STAYING_ALIVE, against, sideWriter, stayingConscious } from '../../table/situations'
import { openAdvantageOf } from '../../terms'
import type { Dice } from '../state/dice'
import { currentModifiers, markedBoxesOf, type Combatant } from '../state/fight-state'

/** With so many boxes marked, as a copy has its own. Whether it can act at all is the fight's to say. */
export const characterWithMarkedBoxes = ({ character, life }: Sheet, marked: number): Character => ({
  ...character,
  wounds: { ep: Math.min(marked, life.ep.total - 1), fp: 0, veLoss: 0 },
})

/** The simulator asks for the same few checks in every run. */
const knownChecks = memoize<Sheet, Map<string, CheckRolls>>(() => new Map())

function checkOf(combatant: Combatant, name: string, setupOf: (rules: Rulebook) => CheckSetup): CheckRolls {
  const { sheet } = currentModifiers(combatant).profile
  const marked = combatant.members ? 0 : markedBoxesOf(combatant)
  const known = knownChecks(sheet)
  const key = `${name}/${marked}`
  let check = known.get(key)
  if (!check) {
    const { rules } = sheet
    check = attemptBy({ rules, setup: setupOf(rules), opponent: 0 }, characterWithMarkedBoxes(sheet, marked)).rolls
    known.set(key, check)
  }
  return check
}

/** No die is asked for where its face cannot matter. */
function passes(
  { state }: Combatant,
  role: DieRole,
  { faces, rolls: [{ needs, advantage, base }] }: CheckRolls,
  dice: Dice,
): boolean {
  if (needs === null || needs === 1) return needs === 1
  return dice(role, state.id, faces, advantage, needs, () => openAdvantageOf(base.terms)) >= needs
}

/** 061_03: the S4 check. */
export const faintingCheck = (victim: Combatant): CheckRolls => checkOf(victim, 'faint', stayingConscious)

export const staysUp = (victim: Combatant, dice: Dice): boolean => passes(victim, 'faint', faintingCheck(victim), dice)

/** 061_03 */
export const staysAlive = (dying: Combatant, dice: Dice): boolean =>
  passes(
    dying,
    'dying',
    checkOf(dying, 'dying', () => STAYING_ALIVE),
    dice,
  )

/** szituaciok/hatasrol_leeses */
export function staysMounted(rider: Combatant, skill: string, target: number, dice: Dice): boolean {
  const setupOf = (rules: Rulebook): CheckSetup => against(sideWriter(rules).side(skill, 'onuralom'), target)
  return passes(rider, 'riding', checkOf(rider, `${skill}/${target}`, setupOf), dice)
}

/** fortelyok.harci/kinokozas */
export function bearsPain(victim: Combatant, target: number, dice: Dice): boolean {
  const setupOf = (rules: Rulebook): CheckSetup =>
    against(sideWriter(rules).side('fajdalomtures', 'onuralom'), target, { physical: false })
  return passes(victim, 'faint', checkOf(victim, `pain/${target}`, setupOf), dice)
}
