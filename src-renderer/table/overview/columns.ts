// The columns of the party table, for the screen and for CSV alike.
import { fullName } from '@shared/core/names'
import { skillLevel, type CatalogChoice } from '@shared/game/character/knowledge'
import { unmarkedBoxes } from '@shared/game/health/boxes'
import { weaponSfe } from '@shared/game/melee/armour'
import { openProblems } from '@shared/game/problems/problems'
import type { Sheet } from '@shared/game/sheet'
import { combatValuesOf, type CombatValues } from '@shared/game/table/combat-values'
import type { Breakdown } from '@shared/game/terms'
import { ask } from '../../app/bridge'
import { notifySaved } from '../../app/notices'
import { useRules } from '../../app/rules'
import { useSession } from '../../app/session'
import { t } from '../../locales/index'
import { useCharacters } from '../../roster/characters'
import { useParty } from '../party'
import { raceLabel } from '../../sheet/character-labels'
import { sfeLabel } from '../../sheet/gear/armour-labels'
import { keyOf } from '../skill-options'
import { stateLabel } from '../../sheet/vitals/wound-labels'

export interface Column {
  key: string
  label: string
  /** What the cell shows and is sorted by. */
  of(sheet: Sheet): (Breakdown | number)[]
  pinned?: CatalogChoice
}

export const valueOf = (cell: Breakdown | number | undefined): number | undefined =>
  typeof cell === 'object' ? cell.total : cell

const stances = new WeakMap<Sheet, CombatValues>()
export function cachedCombatValues(sheet: Sheet): CombatValues {
  const known = stances.get(sheet) ?? combatValuesOf(sheet)
  stances.set(sheet, known)
  return known
}

export const epLeft = ({ life, character: { wounds } }: Sheet): number => unmarkedBoxes(life.ep.total, wounds)

export function overviewColumns(pinned: CatalogChoice[]): Column[] {
  return [
    { key: 'level', label: t('game.level'), of: ({ character }) => (character.creature ? [] : [character.level]) },
    { key: 'ep', label: 'ÉP', of: (sheet) => [epLeft(sheet)] },
    ...(['ke', 'te', 've', 'ce'] as const).map((key): Column => ({
      key,
      label: t(`game.${key}`),
      of: (sheet) => [cachedCombatValues(sheet)[key] ?? []].flat(),
    })),
    {
      key: 'sfe',
      label: 'SFÉ',
      of: weaponSfe,
    },
    { key: 'aura', label: 'Aura', of: ({ magic }) => [magic.aura] },
    { key: 'szilank', label: 'Szilánk', of: ({ character }) => [character.szilank] },
    { key: 'problems', label: t('table.problems'), of: ({ problems }) => [openProblems(problems).length] },
    ...pinned.map((choice): Column => ({
      key: keyOf(choice),
      label: fullName(choice),
      pinned: choice,
      of: (sheet) => [skillLevel(sheet, choice.id, choice.subject)],
    })),
  ]
}

export async function exportOverview(): Promise<void> {
  await useParty().loadMembers()
  const { members, state } = useParty()
  const columns = overviewColumns(state.pinned).filter(({ key }) => key !== 'sfe')
  const damageTypes = useRules().edition.armoury.sfeTypes.filter((type) => type !== 'energy')
  const rows = members.map(useCharacters().sheetOf).map((sheet) => [
    sheet.character.name,
    t(`game.${sheet.character.kind}`),
    raceLabel(sheet.character),
    stateLabel(sheet),
    sheet.life.ep.total,
    ...columns.map((column) => valueOf(column.of(sheet)[0]) ?? ''),
    // One column each: a spreadsheet would read "8/13/5" as a date.
    ...damageTypes.map((type) => sheet.sfe?.[type]?.total ?? ''),
  ])
  const heading = [
    t('sheet.name'),
    t('sheet.kind'),
    t('game.race'),
    t('table.state'),
    t('table.maxEp'),
    ...columns.map(({ label }) => label),
    ...damageTypes.map(sfeLabel),
  ]
  notifySaved(await ask('files.exportCsv', { name: useSession().campaign?.name ?? '', rows: [heading, ...rows] }))
}
