import { defineStore } from 'pinia'
import { reactive, ref } from 'vue'
import { PLAIN_CONDITIONS } from '@shared/game/ranged/target'
import type { Handling } from '@shared/k100/ranged/modifiers'

/** The shot being set up; it stays as it is while the KM looks elsewhere. */
export const useShot = defineStore('shot', () => ({
  shooterId: ref<string>(),
  weaponIndex: ref<number>(),
  distance: ref(15),
  conditions: reactive({ ...PLAIN_CONDITIONS }),
  /** A finished Szorzó, in place of the conditions. */
  szorzo: ref<number>(),
  handling: reactive<Handling & { raging?: boolean }>({}),
  targetId: ref<string>(),
  dodges: ref(false),
  /** Of a target that is not a character. */
  protection: reactive({ sfe: 0, cover: 100 }),
}))
