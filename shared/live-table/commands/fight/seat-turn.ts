// A seat's part of its fight: its own figures, worked out without anything hidden or secret.
import type { Phrase } from '../../../core/phrase'
import { weaponAt } from '../../../game/character/weapon-reference'
import { termsOn } from '../../../game/effects/resolve'
import { previewAttack, previewIn } from '../../../game/fight/attack/attack'
import type { FighterId } from '../../../game/fight/schema'
import { usualGrade } from '../../../game/fight/state/active-modifiers'
import { banWithReason, type Ban, type BanCode } from '../../../game/fight/state/bans'
import { SPELL, combatantAt, currentModifiers, fightStateOf } from '../../../game/fight/state/fight-state'
import { drawnOnSheet } from '../../../game/fight/state/sheets'
import { dieToType } from '../../../game/fight/throwing'
import { dyingChecksDue } from '../../../game/fight/turns/dying'
import { whyTooLate } from '../../../game/fight/turns/tactic-changes'
import { weaponKeyInUse } from '../../../game/fight/turns/weapon-choice'
import { foesFirst, motionAsTarget, nextAttackOf, targetsOf } from '../../../game/fight/view/on-turn'
import { offersFor, viewOf, type FighterRowView } from '../../../game/fight/view/view'
import type { Sheet } from '../../../game/sheet'
import { dieForPlayer } from '../../../game/table/dice'
import type { Die } from '../../../game/table/die'
import { addUp, advantageOf, type Term } from '../../../game/terms'
import type { CampaignData } from '../../campaign-data'
import { seenIdOf, withoutHidden, withoutSecretEffects } from '../../view/fight'
import { seenNames } from '../../view/names'
import type { SeatAttack, SeatTactic, SeatTarget, SeatTurn } from '../../view/turn-types'
import { awaitsInitiative, mayPrepare, fighterOfSeat } from './guards'
import { findFighter, halfThrownOf, isOnTurn, turnKeyOf, type FighterInEncounter } from './turn'
import { turnCardOf, type TurnCard } from './turn-card'

/** They would name what a foe has. */
const OF_THE_FOE: BanCode[] = ['surprised', 'unseen']

const reasonOf = (ban?: Ban): Phrase | undefined =>
  ban && (OF_THE_FOE.includes(ban.code) ? banWithReason('unassailable') : ban).reason

const openTerms = (terms: Term[]): Term[] => terms.filter(({ secret }) => !secret)

function tacticsOf({ context, encounter, fighter }: FighterInEncounter): SeatTactic[] {
  const fight = fightStateOf(context, encounter)
  const whyKept = (id: string): Ban | undefined =>
    whyTooLate(
      fight,
      combatantAt(fight, fighter.id),
      fighter.tactics.filter((held) => held.id !== id),
    )
  return offersFor(context, encounter, fighter.id, 'tactics')
    .filter(({ ban }) => ban?.code !== 'barred')
    .map(({ entry, chosen, grades, ban }) => ({
      id: entry.id,
      isChosen: chosen !== undefined,
      grade: chosen?.grade ?? (grades && Math.max(grades.min, Math.min(grades.max, usualGrade(entry) ?? grades.min))),
      grades,
      obstacle: (chosen ? whyKept(entry.id) : ban)?.reason,
    }))
}

/** Against one who has no tactic, situation or effect, so that every term is the fighter's own. */
function ownBlow({ context, encounter, fighter }: FighterInEncounter, defender: FighterId): SeatAttack['blow'] {
  const plain = { tactics: [], conditions: [], effects: undefined, overrules: undefined }
  const fighters = encounter.fighters.map((each) => (each.id === fighter.id ? each : { ...each, ...plain }))
  const { te, faces } = previewAttack(context, { ...encounter, fighters }, { attacker: fighter.id, defender })
  return { te: addUp(openTerms(te.terms)), faces }
}

