import { defineStore } from 'pinia'
import { computed, shallowReactive, watchEffect } from 'vue'
import { failureOf, type Failure } from '@shared/core/refusal'

const RETRY_MS = 5000

/** There is no Save button: each edit is written at once, and one that fails is kept, shown and tried again. */
export const useSaving = defineStore('saving', () => {
  const failed = shallowReactive(new Map<string, { write: () => Promise<unknown>; failure: Failure }>())
  const underWay = shallowReactive(new Set<Promise<unknown>>())
  const failure = computed(() => [...failed.values()][0]?.failure)
  const state = computed(() => (failure.value ? 'failed' : underWay.size > 0 ? 'saving' : 'saved'))
  const latest = new Map<string, () => Promise<unknown>>()

  /** Each write holds the whole of what `key` names, so a later one makes up for an earlier failure. */
  async function save(key: string, write: () => Promise<unknown>): Promise<void> {
    latest.set(key, write)
    const writing = write()
    underWay.add(writing)
    try {
      await writing
      failed.delete(key)
    } catch (error) {
      failed.set(key, { write, failure: failureOf(error) })
    } finally {
      underWay.delete(writing)
    }
  }

  async function retry(): Promise<void> {
    await Promise.all([...failed].map(([key, { write }]) => save(key, latest.get(key) ?? write)))
  }

  // Outside any template, so that a save redraws nothing.
  watchEffect(() => (document.body.dataset.saving = state.value))
  setInterval(retry, RETRY_MS)
  // The main process asks the user before it lets such a window close.
  window.addEventListener('beforeunload', (event) => failure.value && event.preventDefault())

  return {
    failure,
    save,
    retry,
    discard: (): void => failed.clear(),
    isUnsaved: (key: string): boolean => failed.has(key),
  }
})
