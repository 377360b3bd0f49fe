// The set modifiers of the skill pages and the szituációk. What the book adds to a target comes off the roll here.
// Ranges, and the finer steps of a scale, are left to the KM's own modifier.
import type { CheckRules } from '../../game/checks/check-rules'

export const CIRCUMSTANCES: CheckRules['circumstances'] = {
  'fast-climb': { on: ['maszas'], amount: -3, remover: 'pok' },
  'catching-hold': { on: ['maszas'], amount: -3, remover: 'biztos-kezu-maszo' },
  'climb-in-dark': { on: ['maszas'], amount: -3 },
  'swinging-rope': { on: ['maszas'], amount: -3 },
  'climbing-irons': { on: ['maszas'], amount: 3 },

  'fast-sneak': { on: ['lopakodas-rejtozes'], amount: -6, remover: 'suhano-arnyek' },
  'half-light': { on: ['lopakodas-rejtozes'], amount: 3 },
  'pitch-dark': { on: ['lopakodas-rejtozes'], amount: 6 },
  'in-view': { on: ['lopakodas-rejtozes'], amount: -6 },
  'out-of-view': { on: ['lopakodas-rejtozes'], amount: 6 },
  'rattling-gear': { on: ['lopakodas-rejtozes'], amount: -6 },
  'dead-silence': { on: ['lopakodas-rejtozes'], amount: -3 },
  'noisy-place': { on: ['lopakodas-rejtozes', 'lopas'], amount: 3 },
  'no-cover': { on: ['lopakodas-rejtozes'], amount: -6 },
  'much-cover': { on: ['lopakodas-rejtozes'], amount: 6 },
  'sneak-close': { on: ['lopakodas-rejtozes'], amount: -6 },
  'within-reach': { on: ['lopakodas-rejtozes'], amount: -9 },

  'quick-change': { on: ['alcazas-alruha'], amount: -3, remover: 'szazarcu', perFok: 3 },
  'instant-change': { on: ['alcazas-alruha'], amount: -6, remover: 'szazarcu', perFok: 3 },
  'poor-kit': { on: ['alcazas-alruha'], amount: -3, remover: 'szazarcu', perFok: 3 },
  'bare-kit': { on: ['alcazas-alruha'], amount: -6, remover: 'szazarcu', perFok: 3 },
  'own-archetype': { on: ['alcazas-alruha'], amount: 3 },

  'active-watch': { on: ['eszleles'], amount: 3 },
  'many-watchers': { on: ['eszleles'], amount: 3 },
  'hasty-search': { on: ['eszleles'], amount: -3, remover: 'villamgyors-kereses-rejtes' },
  'unhurried-search': { on: ['eszleles', 'nyomozas'], amount: 3 },
  'after-intimidation': { on: ['nyomozas'], amount: 2 },

  'hasty-lock': { on: ['zarnyitas'], amount: -3, remover: 'zartoro' },
  distracted: { on: ['zarnyitas'], amount: -3 },
  'missing-tools': { on: ['zarnyitas'], amount: -3 },
  'traceless-disarming': { on: ['csapdaallitas'], amount: -3 },
  'out-of-reach': { on: ['lopas'], amount: -3 },
  'several-objects': { on: ['lopas'], amount: -3 },

  'pressed-for-time': {
    on: ['lopas', 'nyomozas', 'kvantikum', 'kezmuvesseg', 'kepzomuveszet', 'varosi-jartassag'],
    amount: -3,
  },
  'unhurried-art': { on: ['kepzomuveszet'], amount: 2 },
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
