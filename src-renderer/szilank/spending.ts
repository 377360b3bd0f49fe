// Spending Szilánk and beginning an adventure, each as one action with its line in the log.
import type { ActionResult, Edit } from '@shared/api/actions'
import type { Character } from '@shared/game/character/schema'
import {
  STARTING_SZILANK,
  beginAdventure,
  obstacleToSpending,
  partyPoolOf,
  type SzilankRequest,
  type SzilankUse,
} from '@shared/game/szilank/szilank'
import type { TypedFaces } from '@shared/game/table/dice'
import { spendingIn } from '@shared/live-table/commands/szilank'
import { useRules } from '../app/rules'
import { windowCommandContext, runCommand } from '../app/run-command'
import { useSession } from '../app/session'
import { isInLoadedFight } from '../fight/is-fighting'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { useRoster } from '../roster/roster'
import { useLog } from '../table/dice/log'
import { useParty } from '../table/party'
import { useRerolls } from './rerolls'

export const partyPool = (): number | undefined => partyPoolOf(useRules().edition, useParty().state)

const poolEdit = (szilank: number): Edit => ({ kind: 'table', id: useSession().campaignId, set: { szilank } })

export const setPartyPool = (to: number): Promise<ActionResult> =>
  useParty().perform(t('szilank.poolSet', { from: partyPool() ?? 0, to }), poolEdit(to))

export const spendingOf = (character: Character, use: SzilankUse, fromPool = false): SzilankRequest => ({
  ...spendingIn(windowCommandContext(), character, use, fromPool),
  isFighting: isInLoadedFight(character.id),
})

/** Why it cannot be done, in words. */
export function objectionTo(spending: SzilankRequest): string | undefined {
  const obstacle = obstacleToSpending(useRules().edition, spending)
  if (obstacle) return t(`szilank.${obstacle}`)
  return spending.use === 'reroll' && !useRerolls().rollToRepeat(spending.character.id)
    ? t('szilank.noRoll')
    : undefined
}

/** Whether the character's own points or the party's would do. */
export const maySpend = (character: Character, use: SzilankUse): boolean =>
  [false, true].some((fromPool) => !objectionTo(spendingOf(character, use, fromPool)))

/** `typed` are a reroll's real dice. Nothing is done if there is an objection. */
export function spendSzilankPoints(
  spending: SzilankRequest,
  note = '',
  typed?: TypedFaces,
): Promise<ActionResult> | undefined {
  if (objectionTo(spending)) return undefined
  const { character, use, pool } = spending
  const of = use === 'reroll' ? useRerolls().rollToRepeat(character.id)?.id : undefined
  const { rollId, done } = runCommand(character.id, {
    kind: 'szilank',
    use,
    fromPool: pool !== undefined,
    note,
    of,
    typed,
  })
  if (of) useLog().rerolledAs.set(of, rollId)
  return done
}

/** Everybody who is in play, whose records are loaded for it. */
export async function loadAdventurers(): Promise<string[]> {
  const ids = useRoster().active.flatMap(({ id, isCreature }) => (isCreature ? [] : [id]))
  await useCharacters().load(ids)
  return ids
}

export const startAdventure = (ids: string[]): Promise<ActionResult> =>
  useParty().perform(
    t('szilank.newAdventure'),
    ...ids.flatMap((id) => useCharacters().editFor(id, beginAdventure)),
    ...(partyPool() === undefined ? [] : [poolEdit(STARTING_SZILANK)]),
    useLog().creationFor({ who: [], about: { kind: 'adventure' }, dice: [] }),
  )
