import { onScopeDispose, shallowRef, watch, type ShallowRef } from 'vue'
import { failureOf } from '@shared/core/refusal'
import type { EvenFightFoe } from '@shared/game/fight/odds/even-fight'
import type { Encounter } from '@shared/game/fight/schema'
import { useRules } from '../../app/rules'
import { useCharacters } from '../../roster/characters'
import type { SimulationReply, SimulationRequest } from './messages'

interface Simulation {
  answer: ShallowRef<SimulationReply | undefined>
  isBusy: ShallowRef<boolean>
  ask(): void
  stop(): void
}

/** One question to a worker. The answer goes as soon as anything that it was worked out from changes. */
export function useSimulation(encounter: () => Encounter, even?: () => EvenFightFoe | undefined): Simulation {
  const rules = useRules()
  const characters = useCharacters()
  const answer = shallowRef<SimulationReply>()
  const isBusy = shallowRef(false)
  let worker: Worker | undefined

  const question = (): SimulationRequest => ({
    edition: rules.edition.id,
    houseRules: rules.houseRules,
    bookLinks: rules.bookLinks,
    characters: [...new Set(encounter().fighters.map(({ character }) => character))].flatMap(
      (id) => characters.getUndeleted(id) ?? [],
    ),
    encounter: encounter(),
    even: even?.(),
  })

  function stop(): void {
    worker?.terminate()
    isBusy.value = false
  }

  function forget(): void {
    stop()
    answer.value = undefined
  }

  function receive(received: SimulationReply): void {
    answer.value = received
    if (received.isDone) stop()
  }

  function ask(): void {
    forget()
    isBusy.value = true
    worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
    worker.addEventListener('message', ({ data }: MessageEvent<SimulationReply>) => receive(data))
    worker.addEventListener('error', ({ message }) => receive({ isDone: true, failure: failureOf(new Error(message)) }))
    worker.postMessage(question())
  }

  watch(question, forget)
  onScopeDispose(stop)
  return { answer, isBusy, ask, stop }
}
