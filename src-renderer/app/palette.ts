import { t } from '../locales/index'
import { campaignLabel, createSampleParty, exportCampaign, newCampaign, openCampaign } from '../roster/campaign-actions'
import { displayName, newCharacter } from '../roster/character-actions'
import { useCharacters } from '../roster/characters'
import { importFiles, pasteLink } from '../roster/import/actions'
import { useRoster } from '../roster/roster'
import { sharePartyItems } from '../share/actions'
import { characterMenu, levelUp, printCharacter } from '../sheet/actions'
import { SHEET_TABS } from '../sheet/tabs'
import { useCheck } from '../table/check'
import { TABLE_TABS } from '../table/tabs'
import type { MenuItem } from '../ui/menu'
import type { PickerOption } from '../ui/options'
import { settingsMenu } from './commands'
import { openCharacterId, router } from './router'
import { useRules } from './rules'
import { useSession } from './session'

type Entry = PickerOption<() => unknown>

const go = (label: string, path: string): MenuItem => ({ label, run: () => router.push(path) })
const tagged = (tag: string, items: MenuItem[]): Entry[] => items.map(({ label, run }) => ({ label, tag, value: run }))

function openSheetEntries(): Entry[] {
  const character = useCharacters().loaded.get(openCharacterId() ?? '')
  if (!character) return []
  return tagged(t('sheet.title'), [
    ...SHEET_TABS.map((tab) => go(t(`sheet.${tab}`), `/character/${character.id}/${tab}`)),
    { label: t('sheet.levelUp'), run: () => levelUp(character) },
    { label: t('print.print'), run: () => printCharacter(character) },
    ...characterMenu(character).flat(),
  ])
}

function campaignEntries(): Entry[] {
  const rules = useRules().rulebook
  const skills = rules.skills.all.map((skill): Entry => ({
    label: skill.name,
    keywords: skill.aliases.join(' '),
    tag: t(skill.rollable ? 'check.skillCheck' : 'game.skill'),
    value() {
      if (!skill.rollable) return router.push({ path: '/rules/links', query: { skill: skill.id } })
      useCheck().chooseSkill(skill)
      return router.push('/table/check')
    },
  }))
  const fortelyok = rules.fortelyok.all.map(({ id, name }): Entry => ({
    label: name,
    tag: t('game.fortely'),
    value: () => router.push({ path: '/rules/links', query: { fortely: id } }),
  }))
  return [
    ...tagged(
      t('table.title'),
      TABLE_TABS.map((tab) => go(t(`table.${tab}`), `/table/${tab}`)),
    ),
    ...tagged(t('app.action'), [
      go(t('table.title'), '/table'),
      go(t('rules.title'), '/rules'),
      ...sharePartyItems(),
      { label: t('roster.exportCampaign'), run: exportCampaign },
    ]),
    ...skills,
    ...fortelyok,
  ]
}

/** Everything that Ctrl+K finds. */
export function paletteEntries(): Entry[] {
  const session = useSession()
  const characters = useRoster()
    .entries.filter(({ deleted }) => !deleted)
    .map((entry): Entry => ({
      label: displayName(entry),
      tag: `${entry.raceName} · ${t('game.levelN', { level: entry.level })}`,
      value: () => router.push(`/character/${entry.id}`),
    }))
  const campaigns = session.campaigns
    .filter(({ deleted }) => !deleted)
    .map((campaign) => ({ label: campaignLabel(campaign), run: () => openCampaign(campaign.id) }))
  return [
    ...openSheetEntries(),
    ...characters,
    ...tagged(t('app.action'), [
      { label: t('roster.newCharacter'), run: newCharacter },
      { label: t('roster.import'), run: importFiles },
      { label: t('roster.pasteLink'), run: pasteLink },
      { label: t('roster.newCampaign'), run: newCampaign },
      { label: t('roster.addSample'), run: createSampleParty },
    ]),
    ...(session.campaign ? campaignEntries() : []),
    ...tagged(t('roster.campaign'), campaigns),
    ...tagged(t('app.settings'), settingsMenu().flat()),
  ]
}
