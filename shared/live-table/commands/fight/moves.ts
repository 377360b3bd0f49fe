// What a character does in a fight, by the steps that the KM's window takes.
import type { Roller } from '../../../core/dice'
import type { Encounter } from '../../../game/fight/schema'
import { combatantAt, fightStateOf } from '../../../game/fight/state/fight-state'
import { rerollOf, rerolled, type DiceStep } from '../../../game/fight/throwing'
import { setTactics, setUpFighter } from '../../../game/fight/turns/conditions'
import { checkDying, dyingChecksDue } from '../../../game/fight/turns/dying'
import { rollInitiative } from '../../../game/fight/turns/initiative'
import { passTurn } from '../../../game/fight/turns/rounds'
import { initiativeValueOf } from '../../../game/fight/turns/initiative-value'
import { setupWithWeapon, weaponKeysOf } from '../../../game/fight/turns/weapon-choice'
import { castInFight, fightCastContext } from '../../../game/magic/cast-in-fight'
import { planCast, type CastOrder } from '../../../game/magic/cast-plan'
import { seenFaceOf, type TypedFaces } from '../../../game/table/dice'
import { openAdvantageOf } from '../../../game/terms'
import { describeInitiativeRoll, describeWeaponChoices } from '../../../wording/fight-commands'
import { refuseUnless, type CommandContext, type CommandResult } from '../context'
import { strikeBlow, throwNext, type StrikeCommand, type ThrowCommand } from './blow'
import { onSeenTurn } from './seen-turn'
import { resultOfStep, refuseImpossible, requireFighter } from './step'
import type { FighterInEncounter } from './turn'

interface TacticCommand {
  kind: 'tactic'
  tactic: string
  grade?: number
  isDropped?: boolean
}

export type FightCommand =
  | StrikeCommand
  | ThrowCommand
  | TacticCommand
  /** Where the top face is rolled again, each throw is one more of `typed`. */
  | { kind: 'initiative'; typed?: TypedFaces }
  | { kind: 'weapon'; weapon: string }
  | { kind: 'spell'; order: CastOrder; typed?: TypedFaces }
  | { kind: 'dying'; typed?: TypedFaces }
  | { kind: 'pass'; all?: boolean }

function giveInitiative(context: CommandContext, fighting: FighterInEncounter, typed: TypedFaces = []): CommandResult {
  const { fighter } = fighting
  const faces = typed.flat()
  refuseImpossible([context.rules.edition.initiative], [faces])
  const roll: Roller = (sides) => faces.shift() ?? context.roll(sides)
  const { ke } = initiativeValueOf(combatantAt(fightStateOf(fighting.context, fighting.encounter), fighter.id))
  const seenRoll = seenFaceOf({ openAdvantage: openAdvantageOf(ke.terms) }, typed[0])
  const rolled = rollInitiative(fighting.context, fighting.encounter, roll, [fighter.id])
  const fighters = rolled.fighters.map((each) =>
    seenRoll && each.id === fighter.id ? { ...each, now: { ...each.now, seenRoll } } : each,
  )
  const encounter = { ...rolled, fighters }
  const face = encounter.fighters.find(({ id }) => id === fighter.id)?.now.roll
  return {
    ...resultOfStep(context, fighting, { encounter }),
    name: describeInitiativeRoll(fighter.name, face, context.language),
  }
}

function takeWeapon(context: CommandContext, fighting: FighterInEncounter, key: string): CommandResult {
  const { id, name, character } = fighting.fighter
  const sheet = fighting.context.sheetOf(character)
  refuseUnless(sheet && weaponKeysOf(sheet).includes(key))
  const encounter = setUpFighter(fighting.context, fighting.encounter, id, setupWithWeapon(sheet, key))
  const choice = describeWeaponChoices(sheet, context.language).find(({ value }) => value === key)
  return { ...resultOfStep(context, fighting, { encounter }), name: `${name}: ${choice?.label}` }
}

function withTactic(
  { context, encounter, fighter }: FighterInEncounter,
  { tactic, grade, isDropped }: TacticCommand,
): Encounter {
  const others = fighter.tactics.filter(({ id }) => id !== tactic)
  return setTactics(context, encounter, fighter.id, isDropped ? others : [...others, { id: tactic, grade }])
}

function castSpell(
  context: CommandContext,
  fighting: FighterInEncounter,
  order: CastOrder,
  typed?: TypedFaces,
): CommandResult {
  const { encounter, fighter } = fighting
  const { dice } = planCast(fightCastContext(fighting.context, encounter, fighter.id), order)
  refuseImpossible(dice, typed)
  const cast = onSeenTurn(fighting.context, encounter, (seen) =>
    castInFight(fighting.context, seen, { ...order, caster: fighter.id }, context.roll, typed),
  )
  return { ...resultOfStep(context, fighting, cast), dice: dice.length > 0 ? dice : undefined }
}

function checkForLife(context: CommandContext, fighting: FighterInEncounter, typed?: TypedFaces): CommandResult {
  const { encounter, fighter } = fighting
  refuseUnless(dyingChecksDue(fighting.context, encounter).some(({ id }) => id === fighter.id))
  const step: DiceStep = (throws) => checkDying(fighting.context, encounter, fighter.id, throws)
  const { asks } = step({})
  refuseImpossible(asks ? [asks] : [], typed)
  const checked = rerolled(step, [], context.roll, typed)
  return { ...resultOfStep(context, fighting, checked), dice: rerollOf(step, checked.thrown, fighter.id)?.dice }
}

const passed = ({ context, encounter }: FighterInEncounter, how: { all?: boolean }): { encounter: Encounter } =>
  onSeenTurn(context, encounter, (seen) => ({ encounter: passTurn(context, seen, how) }))

export function moveInFight(context: CommandContext, characterId: string, command: FightCommand): CommandResult {
  const fighting = requireFighter(context, characterId)
  switch (command.kind) {
    case 'initiative':
      return giveInitiative(context, fighting, command.typed)
    case 'weapon':
      return takeWeapon(context, fighting, command.weapon)
    case 'tactic':
      return resultOfStep(context, fighting, { encounter: withTactic(fighting, command) })
    case 'strike':
      return strikeBlow(context, fighting, command)
    case 'throw':
      return throwNext(context, fighting, command)
    case 'spell':
      return castSpell(context, fighting, command.order, command.typed)
    case 'dying':
      return checkForLife(context, fighting, command.typed)
    case 'pass':
      return resultOfStep(context, fighting, passed(fighting, command))
  }
}
