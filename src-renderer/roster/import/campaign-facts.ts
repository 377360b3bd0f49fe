// A campaign as a list of facts, to tell two states of it apart.
import { fullName } from '@shared/core/names'
import type { Edition } from '@shared/game/edition'
import type { CampaignState } from '@shared/game/file/campaign-update'
import { headingOf } from '../../evening/diary'
import { houseRuleFacts } from '../../house-rules/facts'
import { t } from '../../locales/index'
import { factsFrom, type Fact, type Facts } from '../../ui/facts'

export function campaignFacts(edition: Edition, names: Map<string, string>, state: CampaignState): Facts {
  const { pinned, situations, initiative, journal, extra, ...rest } = state.table
  const thing = (label: string, exactly: unknown): Fact => ({
    label,
    value: t('importing.there'),
    exactly: JSON.stringify(exactly),
  })
  return factsFrom([
    { label: t('roster.campaignName'), value: state.name },
    ...houseRuleFacts(edition, state.rules).values(),
    ...pinned.map((pin) => thing(t('importing.pin', { name: fullName(pin) }), pin.id)),
    ...situations.map(({ name, setup }) => thing(t('importing.situation', { name }), setup)),
    ...journal.map((entry) => thing(t('evening.entryNamed', { name: headingOf(entry) }), entry)),
    initiative.length > 0 && thing(t('importing.initiative'), initiative),
    thing(t('importing.ofTheTable'), rest),
    ...state.members.flatMap((id) =>
      names.has(id) ? [{ label: names.get(id) ?? '', value: t('importing.member') }] : [],
    ),
  ])
}
