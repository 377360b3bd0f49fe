import { randomUUID } from 'node:crypto'
import { Refusal } from '@shared/core/refusal'
import { houseRulesSchema, type HouseRules } from '@shared/game/house-rules'
import { EDITION } from '@shared/game/scales'
import type { Database } from './database'
import { listCampaigns } from './listing'
import { readChildren, sql, writeChildren, type ChildTable } from './sql'

const HOUSE_LINKS: ChildTable = {
  name: 'house_links',
  owner: 'campaign_id',
  columns: { skill: 'skill_id', fortely: 'fortely_id', kind: 'kind' },
}

export const campaignName = (db: Database, id: string): string =>
  listCampaigns(db).find((campaign) => campaign.id === id)?.name ?? ''

export function createCampaign(db: Database, name: string, id: string = randomUUID()): string {
  sql(db, 'INSERT INTO campaigns (id, edition, name) VALUES (?, ?, ?)').run(id, EDITION, name)
  return id
}

export function renameCampaign(db: Database, id: string, name: string): void {
  sql(db, 'UPDATE campaigns SET name = ? WHERE id = ?').run(name, id)
}

export function setCampaignDeleted(db: Database, id: string, deleted: boolean): void {
  sql(db, 'UPDATE campaigns SET deleted = ? WHERE id = ?').run(Number(deleted), id)
}

export function readHouseRules(db: Database, id: string): HouseRules {
  const row = sql<{ house_rules: string }>(db, 'SELECT house_rules FROM campaigns WHERE id = ?').get(id)
  if (!row) throw new Refusal('not-found')
  return houseRulesSchema.parse({ ...JSON.parse(row.house_rules), links: readChildren(db, HOUSE_LINKS, id) })
}

export function writeHouseRules(db: Database, id: string, { links, ...rest }: HouseRules): void {
  db.transaction(() => {
    sql(db, 'UPDATE campaigns SET house_rules = ? WHERE id = ?').run(JSON.stringify(rest), id)
    writeChildren(db, HOUSE_LINKS, id, links)
  })()
}
