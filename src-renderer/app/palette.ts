import { articlesOf, keywordsOf, type RuleArticle } from '@shared/lookup/articles'
import { newCreatures } from '../creatures/actions'
import { showEffects } from '../effects/actions'
import { withGiving } from '../effects/palette'
import { ownEffect } from '../effects/status-options'
import { afterTheEvening } from '../evening/actions'
import { showNewNjks } from '../generator/actions'
import { showHarm } from '../harm/actions'
import { stabilisingItems } from '../harm/stabilising'
import { language, say, t } from '../locales/index'
import { showSpells } from '../magic/actions'
import { showPay, showPurse } from '../money/actions'
import { showDose, showDueResistances, showPoisonForm } from '../poison/actions'
import { allPoisons } from '../poison/poisons'
import {
  campaignLabel,
  createSampleParty,
  exportCampaignItems,
  newCampaign,
  openCampaign,
} from '../roster/campaign-actions'
import { showNewCharacter } from '../roster/character-actions'
import { useCharacters } from '../roster/characters'
import { convertItems } from '../roster/convert/actions'
import { displayName } from '../roster/display-name'
import { importFiles, pasteLink } from '../roster/import/actions'
import { originLabel } from '../roster/origin-label'
import { useRoster } from '../roster/roster'
import { goToCharacter, locationLabel, type FoundCharacter } from '../roster/find-character'
import { showScenes } from '../scenes/actions'
import { castOf } from '../scenes/cast'
import { checkLabel } from '../scenes/check-labels'
import { sceneName, useScenes } from '../scenes/scenes'
import { sharePartyItems } from '../share/actions'
import { characterMenu, levelUp, printCharacter } from '../sheet/actions'
import { SHEET_TABS } from '../sheet/tabs'
import { rerollLastRoll, showNewAdventure, showSzilank } from '../szilank/actions'
import { useCheck, type SavedCheck } from '../table/check'
import { openSavedCheck } from '../table/check/actions'
import { useParty } from '../table/party'
import { TABLE_TABS } from '../table/tabs'
import { showClock, showTimePasses } from '../time/actions'
import { joined } from '../ui/joined'
import type { MenuItem } from '../ui/menu'
import type { PickerOption } from '../ui/options'
import { settingsMenu } from './commands'
import { openCharacterId, router } from './router'
import { useRules } from './rules'
import { useSession } from './session'

/** An entry with nothing to run is only read. */
export type PaletteEntry = PickerOption<(() => unknown) | undefined> & {
  article?: RuleArticle
  /** Of a scene, which is listed once though both its name and its text may find it. */
  id?: string
  /** Shown in place of an article. */
  excerpt?: string
}

const go = (label: string, path: string): MenuItem => ({ label, run: () => router.push(path) })
const tagged = (tag: string, items: MenuItem[]): PaletteEntry[] =>
  items.map(({ label, run }) => ({ label, tag, value: run }))

function openSheetEntries(): PaletteEntry[] {
  const character = useCharacters().loaded.get(openCharacterId() ?? '')
  if (!character) return []
  const building = [
    go(t('play.title'), `/character/${character.id}`),
    ...SHEET_TABS.map((tab) => go(t(`sheet.${tab}`), `/character/${character.id}/${tab}`)),
    { label: t('sheet.levelUp'), run: () => levelUp(character) },
  ]
  return tagged(t('sheet.title'), [
    ...(character.creature ? [] : building),
    { label: t('print.print'), run: () => printCharacter(character) },
    ...characterMenu(character).flat(),
  ])
}

/** What Enter does with an article besides showing it. */
function actionOf({ kind, id }: RuleArticle): Partial<PaletteEntry> {
  if (kind !== 'skill' && kind !== 'fortely') return {}
  const skill = kind === 'skill' ? useRules().rulebook.skills.get(id) : undefined
  if (!skill?.rollable)
    return { hint: t('lookup.enterLinks'), value: () => router.push({ path: '/rules/links', query: { [kind]: id } }) }
  return {
    tag: t('check.skillCheck'),
    hint: t('lookup.enterRolls'),
    value() {
      useCheck().chooseSkill(skill)
      return router.push('/table/check')
    },
  }
}

const articleEntries = (isInCampaign: boolean): PaletteEntry[] =>
  articlesOf(useRules().rulebook, language.value).map((article) => ({
    article,
    label: article.name,
    keywords: keywordsOf(article),
    tag: article.caption,
    value: undefined,
    ...(isInCampaign && actionOf(article)),
  }))

