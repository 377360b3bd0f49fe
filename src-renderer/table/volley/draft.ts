// Who stands under a volley, on their sheets or in the running fight, and the action that marks it.
import { computed, reactive, type ComputedRef } from 'vue'
import { byName } from '@shared/core/names'
import { sheetOfFighter } from '@shared/game/fight/state/fighter-sheet'
import { volleyInFight } from '@shared/game/fight/attack/volley'
import type { FighterId } from '@shared/game/fight/schema'
import { MissingDie, diceFrom, type DiceSource } from '@shared/game/fight/state/dice'
import {
  afterVolley,
  raisedShield,
  volleyBows,
  type ShieldSize,
  type Volley,
  type VolleyResult,
  type VolleyRules,
  type VolleyTarget,
} from '@shared/game/ranged/volley'
import type { Sheet } from '@shared/game/sheet'
import type { Die, Rolled } from '@shared/game/table/die'
import { useActions } from '../../app/actions'
import { defineCampaignStore } from '../../app/campaign-store'
import { useRules } from '../../app/rules'
import { currentScreen } from '../../app/undo-controls'
import { useFight } from '../../fight/fight'
import { t } from '../../locales/index'
import { useCharacters } from '../../roster/characters'
import { displayName } from '../../roster/display-name'
import { useLog } from '../dice/log'

/** The archers stay as they were set, since they shoot again in the next round. */
export const useArchers = defineCampaignStore('archers', () => ({
  setup: reactive({ archers: 5, level: 6, distance: 100, bowId: '' }),
}))

interface Draft {
  ids: string[]
  /** Only while a fight runs. */
  fighterIds?: FighterId[]
  /** By the row's key, where the KM has said otherwise than the sheet. */
  shields: Record<string, ShieldSize | undefined>
}

export interface VolleyRow extends VolleyTarget {
  key: string
  name: string
  sheet: Sheet
}

/** It asks for the next die, or can be marked. The results are in the order of the rows. */
type VolleyStep = { thrown: Rolled[] } & (
  { asks: Die } | { asks?: undefined; results: VolleyResult[]; mark(): Promise<unknown> }
)

const nameOf = (results: VolleyResult[]): string =>
  t('volley.action', { hit: results.filter(({ hits }) => hits > 0).length, all: results.length })

export function useVolleyDraft(rules: VolleyRules): {
  draft: Draft
  volley: ComputedRef<Volley | undefined>
  rows: ComputedRef<VolleyRow[]>
  step(throws: DiceSource): VolleyStep | undefined
} {
  const characters = useCharacters()
  const fight = useFight()
  const { setup } = useArchers()
  const draft = reactive<Draft>({ ids: [], fighterIds: fight.isRunning ? [] : undefined, shields: {} })

  const volley = computed(() => {
    const bows = volleyBows(useRules().rulebook)
    const bow =
      bows.find(({ id }) => id === setup.bowId) ?? bows.find(({ range }) => (range ?? 0) >= setup.distance) ?? bows[0]
    return bow && { ...setup, bow }
  })

  const rowOf = (key: string, id: number, name: string, sheet?: Sheet): VolleyRow[] =>
    sheet ? [{ key, id, name, sheet, shield: key in draft.shields ? draft.shields[key] : raisedShield(sheet) }] : []

  const rows = computed(() => {
    if (!draft.fighterIds)
      return draft.ids
        .flatMap((id) => characters.getUndeleted(id) ?? [])
        .sort(byName)
        .flatMap((character, index) =>
          rowOf(character.id, index + 1, displayName(character), characters.sheetOf(character)),
        )
    return fight.rows
      .filter(({ id }) => draft.fighterIds?.includes(id))
      .flatMap(({ id, name, state }) => {
        const sheet = sheetOfFighter(fight.context, state)
        const fighter = sheet && { ...sheet, character: { ...sheet.character, wounds: state.wounds } }
        return rowOf(String(id), id, name, fighter)
      })
  })

  function stepOnSheets(shot: Volley, throws: DiceSource): VolleyStep {
    const thrown: Rolled[] = []
    try {
      const dice = diceFrom(throws, thrown)
      const results = rows.value.map((row) => ({ row, ...afterVolley(rules, shot, row, dice) }))
      const mark = (): Promise<unknown> =>
        useActions().asOne({ name: nameOf(results), screen: currentScreen() }, () => {
          for (const { row, character, hits, harm, faints } of results) {
            const about = {
              kind: 'volley',
              archers: shot.archers,
              distance: shot.distance,
              hits,
              harm,
              faints,
            } as const
            const edits = hits > 0 ? characters.editFor(row.key, (own) => Object.assign(own, character)) : []
            useLog().record(
              { who: [character.name], by: [row.key], about, dice: thrown.filter(({ by }) => by === row.id) },
              ...edits,
            )
          }
        })
      return { thrown, results, mark }
    } catch (error) {
      if (error instanceof MissingDie) return { asks: error.die, thrown }
      throw error
    }
  }

  function step(throws: DiceSource): VolleyStep | undefined {
    if (!volley.value || rows.value.length === 0) return undefined
    if (!draft.fighterIds || !fight.encounter) return stepOnSheets(volley.value, throws)
    const done = volleyInFight(fight.context, fight.encounter, rules, volley.value, rows.value, throws)
    if (done.asks) return done
    return { thrown: done.thrown, results: done.result, mark: () => fight.commit(done, nameOf(done.result)) }
  }

  return { draft, volley, rows, step }
}
