<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { Character } from '@shared/game/character/schema'
import { ARMOUR_DIE, DAMAGE_DIE, afterHarm } from '@shared/game/health/damage'
import { damageSpread, hitOf, protectionOf, type Hit } from '@shared/game/ranged/aftermath'
import type { RangedValues } from '@shared/game/ranged/weapon'
import { plainDie } from '@shared/game/table/dice'
import type { Die, RollRecord } from '@shared/game/table/schema'
import { decimal, t } from '../../locales/index'
import { damageKinds, damageLabel, harmLabel } from '../../sheet/labels'
import ChanceBars from '../../ui/ChanceBars.vue'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import NumberField from '../../ui/NumberField.vue'
import SectionCard from '../../ui/SectionCard.vue'
import DiceTray from '../dice/DiceTray.vue'
import { recordOf } from '../dice/roll'
import RollLine from '../dice/RollLine.vue'
import { useParty } from '../party'
import { useRecent } from '../recent'
import { useShot } from './shot'

const { shooter, values, target } = defineProps<{ shooter: Character; values: RangedValues; target?: Character }>()
const shot = useShot()

const protection = computed(() => (target ? protectionOf(target, values.weapon) : shot.protection))
const damage = computed(() => damageSpread(values, protection.value))
const dice = computed((): Die[] => {
  const { sfe, cover } = protection.value
  return [
    { role: 'damage', faces: DAMAGE_DIE, terms: values.sp?.terms ?? [] },
    ...(sfe > 0 && cover > 0 && cover < 100 ? [plainDie('armour', ARMOUR_DIE)] : []),
  ]
})

const last = shallowRef<Hit & { record: RollRecord; isMarked?: boolean }>()
watch(
  () => `${target?.id} ${values.weapon.id}`,
  () => (last.value = undefined),
)

async function roll(typed: (number | undefined)[]): Promise<void> {
  const record = recordOf([shooter.name], values.weapon.name, dice.value, typed)
  const [damageDie, armourDie] = record.dice
  const hit = hitOf(values, protection.value, damageDie?.face ?? 1, armourDie?.face ?? 1, target)
  last.value = { ...hit, record }
  await useParty().record({
    ...record,
    what: `${values.weapon.name}${target ? `, ${target.name}` : ''}: ${hit.net.total} SP, ${harmLabel(hit.harm)}`,
  })
}

function mark(): void {
  if (!target || !last.value) return
  useRecent().editCondition(target, { wounds: afterHarm(target, last.value.harm) })
  last.value = { ...last.value, isMarked: true }
}
</script>

<template>
  <SectionCard :title="t('combat.damage')">
    <template #aside>
      <span class="chip">{{ damageLabel(values) }} · {{ damageKinds(values) }}</span>
    </template>
    <p v-if="target" class="small muted">
      {{ t('shot.protection', { name: target.name, sfe: protection.sfe, cover: protection.cover }) }}
    </p>
    <div v-else class="row">
      <NumberField v-model="shot.protection.sfe" :label="t('shot.targetSfe')" :scale="{ min: 0, max: 99 }" />
      <NumberField v-model="shot.protection.cover" :label="`${t('combat.cover')} (%)`" :scale="{ min: 0, max: 100 }" />
    </div>
    <ChanceBars
      :label="t('shot.spread', { mean: decimal(Math.round(damage.mean * 10) / 10) })"
      :bars="damage.spread.map(({ boxes, chance }) => ({ label: `${boxes} ÉP`, chance, current: true }))"
    />
    <DiceTray :dice="dice" :label="t('shot.rollDamage')" @throw="roll" />
    <div v-if="last" class="row wrap" role="status">
      <RollLine :record="last.record" />
      <b>
        <ExplainedValue :label="t('table.netSp')" :of="last.net" />
        SP: {{ harmLabel(last.harm) }}
      </b>
      <button v-if="target" type="button" class="button" :disabled="last.isMarked" @click="mark">
        {{ t('shot.markOn', { name: target.name }) }}
      </button>
    </div>
  </SectionCard>
</template>
