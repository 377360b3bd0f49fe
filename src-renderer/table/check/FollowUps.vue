<script setup lang="ts">
// What the open roll leads to, for those who failed it.
import { FlaskConical, HeartCrack, Tag } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import type { Harm } from '@shared/game/health/damage'
import type { Poison } from '@shared/game/poison/schema'
import { useRules } from '../../app/rules'
import { showEffects } from '../../effects/actions'
import { showHarm } from '../../harm/actions'
import { harmCharacters } from '../../harm/many'
import { t } from '../../locales/index'
import { showDose } from '../../poison/actions'
import { poisonOutcomeLabel } from '../../poison/labels'
import { allPoisons, poisonOptions } from '../../poison/poisons'
import NumberField from '../../ui/NumberField.vue'
import SelectField from '../../ui/SelectField.vue'
import { useEverybody } from './everybody'

const everybody = useEverybody()
const rules = useRules()
const ids = computed(() => everybody.failed.map(({ id }) => id))
const resisted = computed(() => everybody.open?.setup.poison)

const isHarming = shallowRef(false)
const amount = shallowRef(1)
function harm(dealt: Partial<Harm>): Promise<void> {
  isHarming.value = false
  return harmCharacters(ids.value, dealt)
}

const poisonOf = (id?: string): Poison | undefined => allPoisons().find((each) => each.id === id)
const named = computed(() => poisonOf(resisted.value?.id))
/** For a resistance that was rolled against a bare Erősség. */
const chosenId = shallowRef<string>()
const poison = computed(() => named.value ?? poisonOf(chosenId.value))
</script>

<template>
  <div v-if="ids.length > 0" class="row wrap gifts" role="group" :aria-label="t('check.forFailed')">
    <span class="caption">{{ t('check.forFailed') }}</span>
    <button type="button" class="button compact" :aria-expanded="isHarming" @click="isHarming = !isHarming">
      <HeartCrack />
      {{ t('check.giveHarm') }}
    </button>
    <button type="button" class="button compact" @click="showEffects(ids)">
      <Tag />
      {{ t('check.giveStatus') }}
    </button>
    <button v-if="!resisted" type="button" class="button compact" @click="showDose(undefined, ids)">
      <FlaskConical />
      {{ t('check.givePoison') }}
    </button>
  </div>
  <div v-if="isHarming && ids.length > 0" class="row wrap gifts">
    <NumberField v-model="amount" bare :label="t('harm.amount')" :scale="{ min: 1, max: 99 }" />
    <button type="button" class="button" @click="harm({ ep: amount })">{{ amount }} ÉP</button>
    <button type="button" class="button" @click="harm({ fp: amount })">{{ amount }} FP</button>
    <button type="button" class="button" @click="showHarm({ ids })">{{ t('harm.open') }}</button>
  </div>
  <template v-if="resisted && everybody.unpoisoned.length > 0">
    <SelectField
      v-if="!named"
      v-model="chosenId"
      bare
      :label="t('check.whichPoison')"
      :options="[{ value: undefined, label: t('check.whichPoison') }, ...poisonOptions()]"
    />
    <button v-if="poison" type="button" class="button" @click="everybody.letPoisonAct(poison)">
      <FlaskConical />
      {{ t('check.poisonActs') }}
    </button>
    <div v-if="poison" class="small muted">
      <p v-for="side in ['failed', 'passed'] as const" :key="side">
        {{ t(`poison.${side}`) }}: {{ poisonOutcomeLabel(rules.rulebook, poison[side], poison.duration) }}
      </p>
    </div>
  </template>
  <p v-else-if="everybody.rows.some(({ poisoned }) => poisoned)" class="small muted">{{ t('check.poisoned') }}</p>
</template>

<style scoped>
.row.gifts {
  gap: 0.15rem 0.3rem;
}

.gifts > .caption {
  width: 100%;
}

.gifts > .button {
  flex: 1;
}
</style>
