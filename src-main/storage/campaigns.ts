import { randomUUID } from 'node:crypto'
import { Refusal } from '@shared/core/refusal'
import { editionOf } from '@shared/editions'
import type { Character } from '@shared/game/character/schema'
import type { Edition } from '@shared/game/edition'
import { parseStrictly } from '@shared/game/file/parse'
import { houseRulesSchema, type HouseRules } from '@shared/game/house-rules'
import type { Database } from './database'
import { listCampaigns } from './listing'
import { readChildren, sql, writeChildren, type ChildTable } from './sql'
import type { Write } from './write'

const HOUSE_LINKS: ChildTable = {
  name: 'house_links',
  owner: 'campaign_id',
  columns: { skill: 'skill_id', fortely: 'fortely_id', kind: 'kind' },
}

export const campaignName = (db: Database, id: string): string =>
  listCampaigns(db).find((campaign) => campaign.id === id)?.name ?? ''

export function campaignEdition(db: Database, id: string): Edition {
  const row = sql<{ edition: string }>(db, 'SELECT edition FROM campaigns WHERE id = ?').get(id)
  if (!row) throw new Refusal('not-found')
  return editionOf(row)
}

export function refuseOtherEdition(
  db: Database,
  campaignId: string,
  { name, edition }: Pick<Character, 'name' | 'edition'>,
): void {
  const other = campaignEdition(db, campaignId).id
  if (other !== edition) throw new Refusal('wrong-campaign-edition', { name, edition, other })
}

export function putNewCampaign(write: Write, edition: Edition, name: string, id: string = randomUUID()): string {
  write('campaign', id, { name, edition: edition.id, deleted: false })
  return id
}

export function readHouseRules(db: Database, id: string): HouseRules {
  const row = sql<{ edition: string; house_rules: string }>(
    db,
    'SELECT edition, house_rules FROM campaigns WHERE id = ?',
  ).get(id)
  if (!row) throw new Refusal('not-found')
  return houseRulesSchema(editionOf(row)).parse({
    ...JSON.parse(row.house_rules),
    links: readChildren(db, HOUSE_LINKS, id),
  })
}

export function writeHouseRules(db: Database, id: string, houseRules: HouseRules): HouseRules {
  const { links, ...rest } = parseStrictly(houseRulesSchema(campaignEdition(db, id)), houseRules)
  sql(db, 'UPDATE campaigns SET house_rules = ? WHERE id = ?').run(JSON.stringify(rest), id)
  writeChildren(db, HOUSE_LINKS, id, links)
  return { ...rest, links }
}
