import { fullName } from '@shared/core/names'
import { ATTRIBUTE_NAMES } from '@shared/game/attributes'
import type { CheckSetup } from '@shared/game/table/schema'
import { t } from '../locales/index'
import { joined } from '../ui/joined'

/** "Mászás + Erő". */
export const rolledLabel = ({ skill, attributes, poison }: CheckSetup): string =>
  poison
    ? joined([t('poison.resistance'), poison.name], ': ')
    : joined([skill && fullName(skill), ...attributes.map((id) => ATTRIBUTE_NAMES[id])], ' + ')

function difficultyLabel({ opposing, poison, target }: CheckSetup): string {
  if (poison) return `${t('poison.strength')} ${target}`
  return opposing ? t('check.opposed') : t('scenes.target', { target })
}

/** "Mászás + Erő · célszám 12". Under a name that says what is rolled, only the target. */
export const checkLabel = (setup: CheckSetup, name?: string): string =>
  joined([name !== rolledLabel(setup) && rolledLabel(setup), difficultyLabel(setup)], ' · ')
