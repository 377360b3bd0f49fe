// Stabilising in Ctrl+K, from any screen.
import { needsStabilising } from '@shared/game/health/tending'
import { notify } from '../app/notices'
import { useRules } from '../app/rules'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { displayName } from '../roster/display-name'
import { useRoster } from '../roster/roster'
import { showStabilising } from '../time/actions'
import type { MenuItem } from '../ui/menu'

/** Of those whom the window holds. */
const itemsOfDying = (): MenuItem[] =>
  useRoster()
    .active.flatMap(({ id }) => useCharacters().getUndeleted(id) ?? [])
    .filter((character) => needsStabilising({ rules: useRules().rulebook, character }))
    .map((character) => ({
      label: `${t('time.stabilise')} ${displayName(character)}`,
      run: () => showStabilising(character.id),
    }))

async function stabiliseFirst(): Promise<void> {
  await useCharacters().load(useRoster().active.map(({ id }) => id))
  const [first] = itemsOfDying()
  if (first) await first.run()
  else notify({ text: t('harm.nobodyDying') })
}

export function stabilisingItems(): MenuItem[] {
  const items = itemsOfDying()
  return items.length > 0 ? items : [{ label: t('time.stabilise'), run: stabiliseFirst }]
}
