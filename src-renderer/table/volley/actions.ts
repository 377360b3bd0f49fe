import { showDialog } from '../../app/dialogs'
import { useRules } from '../../app/rules'
import { t } from '../../locales/index'
import type { MenuItem } from '../../ui/menu'

/** None in an edition without volleys. */
export function volleyItems(): MenuItem[] {
  const rules = useRules().edition.shots.volley
  return rules ? [{ label: t('volley.open'), run: () => showDialog(import('./VolleyDialog.vue'), { rules }) }] : []
}
