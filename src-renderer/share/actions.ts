import { QrCode } from '@lucide/vue'
import type { Character } from '@shared/game/character/schema'
import { ask } from '../app/bridge'
import { showDialog } from '../app/dialogs'
import { notify } from '../app/notices'
import { useSession } from '../app/session'
import { t } from '../locales/index'
import { useRoster } from '../roster/roster'
import type { MenuItem } from '../ui/menu'
import { hasWebBuilder } from '../app/late-editions'

async function share(characters: Character[], party?: string): Promise<void> {
  const links = await ask('share.links', { characters })
  const members = characters.flatMap((character, index) => (links[index] ? { character, shared: links[index] } : []))
  await showDialog(import('./ShareDialog.vue'), { members, party })
}

/** The screen is turned to the players, so the NJKs stay off it. */
async function shareParty(): Promise<void> {
  const store = (await import('../roster/characters')).useCharacters()
  const ids = useRoster().active.flatMap(({ id, kind }) => (kind === 'jk' ? id : []))
  await store.load(ids)
  const characters = ids.flatMap((id) => store.loaded.get(id) ?? [])
  if (characters.length === 0) return notify({ text: t('share.nobody') })
  await share(characters, useSession().campaign?.name ?? '')
}

// Each is empty where the edition has no builder. The builder knows no creatures.

export const shareItems = (character: Character): MenuItem[] =>
  hasWebBuilder(character.edition) && !character.creature
    ? [{ label: t('share.one'), icon: QrCode, run: () => share([character]) }]
    : []

export const sharePartyItems = (): MenuItem[] =>
  hasWebBuilder(useSession().campaign?.edition) ? [{ label: t('share.party'), icon: QrCode, run: shareParty }] : []
