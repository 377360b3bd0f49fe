import { defineStore, type SetupStoreDefinition } from 'pinia'
import { useSession } from './session'

/** A store of which each campaign has its own, so that nothing of one campaign can act in another. */
export function defineCampaignStore<State>(
  name: string,
  setup: (campaignId: string) => State,
): () => ReturnType<SetupStoreDefinition<string, State>> {
  return () => {
    const { campaignId } = useSession()
    return defineStore(`${name}/${campaignId}`, () => setup(campaignId))()
  }
}
