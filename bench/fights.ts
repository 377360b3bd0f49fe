import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { joinEncounter, newEncounter } from '@shared/game/fight/turns/roster'
import { DEFAULT_RUNS, simulation } from '@shared/game/fight/odds/simulate'
import { createRulebook } from '@shared/game/rulebook'
import { deriveSheet } from '@shared/game/sheet'
import type { Edition } from '../shared/game/edition'
import { LAUNCHER, wholeProcess } from './pdf'
import { inventor } from './roster'
import { median, ms, ratio, timed, type Figures } from './statistics'

const RUNS = 5
const FIRST_ESTIMATE = 200

function measureDuels({ id }: Edition): string {
  if (!existsSync(LAUNCHER)) return 'not measured: run "npm run package" first'
  const file = (name: string): string => `e2e/cases/fights/characters/${id}-${name}.json`
  const time = (...args: string[]): number =>
    median(Array.from({ length: RUNS }, () => wholeProcess(resolve(LAUNCHER), args)))
  const duels = time('simulate', file('gustav'), '--against', file('sabre'), '--runs', '40000', '--seed', '1')
  return `${ms(duels)}, ${ratio(duels, time('sheet', file('gustav')))} sheet`
}

export function measureFights(edition: Edition): Figures {
  const rules = createRulebook(edition)
  const invent = inventor(edition, 2)
  const [hero, foe] = [invent(9), invent(2)]
  const sheets = new Map([hero, foe].map((character) => [character.id, deriveSheet(rules, character)]))
  const context = { rules, sheetOf: (id: string) => sheets.get(id) }
  const encounter = joinEncounter(
    context,
    joinEncounter(context, newEncounter(hero.id, '', ['A', 'B']), hero, 0, 5),
    foe,
    1,
    20,
  )
  const { run } = simulation(context, encounter, 1)
  const first = timed(() => run(FIRST_ESTIMATE))
  const rest = timed(() => run(DEFAULT_RUNS - FIRST_ESTIMATE))
  return {
    'simulate, 40,000 duels, whole process (median)': measureDuels(edition),
    '5 against 20, 10,000 runs': `${ms(first + rest)}, a first estimate in ${ms(first)}`,
  }
}
