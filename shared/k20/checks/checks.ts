// 010_05_04, 030_06_01, 030_08_01, 082: how k20's checks go.
import type { Skill } from '../../game/catalog/schema'
import type { CheckRules } from '../../game/checks/check-rules'
import { lifeOf } from '../../game/health/life'
import { burdenOf } from '../melee/armour'
import { CIRCUMSTANCES } from './circumstances'
import { resolveGroup } from './group'

/** K26: Fájdalomtűrés is Fizikai, but takes no movement. */
const involvesMovement = ({ id, group }: Skill): boolean =>
  (group === 'fizikai' && id !== 'fajdalomtures') || id === 'lopakodas-rejtozes' || id === 'lopas'

/** 082: the MGT from which armour costs one step, two, and the whole check. */
const MGT_STEPS = [8, 11]
const CRIPPLING_MGT = 14

const hindrances: CheckRules['hindrances'] = (context, { physical, vital }) => {
  const { penalty } = lifeOf(context)
  // K31: at 0 ÉP they would fail the very checks that the wounds call for.
  if (vital) return { terms: [] }
  const mgt = physical ? burdenOf(context).movementMgt.total : 0
  const steps = MGT_STEPS.filter((step) => step <= mgt).length
  return {
    terms: [penalty.other, steps > 0 && { source: 'mgt', value: mgt, amount: 0, advantage: -steps }],
    obstacle: mgt >= CRIPPLING_MGT ? 'too-heavy' : undefined,
  }
}

export const CHECKS: CheckRules = {
  hasAdvantage: true,
  lending: false,
  // K27: a success and a mishap can coincide.
  isVallalasFirst: false,
  outstandingMargin: 6,
  settlesEroContest: false,
  series: [3, 5, 7, 9],
  substitute: 'substitute',
  extension: { missing: { amount: 0, advantage: -2 }, perFok: { amount: 0, advantage: 1 } },
  // K25: the lowest of those below their top fok or, if all are at their top, the highest.
  deciding: (rising) => rising.find(({ call, fok }) => fok < call.maxFok) ?? rising.at(-1),
  extenderGates: {},
  circumstances: CIRCUMSTANCES,
  involvesMovement,
  hindrances,
  hasLeaders: true,
  group: resolveGroup,
}
