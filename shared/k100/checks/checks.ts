// 014_02, 036, 038_01: how k100's checks go.
import type { CharacterContext } from '../../game/character/knowledge'
import type { CheckRules, CheckTask } from '../../game/checks/check-rules'
import { STEPS, scale } from '../../game/checks/circumstance-tables'
import { COMMON_CIRCUMSTANCES, TUMBLING, circumstanceRowsOf } from '../../game/checks/common-circumstances'
import { lifeOf } from '../../game/health/life'
import type { Terms } from '../../game/terms'
import { burdenOf } from '../melee/armour'
import { shieldHindrance } from '../melee/shield'
import { resolveGroup } from './group'

const CIRCUMSTANCES: CheckRules['circumstances'] = {
  ...COMMON_CIRCUMSTANCES,
  // eses_magasbol: 3 + the height squared.
  ...scale('fall', STEPS.nine, (metres) => circumstanceRowsOf('fall', TUMBLING, 'difficulty')(3 + metres ** 2)),
  'fast-climb': { on: ['maszas'], amount: -3, remover: 'pok' },
  'catching-hold': { on: ['maszas'], amount: -3, remover: 'biztos-kezu-maszo' },
  'quick-change': { on: ['alcazas-alruha'], amount: -3, remover: 'szazarcu', perFok: 3 },
  'instant-change': { on: ['alcazas-alruha'], amount: -6, remover: 'szazarcu', perFok: 3 },
  'hasty-search': { on: ['eszleles'], amount: -3, remover: 'villamgyors-kereses' },
  'hasty-lock': { on: ['zarnyitas'], amount: -3, remover: 'zartoro' },
  'traceless-disarming': { on: ['csapdaallitas'], amount: -3, remover: 'szabotor' },
  'spotting-sabotage': { on: ['csapdaallitas'], amount: -3, remover: 'szabotor' },
  'active-watch': { on: ['eszleles'], amount: 3 },
  'many-watchers': { on: ['eszleles'], amount: 3 },
  'after-intimidation': { on: ['nyomozas'], amount: 2 },
  'by-sight': { on: ['eszleles'], amount: 0, handicap: 'vaksag' },
  'by-hearing': { on: ['eszleles'], amount: 0, handicap: 'suketseg' },
  travelling: { on: ['gyorsasag'], amount: 0, races: { ids: ['gnom', 'torpe'], amount: -2 } },
}

/** 036, 069_03, R22: wounds and MGT leave an attribute check alone; a shield does not. */
function hindranceTerms(context: CharacterContext, { kind, physical }: CheckTask): Terms {
  const shield = physical && shieldHindrance(context.character, kind)
  if (kind === 'attribute') return [shield]
  const { penalty } = lifeOf(context)
  if (!physical) return [penalty.other]
  const mgt = burdenOf(context).movementMgt.total
  return [penalty.physical, mgt >= 5 && { source: 'mgt', value: mgt, amount: -Math.floor(mgt / 5) }, shield]
}

export const CHECKS: CheckRules = {
  hasAdvantage: false,
  lending: true,
  isVallalasFirst: true,
  settlesEroContest: true,
  series: [],
  substitute: 'osszhang',
  extension: { missing: { amount: -3 }, perFok: { amount: 2 } },
  // R2: a fortély of one fok never holds the bonus down; held above that fok, it gives one where no other decides.
  deciding: (rising) => rising.find(({ call }) => call.maxFok > 1) ?? rising.findLast(({ fok }) => fok > 1),
  // R30
  extenderGates: { emberismeret: 3 },
  circumstances: CIRCUMSTANCES,
  involvesMovement: ({ id, group }) => group === 'fizikai' || id === 'lopakodas-rejtozes' || id === 'lopas',
  hindrances: (context, task) => ({ terms: hindranceTerms(context, task) }),
  hasLeaders: false,
  group: resolveGroup,
}
