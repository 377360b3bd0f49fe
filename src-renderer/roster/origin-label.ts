import type { RosterEntry } from '@shared/api'
import { t } from '../locales/index'

/** "Ember · 3. szint"; a creature has neither. */
export const originLabel = ({ isCreature, raceName, level }: RosterEntry): string =>
  isCreature ? t('creatures.creature') : `${raceName} · ${t('game.levelN', { level })}`
