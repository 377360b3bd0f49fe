// The edition's numbers that the summaries of the core rules and the KM's screen quote, read from where they are played.
import { signed } from '../core/phrase'
import type { Params } from '../core/text'
import { ATTRIBUTE_DIE, DIFFICULTIES, SKILL_DIE } from '../game/checks/rolls'
import { UNTRAINED_PENALTY } from '../game/checks/skill-check'
import type { Edition } from '../game/edition'
import type { Change } from '../game/effects/vocabulary'
import { ARMOUR_DIE, DAMAGE_DIE } from '../game/health/damage'
import { stabilisingCheck } from '../game/health/tending'
import { SCALES } from '../game/scales'
import { STAYING_ALIVE, stayingConscious } from '../game/table/situations'
import { describeAdvantage } from '../wording/terms'

const stepOf = ([first = 0, second = 0]: number[]): number => second - first

const penaltyOf = ({ target, amount = 0, steps }: Change): string =>
  `${target === 'sp' ? 'SP' : 'TÉ'} ${steps ? describeAdvantage(steps) : signed(amount)}`

export function figuresOf({ catalog, checks, fights, health, initiative, shots }: Edition): Params {
  const [secondaryType, unsuitedType] = fights.offTypes
  return {
    skillDie: `k${SKILL_DIE}`,
    attributeDie: `k${ATTRIBUTE_DIE}`,
    initiativeDie: `k${initiative.faces}`,
    attackDie: `k${fights.faces}`,
    damageDie: `k${DAMAGE_DIE}`,
    armourDie: `k${ARMOUR_DIE}`,
    shotDie: `k${shots.faces}`,
    skillStep: stepOf(DIFFICULTIES.skill),
    attributeStep: stepOf(DIFFICULTIES.attribute),
    untrained: signed(UNTRAINED_PENALTY),
    vallalas: signed(SCALES.vallalas.max),
    outstanding: checks.outstandingMargin ?? '',
    series: checks.series.join(', '),
    secondAttack: signed(fights.attackTe(2, 2)),
    hitVeLoss: health.harm({ sp: 0 }).veLoss,
    victoryVe: fights.victoryVe,
    criticalSp: signed(fights.extremes?.sp ?? 0),
    secondaryType: penaltyOf(secondaryType),
    unsuitedType: penaltyOf(unsuitedType),
    manoverTe: signed(fights.manover.te),
    perPoint: signed(fights.manover.perPoint),
    mostPoints: fights.manover.mostPoints,
    mostCounter: fights.manover.mostCounter,
    fewestHeads: fights.formations?.heads.min ?? '',
    mostHeads: fights.formations?.heads.max ?? '',
    fainting: stayingConscious(catalog).target,
    dying: STAYING_ALIVE.target,
    stabilising: stabilisingCheck(catalog).target,
    spPerMetre: health.hazards?.spPerMetre ?? '',
    volleyDie: `k${shots.volley?.faces}`,
    volleyBase: shots.volley?.base ?? '',
    volleyMetres: shots.volley?.metresPerPoint ?? '',
    volleyLevels: shots.volley?.levelsPerPoint ?? '',
    volleyMargin: shots.volley?.marginPerHit ?? '',
    mostLevel: SCALES.level.max,
  }
}
