import { isQuick, type KnownSpell } from '@shared/game/magic/known-spells'
import { t } from '../locales/index'
import type { Option } from '../ui/options'

/** For a fighter on turn. Those that take longer than a round come last. */
export const spellOptions = (spells: KnownSpell[]): Option<string | undefined>[] => [
  { value: undefined, label: t('magic.noSpell') },
  ...spells.map((each) => ({
    value: each.key,
    label: each.name,
    group: isQuick(each) ? undefined : t('magic.slowSpells'),
  })),
]
