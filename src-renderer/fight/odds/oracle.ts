import { onScopeDispose, shallowRef, watch, type ShallowRef } from 'vue'
import { failureOf } from '@shared/core/refusal'
import type { Candidate } from '@shared/game/fight/even-fight'
import type { Encounter } from '@shared/game/fight/schema'
import { useRules } from '../../app/rules'
import { useCharacters } from '../../roster/characters'
import type { Answer, Question } from './messages'

interface Oracle {
  answer: ShallowRef<Answer | undefined>
  isBusy: ShallowRef<boolean>
  ask(): void
  stop(): void
}

/** One question to a worker. The answer goes as soon as anything that it was worked out from changes. */
export function useOracle(encounter: () => Encounter, even?: () => Candidate | undefined): Oracle {
  const rules = useRules()
  const characters = useCharacters()
  const answer = shallowRef<Answer>()
  const isBusy = shallowRef(false)
  let worker: Worker | undefined

  const question = (): Question => ({
    edition: rules.edition.id,
    houseRules: rules.houseRules,
    bookLinks: rules.bookLinks,
    characters: [...new Set(encounter().fighters.map(({ character }) => character))].flatMap(
      (id) => characters.living(id) ?? [],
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

  function receive(received: Answer): void {
    answer.value = received
    if (received.isDone) stop()
  }

  function ask(): void {
    forget()
    isBusy.value = true
    worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
    worker.addEventListener('message', ({ data }: MessageEvent<Answer>) => receive(data))
    worker.addEventListener('error', ({ message }) => receive({ isDone: true, failure: failureOf(new Error(message)) }))
    worker.postMessage(question())
  }

  watch(question, forget)
  onScopeDispose(stop)
  return { answer, isBusy, ask, stop }
}
