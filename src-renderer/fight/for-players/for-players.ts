// What the players get of the open encounter's NJKs, and the KM's changes to it, each as one action.
import { computed } from 'vue'
import { isHidden, withForPlayers, type ForPlayersChange } from '@shared/game/fight/for-players'
import type { FighterId } from '@shared/game/fight/schema'
import type { FighterRowView } from '@shared/game/fight/view/view'
import { withSeenTurn } from '@shared/live-table/commands/fight/seen-turn'
import { jkOf, seenNames } from '@shared/live-table/view/names'
import { describeSeenName } from '@shared/wording/seen-names'
import { defineCampaignStore } from '../../app/campaign-store'
import { askForName } from '../../app/dialogs'
import { hasSeatAtTable, liveStatus } from '../../live-table/status'
import { language, t } from '../../locales/index'
import { useCharacters } from '../../roster/characters'
import { useFight } from '../fight'
import { groupName } from '../group-name'

export const SWITCHES = ['hidden', 'showsName', 'showsPortrait', 'showsVe'] as const
export type Switch = (typeof SWITCHES)[number]

export const switchLabel = (which: Switch, isOn: boolean): string => t(`seen.${which}${isOn ? 'On' : 'Off'}`)

export const useForPlayers = defineCampaignStore('fight-for-players', () => {
  const fight = useFight()
  const { getUndeleted } = useCharacters()
  const names = computed(() => fight.encounter && seenNames(getUndeleted, fight.encounter))

  /** A JK is always seen as it is. */
  const isNjk = ({ state }: FighterRowView): boolean => !jkOf(getUndeleted, state)

  const isOn = ({ state }: FighterRowView, which: Switch): boolean =>
    which === 'hidden' ? !!fight.encounter && isHidden(fight.encounter, state) : state.forPlayers?.[which] === true

  const hasSeat = (row: FighterRowView): boolean => !isNjk(row) && hasSeatAtTable(row.state.character)

  /** Nothing for one who is hidden. */
  function nameOf(id: FighterId): string | undefined {
    const name = names.value?.get(id)
    return name && describeSeenName(name, language.value)
  }

  /** "Farkas 3 („Ellenfél 1”)", while players may be calling a fighter by another name. */
  function withSeenName(id: FighterId, name: string): string {
    const seen = liveStatus.value.campaign && nameOf(id)
    return seen && seen !== name ? t('seen.alsoCalled', { name, seen }) : name
  }

  /** Nobody, once the round is over for them. */
  const onTurn = computed(() => fight.encounter && fight.rowOf(withSeenTurn(fight.context, fight.encounter).turn))

  function change(rows: FighterRowView[], label: string, changes: ForPlayersChange): void {
    const ids = rows.map(({ id }) => id)
    fight.act((now) => withForPlayers(now, ids, changes), `${groupName(rows.map(({ name }) => name))}: ${label}`)
  }

  const set = (rows: FighterRowView[], which: Switch, to: boolean): void =>
    change(rows, switchLabel(which, to), { [which]: to })

  const rename = (rows: FighterRowView[]): Promise<void> =>
    askForName({
      title: groupName(rows.map(({ name }) => name)),
      label: t('seen.name'),
      intro: t('seen.nameHint'),
      confirm: t('fight.apply'),
      initial: rows[0]?.state.forPlayers?.name,
      optional: true,
      onDone: (name) => change(rows, t('seen.name'), { name, showsName: false }),
    })

  return { isNjk, isOn, hasSeat, nameOf, withSeenName, onTurn, set, rename }
})
