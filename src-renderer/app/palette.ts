import { newBand } from '../generator/actions'
import { t } from '../locales/index'
import { campaignLabel, createSampleParty, exportCampaign, newCampaign, openCampaign } from '../roster/campaign-actions'
import { newCharacter } from '../roster/character-actions'
import { useCharacters } from '../roster/characters'
import { convertItems } from '../roster/convert/actions'
import { displayName } from '../roster/display-name'
import { importFiles, pasteLink } from '../roster/import/actions'
import { useRoster } from '../roster/roster'
import { goToCharacter, whereabouts, type Located } from '../roster/whereabouts'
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
      { label: t('generator.newBand'), run: newBand },
      ...sharePartyItems(),
      ...convertItems(),
      { label: t('roster.exportCampaign'), run: exportCampaign },
    ]),
    ...skills,
    ...fortelyok,
  ]
}

export function characterEntry(located: Located): Entry {
  const { entry } = located
  return {
    label: displayName(entry),
    keywords: entry.player,
    tag: whereabouts(located) || `${entry.raceName} · ${t('game.levelN', { level: entry.level })}`,
    value: () => goToCharacter(located),
  }
}

/** Everything that Ctrl+K finds, but for the other campaigns' characters. */
export function paletteEntries(): Entry[] {
  const session = useSession()
  const roster = useRoster()
  const shelved = roster.entries.filter(({ archived, deleted }) => archived || deleted)
  const campaigns = session.campaigns
    .filter(({ deleted }) => !deleted)
    .map((campaign) => ({ label: campaignLabel(campaign), run: () => openCampaign(campaign.id) }))
  return [
    ...openSheetEntries(),
    ...roster.active.map((entry) => characterEntry({ entry })),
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
    ...shelved.map((entry) => characterEntry({ entry })),
  ]
}
