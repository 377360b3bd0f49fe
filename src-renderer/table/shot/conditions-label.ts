import { keysOf } from '@shared/core/keys'
import type { Phrase } from '@shared/core/phrase'
import type { Handling } from '@shared/game/ranged/shot'
import { PLAIN_CONDITIONS, SZORZO_TABLES } from '@shared/game/ranged/target'
import { TABLE_ROWS } from '@shared/game/table-rows'
import type { TableSetup } from '@shared/game/table/setup'
import { describeAdvantage } from '@shared/wording/terms'
import { say, signed, t } from '../../locales/index'
import { joined } from '../../ui/joined'

/** For the folded form: the target's motion, and whatever else is not as in a plain shot. */
export function conditionsLabel({
  conditions,
  szorzo,
  modifier,
  advantage,
}: Pick<TableSetup['shot'], 'conditions' | 'szorzo'> & Handling): string {
  const added = [!!modifier && `CÉ ${signed(modifier)}`, !!advantage && describeAdvantage(advantage)]
  if (szorzo !== undefined) return joined([`Szorzó ${szorzo}`, ...added], ' · ')
  const rows = keysOf(SZORZO_TABLES).map((table) => {
    const names: Partial<Record<string, Phrase>> = TABLE_ROWS[SZORZO_TABLES[table]]
    const name = names[conditions[table]]
    if (!name || table === 'motion') return name && say(name)
    return conditions[table] !== PLAIN_CONDITIONS[table] && `${t(`shot.${table}`)}: ${say(name)}`
  })
  return joined([...rows, conditions.dusk && t('shot.atDusk'), ...added], ' · ')
}