function seatAttack(card: TurnCard, open: FighterInEncounter, rows: FighterRowView[], own: FighterRowView): SeatAttack {
  const { context, encounter, fighter } = open
  const { id: attacker, opensWith } = fighter
  const targets = foesFirst(targetsOf(rows, own), own)
  const kms = targets.find(({ id }) => id === card.target)
  const suggested = kms ?? targets.find(({ id }) => id === own.target)
  const fight = fightStateOf(context, encounter)
  function seatTarget(row: FighterRowView): SeatTarget {
    const { blow, shot } = card.at(row.id)
    const { te, ve, advantage } = blow?.numbers ?? {}
    const target = { id: seenIdOf(row.state), motion: motionAsTarget(row), te, advantage }
    if (opensWith) return { ...target, shot }
    const preview = previewIn(fight, { attacker, defender: row.id, overrules: { te, ve, advantage } })
    return {
      ...target,
      advantage: advantage ?? (advantageOf(openTerms(preview.te.terms)) || undefined),
      obstacle: reasonOf(preview.ban),
      chance: row.state.forPlayers?.showsVe ? preview.chance : undefined,
    }
  }
  const { sources } = currentModifiers(combatantAt(fight, attacker))
  const shoots = opensWith && opensWith !== SPELL
  const usual = suggested ?? targets[0]
  return {
    nth: nextAttackOf(own),
    attacks: own.attacks,
    isCleaving: fighter.now.cleaving,
    targets: targets.map(seatTarget),
    suggested: suggested && seenIdOf(suggested.state),
    kmsTarget: kms && seenIdOf(kms.state),
    blow: usual && !opensWith ? ownBlow(open, usual.id) : undefined,
    ceTerms: shoots ? openTerms(termsOn(sources, 'ce')) : undefined,
  }
}

function seatBegun(whole: FighterInEncounter, seen: FighterInEncounter): SeatTurn['begun'] {
  const begun = halfThrownOf(whole)
  if (!begun) return undefined
  const { thrown, asks } = begun.soFar
  const target = seen.encounter.fighters.find(({ id }) => id === begun.target)
  return {
    target: target && seenIdOf(target),
    after: thrown.length,
    faces: thrown.filter(({ by }) => by === whole.fighter.id).map(({ face, seenFace = face }) => seenFace),
    asks: asks && dieForPlayer(asks),
  }
}

/** Only the story tells whether it is due, so that is read for the dying alone. */
function dyingDice(data: CampaignData, { context, fighter }: FighterInEncounter): Die[] | undefined {
  const told = fighter.dyingCheck !== undefined && findFighter(context, data.running, fighter.character)
  const due = told ? dyingChecksDue(context, told.encounter).find(({ id }) => id === fighter.id) : undefined
  return due && [due.step({}).asks ?? []].flat().map(dieToType).map(dieForPlayer)
}

function otherWeaponOf(sheet: Sheet, { state, weapon }: FighterRowView): string | undefined {
  const key = weaponKeyInUse(sheet, state)
  if (key === SPELL || key === weaponKeyInUse(sheet, { opensWith: drawnOnSheet(sheet) })) return undefined
  return weaponAt(sheet.weapons, key)?.label ?? weapon
}

export function seatTurn(data: CampaignData, characterId: string): SeatTurn | undefined {
  const whole = fighterOfSeat(data, characterId)
  if (!whole) return undefined
  const names = seenNames(data.characterOf, whole.encounter)
  const [context, encounter] = withoutSecretEffects(whole.context, withoutHidden(whole.context, whole.encounter, names))
  // Every seat is told this after every blow, and only the one on turn needs the others' rows.
  const needed = encounter.fighters.filter(({ id }) => [id, encounter.turn].includes(whole.fighter.id))
  const { rows } = viewOf(context, { ...encounter, fighters: needed })
  const own = rows.find(({ id }) => id === whole.fighter.id)
  const sheet = context.sheetOf(characterId)
  if (!own || !sheet) return undefined
  const open = { context, encounter, fighter: own.state }
  const begun = seatBegun(whole, open)
  const { faces } = data.rules.edition.initiative
  return {
    key: turnKeyOf(whole),
    ve: own.ve,
    otherWeapon: otherWeaponOf(sheet, own),
    heldBackBy: own.affects.find(({ on }) => on.maxAttacks?.amount === 0)?.term.name,
    initiative: {
      ke: own.ke,
      roll: own.state.now.seenRoll ?? own.state.now.roll,
      die: awaitsInitiative(whole) ? { role: 'roll', faces, advantage: own.keAdvantage, terms: [] } : undefined,
    },
    setup:
      mayPrepare(open) && !begun ? { weapon: weaponKeyInUse(sheet, own.state), tactics: tacticsOf(open) } : undefined,
    attack: isOnTurn(open) && !begun ? seatAttack(turnCardOf(data, whole), open, rows, own) : undefined,
    begun,
    dying: dyingDice(data, open),
  }
}
