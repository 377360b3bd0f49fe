import type { Campaign } from './index'

/** Those that a campaign's name must differ from. Its edition is shown beside it, so a converted copy may keep its name. */
export const takenCampaignNames = (all: Campaign[], edition: string, ownId?: string): string[] =>
  all.filter((other) => !other.deleted && other.edition === edition && other.id !== ownId).map(({ name }) => name)
