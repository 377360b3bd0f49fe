// The set modifiers of the skill pages and the szituációk. What a skill's page adds to a target comes off the roll here.
import type { CheckRules } from '../../game/checks/check-rules'
import { STEPS, scale } from '../../game/checks/circumstance-tables'
import { COMMON_CIRCUMSTANCES, TUMBLING, circumstanceRowsOf } from '../../game/checks/common-circumstances'

/** eses_magasbol: from 1 metre to 15. */
export const FALLS = [5, 6, 8, 9, 11, 12, 15, 16, 17, 18, 19, 21, 23, 25, 27]

const wound = circumstanceRowsOf('wound', ['lovaglas'], 'difficulty')
const gait = circumstanceRowsOf('gait', TUMBLING, 'difficulty')
const wind = circumstanceRowsOf('wind', TUMBLING, 'target')
const lips = circumstanceRowsOf('lips', ['erzekenyseg'], 'target')
const training = circumstanceRowsOf('training', ['befolyasolas'], 'difficulty')

export const CIRCUMSTANCES: CheckRules['circumstances'] = {
  ...COMMON_CIRCUMSTANCES,
  ...scale('acting', STEPS.opinion, circumstanceRowsOf('acting', ['befolyasolas', 'nyomozas'])),
  ...scale('fall', STEPS.fall, (_, index) => circumstanceRowsOf('fall', TUMBLING, 'difficulty')(FALLS[index] ?? 0)),
  ...scale('fall-armour', STEPS.six, circumstanceRowsOf('fall-armour', TUMBLING, 'target')),
  ...scale('cart', STEPS.six, (metres) => circumstanceRowsOf('cart', TUMBLING, 'difficulty')(24 - 3 * metres)),
  'light-wound': wound(9),
  'deep-wound': wound(12),
  'grave-wound': wound(15),
  'at-a-walk': gait(9),
  'at-a-trot': gait(15),
  'at-a-gallop': gait(18),
  'in-wind': wind(3),
  'in-strong-wind': wind(6),
  'deadly-drop': circumstanceRowsOf('depth', TUMBLING, 'target')(3),
  'lips-far': lips(1),
  'lips-blurred': lips(2),
  'lips-faint': lips(3),
  'first-command': training(6),
  'breaking-in': training(9),
  guarding: training(12),
  'standing-firm': training(15),
  'fighting-as-one': training(18),
  'soul-bond': training(21),

  'fast-climb': { on: ['maszas'], amount: -3, remover: 'pok' },
  'catching-hold': { on: ['maszas'], amount: -3, remover: 'biztos-kezu-maszo' },
  'climb-in-dark': { on: ['maszas'], amount: -3 },
  'swinging-rope': { on: ['maszas'], amount: -3 },
  'climbing-irons': { on: ['maszas'], amount: 3 },

  'noisy-place': { table: 'noise', on: ['lopakodas-rejtozes', 'lopas'], amount: 3 },

  'quick-change': { on: ['alcazas-alruha'], amount: -3, remover: 'szazarcu', perFok: 3 },
  'instant-change': { on: ['alcazas-alruha'], amount: -6, remover: 'szazarcu', perFok: 3 },
  'poor-kit': { on: ['alcazas-alruha'], amount: -3, remover: 'szazarcu', perFok: 3 },
  'bare-kit': { on: ['alcazas-alruha'], amount: -6, remover: 'szazarcu', perFok: 3 },
  'own-archetype': { on: ['alcazas-alruha'], amount: 3 },

  'active-watch': { on: ['eszleles'], amount: 3 },
  'many-watchers': { on: ['eszleles'], amount: 3 },
  'hasty-search': { table: 'time', on: ['eszleles'], amount: -3, remover: 'villamgyors-kereses-rejtes' },
  'unhurried-search': { table: 'time', on: ['eszleles', 'nyomozas'], amount: 3 },
  'after-intimidation': { on: ['nyomozas'], amount: 2 },

  'hasty-lock': { on: ['zarnyitas'], amount: -3, remover: 'zartoro' },
  distracted: { on: ['zarnyitas'], amount: -3 },
  'missing-tools': { on: ['zarnyitas'], amount: -3 },
  'traceless-disarming': { on: ['csapdaallitas'], amount: -3 },
  'out-of-reach': { on: ['lopas'], amount: -3 },
  'several-objects': { on: ['lopas'], amount: -3 },

  'pressed-for-time': {
    table: 'time',
    on: ['lopas', 'nyomozas', 'kvantikum', 'kezmuvesseg', 'kepzomuveszet', 'varosi-jartassag'],
    amount: -3,
  },
  'unhurried-art': { table: 'time', on: ['kepzomuveszet'], amount: 2 },
  'inspiring-place': { on: ['kepzomuveszet'], amount: 2 },
  'other-race': { on: ['emberismeret'], amount: -3 },
  'no-common-tongue': { on: ['befolyasolas'], amount: -3 },
  'good-name': { on: ['varosi-jartassag'], amount: 3 },
  'friendly-table': { on: ['szerencsejatek'], amount: 3 },
  'strange-table': { on: ['szerencsejatek'], amount: -3 },
  library: { on: ['nyelvtanulas'], amount: 3 },
  tutor: { on: ['nyelvtanulas'], amount: 3 },
  'rough-weather': { on: ['hajozas', 'leglovaglas'], amount: -3 },
  'stormy-weather': { on: ['hajozas', 'leglovaglas'], amount: -6 },

  travelling: { on: ['gyorsasag'], amount: 0, races: { ids: ['gnom', 'torpe'], amount: -2 } },
}
