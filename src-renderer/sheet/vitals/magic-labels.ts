// The names of a caster's values.
import type { CastingValue, Magic } from '@shared/game/character/magic'
import { t } from '../../locales/index'

export const castingLabel = (value: CastingValue): string => t(`sheet.${value}Casting`)

/** Where training adds to the Aura, this is the part that needs no roll. */
export const auraLabel = ({ auraBase }: Magic): string => t(auraBase ? 'sheet.sureAura' : 'game.aura')
