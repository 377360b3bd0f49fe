// Spending Szilánk and beginning an adventure, each as one action with its line in the log.
import type { ActionResult, Edit } from '@shared/api/actions'
import type { Character } from '@shared/game/character/schema'
import {
  LONGEST_EVENING_MS,
  STARTING_SZILANK,
  beginAdventure,
  costOf,
  epHealedBySzilank,
  obstacleToSpending,
  partyPoolOf,
  spendSzilank,
  type Spending,
  type SzilankUse,
} from '@shared/game/szilank/szilank'
import type { TypedFaces } from '@shared/game/table/dice'
import type { RollRecord } from '@shared/game/table/schema'
import { useActions } from '../app/actions'
import { useRules } from '../app/rules'
import { useSession } from '../app/session'
import { currentScreen } from '../app/undo-controls'
import { isFighting } from '../fight/is-fighting'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { displayName } from '../roster/display-name'
import { useRoster } from '../roster/roster'
import { rollLabel, useLog } from '../table/dice/log'
import { useParty } from '../table/party'
import { useRerolls } from './rerolls'

export const partyPool = (): number | undefined => partyPoolOf(useRules().edition, useParty().state)

const poolEdit = (szilank: number): Edit => ({ kind: 'table', id: useSession().campaignId, set: { szilank } })

export const setPartyPool = (to: number): Promise<ActionResult> =>
  useParty().perform(t('szilank.poolSet', { from: partyPool() ?? 0, to }), poolEdit(to))

export const spendingOf = (character: Character, use: SzilankUse, fromPool = false): Spending => ({
  character,
  use,
  pool: fromPool ? (partyPool() ?? 0) : undefined,
  isFighting: isFighting(character.id),
  now: new Date().toISOString(),
  eveningBegan: new Date(Date.now() - LONGEST_EVENING_MS).toISOString(),
})

/** Why it cannot be done, in words. */
export function objectionTo(spending: Spending): string | undefined {
  const obstacle = obstacleToSpending(useRules().edition, spending)
  if (obstacle) return t(`szilank.${obstacle}`)
  return spending.use === 'reroll' && !useRerolls().lastRollOf(spending.character.id) ? t('szilank.noRoll') : undefined
}

/** Whether the character's own points or the party's would do. */
export const maySpend = (character: Character, use: SzilankUse): boolean =>
  [false, true].some((fromPool) => !objectionTo(spendingOf(character, use, fromPool)))

/** `typed` are a reroll's real dice. Nothing is done if there is an objection. */
export function spendSzilankPoints(
  spending: Spending,
  note = '',
  typed?: TypedFaces,
): Promise<ActionResult> | undefined {
  if (objectionTo(spending)) return undefined
  const { character, use, pool } = spending
  const { edition } = useRules()
  const record: RollRecord = {
    who: [displayName(character)],
    by: [character.id],
    about: {
      kind: 'szilank',
      use,
      fromPool: pool !== undefined || undefined,
      ep: use === 'heal' ? epHealedBySzilank(edition, character) : undefined,
      note: note.trim() || undefined,
    },
    dice: [],
  }
  const name = `${displayName(character)}: ${rollLabel(record)}`
  const { perform } = useParty()
  const rerolls = useRerolls()
  const first = use === 'reroll' ? rerolls.lastRollOf(character.id) : undefined
  return useActions().asOne({ name, screen: currentScreen() }, () => {
    if (first) void perform(name, ...(rerolls.reversalOf(first) ?? []))
    void perform(
      name,
      ...useCharacters().editFor(character.id, (draft) => spendSzilank(edition, draft, spending)),
      ...(pool === undefined ? [] : [poolEdit(pool - costOf(use))]),
      useLog().creationFor(record),
    )
    const second = first && rerolls.make(first, () => first.roll(typed))
    if (first && second) useLog().rerolledAs.set(first.rollId, second)
  })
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
