import { ArrowRightLeft } from '@lucide/vue'
import { idInCampaign } from '@shared/api/keys'
import type { Character } from '@shared/game/character/schema'
import { ask } from '../../app/bridge'
import { showDialog } from '../../app/dialogs'
import { useDocuments } from '../../app/documents'
import { convertsTo } from '../../app/late-editions'
import { useSession } from '../../app/session'
import { t } from '../../locales/index'
import type { MenuItem } from '../../ui/menu'
import { useRoster } from '../roster'

async function convertCampaign(): Promise<void> {
  const { campaignId, campaign } = useSession()
  const { held, load } = useDocuments()
  const ids = useRoster().entries.flatMap(({ id, deleted }) => (deleted ? [] : [id]))
  await load(ids.map((id) => ({ kind: 'character', id })))
  const [diaryIds, { total }, listed] = await Promise.all([
    ask('table.diary', { campaignId }),
    ask('table.encounters', { campaignId, limit: 1 }),
    ask('scenes.list', { campaignId }),
  ])
  await load(diaryIds.map((id) => ({ kind: 'diaryEntry', id })))
  const sceneIds = listed.map(({ id }) => idInCampaign(campaignId, id))
  await load(sceneIds.map((id) => ({ kind: 'scene', id })))
  const scenes = sceneIds.flatMap((id) => held.scene.get(id) ?? [])
  const journal = diaryIds.toReversed().flatMap((id) => held.diaryEntry.get(id) ?? [])
  const [houseRules, table] = [held.rules.get(campaignId), held.table.get(campaignId)]
  const characters = ids.flatMap((id) => held.character.get(id) ?? [])
  if (campaign && houseRules && table)
    await showDialog(import('./ConvertDialog.vue'), {
      characters,
      houseRules,
      campaign: { ...campaign, table: { ...table, journal }, scenes, hasEncounters: total > 0 },
    })
}

async function convertOne(character: Character): Promise<void> {
  const houseRules = useDocuments().held.rules.get(useSession().campaignId)
  if (houseRules) await showDialog(import('./ConvertDialog.vue'), { characters: [character], houseRules })
}

/** Of one character, or else of the open campaign; none where no later edition takes it. */
export function convertItems(character?: Character): MenuItem[] {
  const edition = convertsTo(useSession().campaign?.edition)
  const run = (): Promise<void> => (character ? convertOne(character) : convertCampaign())
  return edition ? [{ label: t('importing.convert', { edition }), icon: ArrowRightLeft, run }] : []
}
