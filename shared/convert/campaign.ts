// What a k100 campaign has besides its characters, for its k20 copy.
import type { HouseRules } from '../game/house-rules'
import { createRulebook } from '../game/rulebook'
import type { Scene } from '../game/scenes/schema'
import type { CampaignTable } from '../game/table/schema'
import { K100 } from '../k100/edition'
import { K20 } from '../k20/edition'
import { conversionChange, inReviewOrder, type ConversionChange, type ConvertedCampaign } from './changes'
import { convertHouseRules } from './house-rules'
import { convertScene } from './scenes'
import { convertTable } from './table'

export function convertCampaign(original: {
  houseRules: HouseRules
  table: CampaignTable
  scenes?: Scene[]
  hasEncounters?: boolean
}): ConvertedCampaign {
  const changes: ConversionChange[] = []
  const before = createRulebook(K100, original.houseRules)
  const houseRules = convertHouseRules(before, original.houseRules, changes)
  const rules = { before, after: createRulebook(K20, houseRules) }
  const table = convertTable(rules, original.table, changes)
  const scenes = (original.scenes ?? []).map((scene) => convertScene(rules, scene, changes))
  if (original.hasEncounters) changes.push(conversionChange('encounters-cleared'))
  return { houseRules, table, scenes, changes: inReviewOrder(changes) }
}
