import type { OwnSpell } from '@shared/game/character/schema'
import { t } from '../locales/index'
import { joined } from '../ui/joined'

export const spellName = ({ name }: OwnSpell): string => name || t('magic.nameless')

export const formulasLabel = ({ formulas }: OwnSpell): string =>
  formulas.map(({ arkanum, strength, complexity }) => `${arkanum} E\u00a0${strength}, K\u00a0${complexity}`).join(' + ')

/** With what it carries, in short. */
export const writtenLabel = (spell: OwnSpell): string =>
  joined([
    formulasLabel(spell),
    ...(['damage', 'healing', 'effect'] as const).map((part) => spell[part] && t(`magic.${part}`)),
  ])

/** What tells two spells apart that read the same. */
export const writtenKey = ({ method, aimed, damage, healing, effect }: OwnSpell): string =>
  JSON.stringify([method, aimed, damage, healing, effect])