const sceneEntries = (): PaletteEntry[] =>
  useScenes().all.map((scene) => ({
    id: scene.id,
    label: sceneName(scene),
    tag: t('scenes.scene'),
    excerpt: joined(castOf(scene).map(displayName)),
    hint: t('scenes.enterOpens'),
    value: () => showScenes(scene.id),
  }))

function situationEntry(saved: SavedCheck): PaletteEntry {
  const { name, setup, hint } = saved
  return {
    label: name,
    tag: t('check.situation'),
    excerpt: joined([checkLabel(setup), hint], '\n'),
    hint: t('lookup.enterRolls'),
    value: () => openSavedCheck(saved),
  }
}

/** The present scene's checks, the campaign's saved ones, and the book's. */
function situationEntries(): PaletteEntry[] {
  const scenes = useScenes()
  const saved = [...(scenes.getUndeleted(scenes.present?.id)?.checks ?? []), ...useParty().state.situations]
  return [
    ...saved.map(situationEntry),
    ...useRules().edition.situations.map(({ name, setup, hint }) =>
      situationEntry({ name: say(name), setup, hint: hint && say(hint) }),
    ),
  ]
}

function campaignEntries(): PaletteEntry[] {
  return [
    ...sceneEntries(),
    ...tagged(
      t('table.title'),
      TABLE_TABS.map((tab) => go(t(`table.${tab}`), `/table/${tab}`)),
    ),
    ...tagged(
      t('poison.give'),
      allPoisons().map(({ id, name }) => ({ label: name, run: () => showDose(id) })),
    ),
    ...tagged(t('app.action'), [
      go(t('scenes.title'), '/scenes'),
      go(t('table.title'), '/table'),
      go(t('fight.title'), '/fight'),
      go(t('rules.title'), '/rules'),
      go(t('evening.journal'), '/journal'),
      { label: t('effects.title'), run: () => showEffects() },
      { label: t('effects.newOwn'), run: () => showEffects(undefined, ownEffect()) },
      { label: t('evening.after'), run: afterTheEvening },
      { label: t('money.pay'), run: () => showPay() },
      { label: t('money.purse'), run: showPurse },
      { label: t('time.passes'), run: () => showTimePasses() },
      { label: t('time.setClock'), run: showClock },
      { label: t('harm.title'), run: () => showHarm({ ids: [openCharacterId() ?? []].flat() }) },
      ...stabilisingItems(),
      { label: t('magic.castSpell'), run: () => showSpells(openCharacterId()) },
      { label: t('creatures.new'), run: newCreatures },
      { label: t('generator.newBand'), run: showNewNjks },
      { label: t('poison.give'), run: () => showDose() },
      { label: t('poison.due'), run: showDueResistances },
      { label: t('poison.new'), run: () => showPoisonForm() },
      go(t('poison.title'), '/rules/poisons'),
      { label: t('szilank.spend'), run: () => showSzilank(openCharacterId()) },
      ...(useRules().edition.tables.szilank.rerolls ? [{ label: t('szilank.rerollLast'), run: rerollLastRoll }] : []),
      { label: t('szilank.newAdventure'), run: showNewAdventure },
      ...sharePartyItems(),
      ...convertItems(),
      ...exportCampaignItems(),
    ]),
  ]
}

export function characterEntry(located: FoundCharacter): PaletteEntry {
  const { entry } = located
  return {
    label: displayName(entry),
    keywords: entry.player,
    tag: locationLabel(located) || originLabel(entry),
    value: () => goToCharacter(located),
  }
}

/** Everything that Ctrl+K finds, but for the other campaigns' characters. */
export function paletteEntries(): PaletteEntry[] {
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
      { label: t('roster.newCharacter'), run: showNewCharacter },
      { label: t('roster.import'), run: importFiles },
      { label: t('roster.pasteLink'), run: pasteLink },
      { label: t('roster.newCampaign'), run: newCampaign },
      { label: t('roster.addSample'), run: createSampleParty },
    ]),
    ...(session.campaign ? campaignEntries() : []),
    ...tagged(t('roster.campaign'), campaigns),
    ...tagged(t('app.settings'), settingsMenu().flat()),
    ...shelved.map((entry) => characterEntry({ entry })),
    ...(session.campaign ? articleEntries(true).flatMap(withGiving) : articleEntries(false)),
    ...(session.campaign ? situationEntries() : []),
  ]
}
