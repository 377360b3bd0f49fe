// The running fight as the players get it: as it would be without its hidden fighters.
import type { Effect } from '../../game/effects/schema'
import type { Encounter, FighterId, StoredEncounter, StoredFighter } from '../../game/fight/schema'
import { sheetUnder } from '../../game/fight/state/effect-sheets'
import {
  boxesOf,
  fightStateOf,
  isUp,
  markedBoxesOf,
  type Combatant,
  type FightContext,
} from '../../game/fight/state/fight-state'
import { isFightingIn } from '../../game/fight/state/running'
import { syncedWithSheets } from '../../game/fight/state/sheets'
import { withTurnSettled } from '../../game/fight/state/steps'
import { advanceTurn, spendAttack } from '../../game/fight/turns/turns'
import { conditionOf, viewOf } from '../../game/fight/view/view'
import { isSecret } from '../../game/players-view'
import type { CampaignData } from '../campaign-data'
import type { FighterCondition, SeenFight, SeenFighter } from '../view-types'
import { seenNames, withNamesakesNumbered, type SeenNames } from './names'

/** Its number would tell how many came before it. Every stored fighter has a uid. */
export const seenIdOf = ({ uid = '' }: StoredFighter): string => uid

/** The fighter that a player means by an id of the view; never a hidden one. */
export function fighterSeenAs(
  data: CampaignData,
  encounter: StoredEncounter,
  seenId: string,
): StoredFighter | undefined {
  const names = seenNames(data.characterOf, encounter)
  return encounter.fighters.find((fighter) => seenIdOf(fighter) === seenId && names.has(fighter.id))
}

/** The one that has the most of these characters in it. A fight without any is the KM's own. */
export function fightOf(data: CampaignData, characterIds: string[]): StoredEncounter | undefined {
  const countIn = (encounter: StoredEncounter): number =>
    characterIds.filter((id) => isFightingIn(encounter, id)).length
  return data.runningWithoutStory
    .filter((encounter) => countIn(encounter) > 0)
    .sort((first, other) => countIn(other) - countIn(first))[0]
}

const openOnes = (effects?: Effect[]): Effect[] | undefined =>
  effects?.some(isSecret) ? effects.filter((effect) => !isSecret(effect)) : effects

/** Figures are worked out on these, so that none gives a secret effect away. */
export function withoutSecretEffects(
  { rules, sheetOf }: FightContext,
  encounter: Encounter,
): [FightContext, Encounter] {
  const openSheetOf: FightContext['sheetOf'] = (id) => {
    const sheet = sheetOf(id)
    return sheet && sheetUnder(sheet, openOnes(sheet.character.effects))
  }
  const fighters = encounter.fighters.map((fighter) => ({ ...fighter, effects: openOnes(fighter.effects) }))
  return [
    { rules, sheetOf: openSheetOf },
    { ...encounter, fighters },
  ]
}

/** While a hidden fighter is on turn, this gives the turn to the next one whom the players know. */
export function withoutHidden(context: FightContext, whole: Encounter, names: SeenNames): Encounter {
  const fighters = whole.fighters.filter(({ id, within }) => names.has(within ?? id))
  const hidden = whole.fighters.find(({ id }) => id === whole.turn && !names.has(id))
  // A tie goes on among the others who are in it.
  const peer =
    whole.tied && hidden ? fighters.find(({ id, now }) => names.has(id) && now.rank === hidden.now.rank) : undefined
  return withTurnSettled(context, { ...whole, fighters, turn: peer?.id ?? whole.turn })
}

/** Whether it lies on the ground is plain to see, whatever put it there. */
function seenCondition(whole: Combatant, open: Combatant): FighterCondition {
  const condition = conditionOf(whole)
  if (condition === 'dead') return condition
  if (whole.state.out || condition === 'dying' || condition === 'unconscious') return 'down'
  return 2 * markedBoxesOf(open) > boxesOf(open) ? 'badly-hurt' : condition
}

function nextOnTurn(context: FightContext, encounter: Encounter): FighterId | undefined {
  const fighters = encounter.fighters.map((fighter) => ({ ...fighter, now: { ...fighter.now } }))
  const fight = fightStateOf(context, { ...encounter, fighters })
  const owner = fight.byId.get(encounter.turn ?? 0)
  if (!owner) return undefined
  spendAttack(fight, owner)
  return advanceTurn(fight)?.state.id
}

/** Of a fight that has begun. One that is over stands as it ended. */
export function seenFightState(
  data: CampaignData,
  stored: StoredEncounter,
): (Omit<SeenFight, 'phase'> & { phase: SeenFight['phase'] | 'ended' }) | undefined {
  const context = { rules: data.rules, sheetOf: data.sheetOf }
  const whole = syncedWithSheets(context, stored)
  const names = seenNames(withNamesakesNumbered(data), whole)
  const encounter = withoutHidden(context, whole, names)
  const { id, phase, round, turn } = encounter
  if (phase === 'prepared') return undefined
  const { byId } = fightStateOf(context, encounter)
  const withoutSecrets = withoutSecretEffects(context, encounter)
  const open = fightStateOf(...withoutSecrets).byId
  const rows = encounter.fighters.some(({ forPlayers }) => forPlayers?.showsVe) ? viewOf(...withoutSecrets).rows : []

  const placed = [...names].flatMap(([fighterId, name]): { rank?: number; seen: SeenFighter }[] => {
    const [combatant, openly] = [byId.get(fighterId), open.get(fighterId)]
    if (!combatant || !openly) return []
    const { character, forPlayers, now } = combatant.state
    const isJk = name.characterId !== undefined
    const seen = {
      id: seenIdOf(combatant.state),
      ...name,
      condition: seenCondition(combatant, openly),
      portrait: isJk || forPlayers?.showsPortrait ? data.portraitOf(character) : undefined,
      ve: forPlayers?.showsVe ? rows.find((row) => row.id === fighterId)?.ve.total : undefined,
      awaitsInitiative: (isJk && now.roll === undefined && isUp(combatant)) || undefined,
    }
    return [{ rank: now.rank, seen }]
  })
  const seenId = (fighterId?: FighterId): string | undefined => {
    const combatant = byId.get(fighterId ?? 0)
    return combatant && seenIdOf(combatant.state)
  }
  const rankOf = ({ rank }: { rank?: number }): number => rank ?? Number.MIN_SAFE_INTEGER
  return {
    id,
    phase,
    round,
    fighters: placed.sort((first, other) => rankOf(other) - rankOf(first)).map(({ seen }) => seen),
    ...(phase === 'turns' && { turn: seenId(turn), next: seenId(nextOnTurn(context, encounter)) }),
  }
}

export function seenFight(data: CampaignData, stored: StoredEncounter): SeenFight | undefined {
  const seen = seenFightState(data, stored)
  return seen && seen.phase !== 'ended' ? { ...seen, phase: seen.phase } : undefined
}
