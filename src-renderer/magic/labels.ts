import type { OwnSpell } from '@shared/game/character/schema'
import { t } from '../locales/index'

export const spellName = ({ name }: OwnSpell): string => name || t('magic.nameless')

export const formulasLabel = ({ formulas }: OwnSpell): string =>
  formulas.map(({ arkanum, strength, complexity }) => `${arkanum} E\u00a0${strength}, K\u00a0${complexity}`).join(' + ')
