import { t } from '../locales/index'

/** The Undo button spells its action out, so more than two fighters are named by their number. */
export const groupName = (names: string[]): string =>
  names.length > 2 ? t('selection.fighters', { count: names.length }) : names.join(', ')
