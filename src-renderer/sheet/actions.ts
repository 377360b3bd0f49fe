import {
  Archive,
  Compass,
  Copy,
  FileLock,
  FileOutput,
  FolderOutput,
  PawPrint,
  Stamp,
  Trash2,
  WandSparkles,
} from '@lucide/vue'
import type { Character } from '@shared/game/character/schema'
import { hasSecrets } from '@shared/game/players-view'
import { showDialog } from '../app/dialogs'
import { router } from '../app/router'
import { useSession } from '../app/session'
import { moreCreaturesLike } from '../creatures/actions'
import { proposeRest, saveAsArchetype } from '../generator/actions'
import { t } from '../locales/index'
import { showPrintDialog } from '../print/actions'
import { campaignLabel } from '../roster/campaign-actions'
import {
  archiveCharacter,
  deleteCharacter,
  duplicateCharacter,
  exportCharacter,
  moveCharacter,
} from '../roster/character-actions'
import { convertItems } from '../roster/convert/actions'
import { shareItems } from '../share/actions'
import type { MenuItem } from '../ui/menu'
import { guidePlace } from './mode'

export const levelUp = ({ id }: Character): Promise<void> => showDialog(import('./LevelUpDialog.vue'), { id })
export const printCharacter = ({ id }: Character): Promise<void> => showPrintDialog([id])

export function characterMenu(character: Character): MenuItem[][] {
  const { id, archived } = character
  const { campaigns, campaignId } = useSession()
  return [
    [
      ...shareItems(character),
      { label: t('roster.export'), icon: FileOutput, run: () => exportCharacter(character) },
      ...(hasSecrets(character)
        ? [{ label: t('roster.exportWithKmNotes'), icon: FileLock, run: () => exportCharacter(character, true) }]
        : []),
    ],
    [
      character.creature
        ? { label: t('creatures.more'), icon: PawPrint, run: () => moreCreaturesLike(character) }
        : {
            label: t('sheet.guide'),
            icon: Compass,
            run: () => router.push(guidePlace(id)),
          },
      ...(character.creature
        ? []
        : [
            { label: t('generator.propose'), icon: WandSparkles, run: () => proposeRest(character) },
            { label: t('generator.save'), icon: Stamp, run: () => saveAsArchetype(character) },
          ]),
      { label: t('roster.duplicate'), icon: Copy, run: () => duplicateCharacter(character) },
      ...convertItems(character),
      ...campaigns
        .filter((campaign) => !campaign.deleted && campaign.id !== campaignId && campaign.edition === character.edition)
        .map(({ id: target, ...campaign }) => ({
          label: t('roster.moveTo', { name: campaignLabel(campaign) }),
          icon: FolderOutput,
          run: () => moveCharacter(character, target),
        })),
    ],
    [
      {
        label: t(archived ? 'roster.fromArchive' : 'roster.toArchive'),
        icon: Archive,
        run: () => archiveCharacter(character, !archived),
      },
      { label: t('roster.delete'), icon: Trash2, run: () => deleteCharacter(character) },
    ],
  ]
}
