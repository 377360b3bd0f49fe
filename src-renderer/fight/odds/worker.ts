// Plays fights out off the window's thread. It is cancelled by being terminated.
import { failureOf } from '@shared/core/refusal'
import { editionNamed } from '@shared/editions'
import { evenFight } from '@shared/game/fight/odds/even-fight'
import type { FightContext } from '@shared/game/fight/state/fight-state'
import { DEFAULT_RUNS, simulation } from '@shared/game/fight/odds/simulate'
import { createRulebook } from '@shared/game/rulebook'
import { deriveSheet } from '@shared/game/sheet'
import { SEED, type SimulationReply, type SimulationRequest } from './messages'

const CHUNK = 250

function* answersTo({
  edition,
  houseRules,
  bookLinks,
  characters,
  encounter,
  even,
}: SimulationRequest): Generator<SimulationReply> {
  const rules = createRulebook(editionNamed(edition), houseRules, bookLinks)
  const sheets = new Map(characters.map((character) => [character.id, deriveSheet(rules, character)]))
  const context: FightContext = { rules, sheetOf: (id) => sheets.get(id) }
  if (even) {
    const trials = evenFight(context, encounter, even, SEED)
    for (let isDone = false; !isDone;) {
      const { value, done = false } = trials.next()
      isDone = done
      yield { isDone, even: value }
    }
    return
  }
  const { run } = simulation(context, encounter, SEED)
  for (let runs = CHUNK; runs <= DEFAULT_RUNS; runs += CHUNK)
    yield { isDone: runs === DEFAULT_RUNS, forecast: run(CHUNK) }
}

self.addEventListener('message', ({ data }: MessageEvent<SimulationRequest>) => {
  try {
    for (const answer of answersTo(data)) self.postMessage(answer)
  } catch (error) {
    self.postMessage({ isDone: true, failure: failureOf(error) } satisfies SimulationReply)
  }
})
