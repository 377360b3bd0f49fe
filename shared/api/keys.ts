/** A copy of a campaign repeats the ids of its encounters, diary entries and scenes, so their documents' ids name the campaign too. */
export const idInCampaign = (campaignId: string, id: string): string => `${campaignId}/${id}`
