// From k100 to k20. Loaded through `conversionFrom` of editions.ts.
export { convertCampaign } from './campaign'
export { convertCharacter } from './character'
