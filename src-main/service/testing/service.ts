import type { DocumentKey } from '@shared/api/actions'
import { Refusal } from '@shared/core/refusal'
import { KM } from '../../storage/action-log'
import type { Store } from '../../storage/store'
import { Service } from '../service'

/** The service on a store. `platform` gives whatever of the computer the test needs. */
export const serviceOn = (store: Store, platform = {}) =>
  new Service(store, { language: () => 'en', openCampaignId: () => undefined, ...platform })

/** A client whose `ask` gives the value or throws the refusal, and which keeps the signals that it is sent. */
export function clientOf(service: Service, id = KM, maySee: (key: DocumentKey) => boolean = () => true) {
  const signals = []
  const connection = service.connect({ id, maySee, send: (signal) => signals.push(signal) })
  async function ask(channel: string, request?: unknown) {
    const outcome = await connection.request(channel, request)
    if ('failure' in outcome) throw new Refusal(outcome.failure.code, outcome.failure.params)
    return outcome.value
  }
  return { ask, signals }
}
