import type { CreatureAttack, StatBlock } from '@shared/game/creatures/schema'
import { decimal, signed, t } from '../locales/index'
import type { Fact } from '../ui/facts'

export const COMBAT_VALUES = ['ke', 'te', 've'] as const

export const reachLabel = (blade: number): string => t('creatures.reachN', { blade: decimal(blade) })

export const attackLabel = ({ sp, damage, blade, count, atutes }: CreatureAttack): string =>
  [
    `${count} × SP ${signed(sp)}`,
    t(`game.${damage}`),
    reachLabel(blade),
    ...(atutes > 0 ? [`${t('game.atutes')} ${atutes}`] : []),
  ].join(', ')

export const statBlockFacts = (block: StatBlock): Fact[] => [
  ...([...COMBAT_VALUES, 'ep'] as const).map((value) => ({ label: t(`game.${value}`), value: String(block[value]) })),
  { label: 'SFÉ', value: String(block.sfe) },
  { label: t('creatures.size'), value: String(block.size) },
  ...(block.undead ? [{ label: t('creatures.undead'), value: t('app.yes') }] : []),
  ...block.attacks.map((attack) => ({ label: attack.name || t('creatures.attack'), value: attackLabel(attack) })),
]
