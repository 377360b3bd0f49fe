<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { total } from '@shared/core/breakdown'
import { keysOf } from '@shared/core/keys'
import { afterHarm, protectionOf } from '@shared/game/health/damage'
import { damageDice, damageSpread, damageTypeOf, hitOf, striking, type Hit } from '@shared/game/ranged/aftermath'
import type { Shooter, Shot } from '@shared/game/ranged/shot'
import type { Sheet } from '@shared/game/sheet'
import type { TypedFaces } from '@shared/game/table/dice'
import type { RollRecord } from '@shared/game/table/schema'
import { decimal, t } from '../../locales/index'
import { damageKinds, damageLabel, harmLabel } from '../../sheet/labels'
import ChanceBars from '../../ui/ChanceBars.vue'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import NumberField from '../../ui/NumberField.vue'
import { optionsOf } from '../../ui/options'
import SectionCard from '../../ui/SectionCard.vue'
import SelectField from '../../ui/SelectField.vue'
import DiceTray from '../dice/DiceTray.vue'
import { recordOf } from '../dice/roll'
import RollLine from '../dice/RollLine.vue'
import { useParty } from '../party'
import { useRecent } from '../recent'
import { useShot } from './shot'

const MOST_BARS = 8

const { shooter, shot, target } = defineProps<{ shooter: Shooter; shot: Shot; target?: Sheet }>()
const state = useShot()
const values = computed(() => shooter.values)
const edition = computed(() => shooter.rules.edition)
const protection = computed(() => (target ? protectionOf(target, damageTypeOf(values.value)) : state.protection))
const dice = computed(() => damageDice(shooter, shot, protection.value, state.hitFace))
const striker = computed(() => striking(shooter, shot, state.hitFace))
const damage = computed(() => damageSpread(striker.value, protection.value, dice.value[0]?.advantage))
/** Where each SP is a box there are twenty outcomes, which are shown in bands. */
const bars = computed(() => {
  const { spread } = damage.value
  const width = Math.ceil(spread.length / MOST_BARS)
  return Array.from({ length: Math.ceil(spread.length / width) }, (_, index) => {
    const band = spread.slice(index * width, (index + 1) * width)
    const ends = new Set([band[0]?.boxes, band.at(-1)?.boxes])
    return { label: `${[...ends].join('-')} ÉP`, chance: total(band.map(({ chance }) => chance)), current: true }
  })
})
const structures = computed(() => edition.value.armoury.structures)

/** Where no die decides the cover, the armour's make gives the SFÉ and the bonus of the damage type. */
function wear(structure: string | undefined): void {
  Object.assign(state.protection, { structure, sfe: structures.value[structure ?? '']?.sfe.physical ?? 0 })
}

const last = shallowRef<Hit & { record: RollRecord; isMarked?: boolean }>()
watch(
  () => `${target?.character.id} ${values.value.weapon.id}`,
  () => (last.value = undefined),
)

async function roll(typed: TypedFaces): Promise<void> {
  const record = recordOf([shooter.character.name], values.value.weapon.name, dice.value, typed)
  const [damageDie, armourDie] = record.dice
  const hit = hitOf(striker.value, protection.value, damageDie?.face ?? 1, armourDie?.face ?? 1, target?.character)
  last.value = { ...hit, record }
  await useParty().record({
    ...record,
    what: `${values.value.weapon.name}${target ? `, ${target.character.name}` : ''}: ${hit.net.total} SP, ${harmLabel(hit.harm)}`,
  })
}

function mark(): void {
  if (!target || !last.value) return
  useRecent().editCondition(target.character, { wounds: afterHarm(target, last.value.harm) })
  last.value = { ...last.value, isMarked: true }
}
</script>

<template>
  <SectionCard :title="t('combat.damage')">
    <template #aside>
      <span class="chip">{{ damageLabel(values) }} · {{ damageKinds(values) }}</span>
    </template>
    <p v-if="target" class="small muted">
      {{
        t(edition.health.rollsForCover ? 'shot.protection' : 'shot.fullProtection', {
          name: target.character.name,
          sfe: protection.sfe,
          cover: protection.cover,
        })
      }}
    </p>
    <div v-else class="row">
      <SelectField
        v-if="!edition.health.rollsForCover"
        :model-value="state.protection.structure"
        :label="t('shot.targetArmour')"
        :options="optionsOf([undefined, ...keysOf(structures)], (id) => structures[id ?? '']?.name ?? t('app.none'))"
        @update:model-value="wear"
      />
      <NumberField v-model="state.protection.sfe" :label="t('shot.targetSfe')" :scale="{ min: 0, max: 99 }" />
      <NumberField
        v-if="edition.health.rollsForCover"
        v-model="state.protection.cover"
        :label="`${t('combat.cover')} (%)`"
        :scale="{ min: 0, max: 100 }"
      />
    </div>
    <ChanceBars :label="t('shot.spread', { mean: decimal(Math.round(damage.mean * 10) / 10) })" :bars="bars" />
    <DiceTray :dice="dice" :label="t('shot.rollDamage')" @throw="roll" />
    <div v-if="last" class="row wrap" role="status">
      <RollLine :record="last.record" />
      <b>
        <ExplainedValue :label="t('table.netSp')" :of="last.net" />
        SP: {{ harmLabel(last.harm) }}
      </b>
      <button v-if="target" type="button" class="button" :disabled="last.isMarked" @click="mark">
        {{ t('shot.markOn', { name: target.character.name }) }}
      </button>
    </div>
  </SectionCard>
</template>
