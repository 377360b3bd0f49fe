// 144: the book's three poisons. It gives them no duration, so those are the app's, and the KM can change them at the dose.
import { memoize } from '../../core/memoize'
import type { Edition } from '../edition'
import { bans, fails, type Change } from '../effects/vocabulary'
import { poisonSchema, type Poison, type PoisonOutcome } from './schema'
import { HELPLESS } from './dose'

export const bookPoisons = memoize(({ statuses }: Edition): Poison[] => {
  function statusOr(id: string, grade: number, changes: Change[]): Partial<PoisonOutcome> {
    const status = statuses.get(id)
    return status ? { statuses: [{ id, name: status.name, grade }] } : { changes }
  }
  return [
    {
      id: 'lorugas',
      name: 'Lórúgás',
      strength: 10,
      severity: 1,
      persistence: 'day',
      onset: { amount: 0, unit: 'rounds' },
      duration: { amount: 4, unit: 'hours' },
      failed: statusOr('eszmelet', 3, [...HELPLESS, ...bans('speaking', 'casting'), fails('check')]),
    },
    {
      id: 'konnycsepp-a-pengen',
      name: 'Könnycsepp a pengén',
      kind: 'weapon',
      strength: 6,
      severity: 5,
      persistence: 'tenMinutes',
      onset: { amount: 1, unit: 'rounds' },
      failed: { kills: true },
      passed: statusOr('benultsag', 1, HELPLESS),
    },
    {
      id: 'mulo-evszakok',
      name: 'Múló évszakok',
      strength: 5,
      severity: 5,
      persistence: 'forever',
      onset: { amount: 12, unit: 'hours' },
      failed: { kills: true },
      components: 3,
      carriers: 2,
      traits: ['oneActiveCarrier', 'odourless'],
    },
  ].map((poison) => poisonSchema.parse(poison))
})
