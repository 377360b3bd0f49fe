import { reactive, ref } from 'vue'
import type { Protection } from '@shared/game/health/damage'
import type { Handling } from '@shared/game/ranged/shot'
import { PLAIN_CONDITIONS } from '@shared/game/ranged/target'
import { defineCampaignStore } from '../../app/campaign-store'

/** The shot being set up; it stays as it is while the KM looks elsewhere. */
export const useShot = defineCampaignStore('shot', () => ({
  shooterId: ref<string>(),
  weaponIndex: ref<number>(),
  distance: ref(15),
  conditions: reactive({ ...PLAIN_CONDITIONS }),
  /** A finished Szorzó, in place of the conditions. */
  szorzo: ref<number>(),
  handling: reactive<Handling>({}),
  targetId: ref<string>(),
  dodges: ref(false),
  /** Of a target that is not a character. */
  protection: reactive<Protection>({ sfe: 0, cover: 100 }),
  /** What the die of the last hit showed. */
  hitFace: ref<number>(),
}))
