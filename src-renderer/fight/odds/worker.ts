// Plays fights out off the window's thread. It is cancelled by being terminated.
import { failureOf } from '@shared/core/refusal'
import { editionNamed } from '@shared/editions'
import { evenFight } from '@shared/game/fight/even-fight'
import type { Arena } from '@shared/game/fight/field'
import { DEFAULT_RUNS, simulation } from '@shared/game/fight/simulate'
import { createRulebook } from '@shared/game/rulebook'
import { deriveSheet } from '@shared/game/sheet'
import { SEED, type Answer, type Question } from './messages'

const CHUNK = 250

function* answersTo({ edition, houseRules, bookLinks, characters, encounter, even }: Question): Generator<Answer> {
  const rules = createRulebook(editionNamed(edition), houseRules, bookLinks)
  const sheets = new Map(characters.map((character) => [character.id, deriveSheet(rules, character)]))
  const arena: Arena = { rules, sheetOf: (id) => sheets.get(id) }
  if (even) {
    const trials = evenFight(arena, encounter, even, SEED)
    for (let isDone = false; !isDone;) {
      const { value, done = false } = trials.next()
      isDone = done
      yield { isDone, even: value }
    }
    return
  }
  const { run } = simulation(arena, encounter, SEED)
  for (let runs = CHUNK; runs <= DEFAULT_RUNS; runs += CHUNK)
    yield { isDone: runs === DEFAULT_RUNS, forecast: run(CHUNK) }
}

self.addEventListener('message', ({ data }: MessageEvent<Question>) => {
  try {
    for (const answer of answersTo(data)) self.postMessage(answer)
  } catch (error) {
    self.postMessage({ isDone: true, failure: failureOf(error) } satisfies Answer)
  }
})
