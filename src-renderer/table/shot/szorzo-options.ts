import { entriesOf, requireRow } from '@shared/core/keys'
import type { Phrase } from '@shared/core/phrase'
import { SZORZO_TABLES, type SzorzoTable } from '@shared/game/ranged/target'
import { TABLE_ROWS } from '@shared/game/table-rows'
import { useRules } from '../../app/rules'
import { say, signed } from '../../locales/index'
import type { Option } from '../../ui/options'

/** The rows that the edition has in one table of the Szorzó. */
export function szorzoOptions(table: SzorzoTable): Option<string>[] {
  const names: Record<string, Phrase> = TABLE_ROWS[SZORZO_TABLES[table]]
  return entriesOf<string, number>(useRules().edition.shots.rows[table]).map(([value, amount]) => ({
    value,
    label: say(requireRow(names, value)),
    hint: amount === 0 ? undefined : signed(amount),
  }))
}
