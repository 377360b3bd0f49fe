// Whom a fall, a burn or a bruise strikes, on their sheets or in the running fight, and the action that marks it.
import { computed, reactive, type ComputedRef } from 'vue'
import type { ActionResult } from '@shared/api/actions'
import { byName } from '@shared/core/names'
import { sheetOfFighter } from '@shared/game/fight/state/fighter-sheet'
import { isOriginal, type FighterId } from '@shared/game/fight/schema'
import { MissingDie, diceFrom, type DiceSource } from '@shared/game/fight/state/dice'
import { hazardInFight, ridingSkillOf } from '@shared/game/fight/turns/hazards'
import type { HarmCause } from '@shared/game/health/hazard-rules'
import { USUAL_HAZARD, afterHazard, usualSfe, type Hazard, type HazardResult } from '@shared/game/health/hazards'
import { incapacityOf, type Incapacity } from '@shared/game/health/life'
import type { Sheet } from '@shared/game/sheet'
import type { Die, Rolled } from '@shared/game/table/die'
import { describeCause, describeSuffered } from '@shared/wording/log'
import { useActions } from '../app/actions'
import { notify } from '../app/notices'
import { runCommand } from '../app/run-command'
import { offerUndo } from '../app/undo'
import { currentScreen } from '../app/undo-controls'
import { useFight } from '../fight/fight'
import { language, t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { displayName } from '../roster/display-name'
import { commitRoll } from '../szilank/fight-rolls'
import { joined } from '../ui/joined'

interface Draft {
  hazard: Hazard
  ids: string[]
  /** Only when it happens in the fight. */
  fighterIds?: FighterId[]
  /** By the row's key. */
  sfe: Record<string, number>
  mounted: Record<string, boolean>
  /** Only outside a fight, whose story tells the players what happens in it. */
  isSecret?: boolean
}

export interface HarmRow {
  key: string
  /** Who throws its dice. */
  id: number
  name: string
  sheet: Sheet
  sfe: number
  rides?: string
}

/** It asks for the next die, or can be marked. */
type HarmStep = { thrown: Rolled[] } & ({ asks: Die } | { asks?: undefined; mark(): Promise<void> })

interface HarmStart {
  ids?: string[]
  fighterIds?: FighterId[]
  cause?: HarmCause
}

/** Characters who are all in the running fight are harmed there, where it knows who rides. */
function fightersFor({ ids, fighterIds }: HarmStart): FighterId[] | undefined {
  const { isRunning, rows } = useFight()
  if (fighterIds || !isRunning) return fighterIds
  const fighters = (ids ?? []).flatMap((id) =>
    rows.flatMap(({ state }) =>
      state.character === id && isOriginal(state) && state.out !== 'left' ? [state.id] : [],
    ),
  )
  return fighters.length === (ids?.length ?? 0) ? fighters : undefined
}

export function useHarmDraft(start: HarmStart): {
  draft: Draft
  rows: ComputedRef<HarmRow[]>
  step(throws: DiceSource): HarmStep
} {
  const characters = useCharacters()
  const fight = useFight()
  const draft = reactive<Draft>({
    hazard: { ...USUAL_HAZARD, cause: start.cause ?? USUAL_HAZARD.cause },
    ids: start.ids ?? [],
    fighterIds: fightersFor(start),
    sfe: {},
    mounted: {},
  })

  function rowOf(key: string, id: number, name: string, sheet?: Sheet, rides?: string): HarmRow[] {
    return sheet ? [{ key, id, name, sheet, rides, sfe: draft.sfe[key] ?? usualSfe(sheet, draft.hazard) }] : []
  }

  const rows = computed(() => {
    if (!draft.fighterIds)
      return draft.ids
        .flatMap((id) => characters.getUndeleted(id) ?? [])
        .sort(byName)
        .flatMap((character, index) => {
          const rides = draft.mounted[character.id] ? 'lovaglas' : undefined
          return rowOf(character.id, index + 1, displayName(character), characters.sheetOf(character), rides)
        })
    return fight.rows
      .filter(({ id }) => draft.fighterIds?.includes(id))
      .flatMap(({ id, name, state }) =>
        rowOf(
          String(id),
          id,
          name,
          sheetOfFighter(fight.context, state),
          ridingSkillOf(fight.context, fight.encounter, id),
        ),
      )
  })

  function told(suffered: (HazardResult & { incapacity?: Incapacity })[]): string {
    const lines = suffered.map(({ incapacity, ...each }, index) =>
      joined([
        `${rows.value[index]?.name}: ${describeSuffered(each, language.value)}`,
        incapacity && !each.faints && t(`game.${incapacity}`).toLowerCase(),
      ]),
    )
    return `${describeCause(draft.hazard.cause, language.value)}. ${lines.join('; ')}`
  }

  function stepOnSheets(throws: DiceSource): HarmStep {
    const thrown: Rolled[] = []
    try {
      const dice = diceFrom(throws, thrown)
      const results = rows.value.map((row) => ({ row, ...afterHazard(row, draft.hazard, dice) }))
      const name = told(
        results.map((each) => ({
          ...each,
          incapacity: incapacityOf({ ...each.row.sheet, character: each.character }),
        })),
      )
      const perform = (): Promise<ActionResult> =>
        useActions().asOne({ name, screen: currentScreen() }, () => {
          for (const { key, id, sfe, rides } of rows.value)
            runCommand(key, {
              kind: 'hazard',
              hazard: { ...draft.hazard },
              struck: { id, sfe, rides },
              kept: thrown.filter(({ by }) => by === id),
              secret: draft.isSecret,
            })
        })
      return { thrown, mark: async () => offerUndo(name, await perform()) }
    } catch (error) {
      if (error instanceof MissingDie) return { asks: error.die, thrown }
      throw error
    }
  }

  function step(throws: DiceSource): HarmStep {
    if (!draft.fighterIds || !fight.encounter) return stepOnSheets(throws)
    const done = hazardInFight(fight.context, fight.encounter, rows.value, draft.hazard, throws)
    if (done.asks) return done
    const text = told(done.result)
    const struck = rows.value.map(({ id, sfe }) => ({ id, sfe }))
    const move = { kind: 'hazard', hazard: { ...draft.hazard }, struck } as const
    // As with a blow, only the last thing that happened in the fight can be rerolled.
    const last = done.thrown.at(-1)?.by ?? 0
    const mark = (): Promise<void> => commitRoll(last, { ...done, move }, text).then(() => notify({ text }))
    return { thrown: done.thrown, mark }
  }

  return { draft, rows, step }
}
