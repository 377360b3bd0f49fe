import { fullName } from '@shared/core/names'
import { ATTRIBUTE_NAMES } from '@shared/game/attributes'
import type { CheckSetup } from '@shared/game/table/schema'
import { t } from '../locales/index'
import { joined } from '../ui/joined'

/** "Mászás + Erő". */
export const rolledLabel = ({ skill, attributes }: CheckSetup): string =>
  joined([skill && fullName(skill), ...attributes.map((id) => ATTRIBUTE_NAMES[id])], ' + ')

/** "Mászás + Erő · célszám 12". */
export const checkLabel = (setup: CheckSetup): string =>
  `${rolledLabel(setup)} · ${setup.opposing ? t('check.opposed') : t('scenes.target', { target: setup.target })}`
