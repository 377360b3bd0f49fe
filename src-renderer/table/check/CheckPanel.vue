<script setup lang="ts">
import { Hourglass, Users } from '@lucide/vue'
import { computed } from 'vue'
import { isSeat } from '../../app/bridge'
import { t, type MessageKey } from '../../locales/index'
import { useCheck } from '../check'
import PanelColumns from '../PanelColumns.vue'
import BestTeams from './BestTeams.vue'
import CheckResult from './CheckResult.vue'
import CheckSetupCard from './CheckSetupCard.vue'
import { useEverybody } from './everybody'
import EverybodyCall from './EverybodyCall.vue'
import EverybodyResult from './EverybodyResult.vue'
import OpponentFields from './OpponentFields.vue'

/** `solo`: one narrow column for one character, with the answer on top and nothing about the party. */
defineProps<{ solo?: boolean }>()
const check = useCheck()
const everybody = useEverybody()

const missing = computed((): MessageKey => {
  if (!check.isSet) return check.kind === 'skill' ? 'check.start' : 'check.startAttribute'
  return check.isReady ? 'check.nobody' : 'check.noOpponent'
})
const isForEverybody = computed(() => everybody.chosen.length > 0 && !check.setup.group && !check.setup.vital)
</script>

<template>
  <PanelColumns :solo="solo">
    <CheckSetupCard v-if="!(isSeat && check.setup.vital)" :solo="solo" />
    <template #answer>
      <EverybodyResult v-if="!solo && everybody.isShown" :key="everybody.open?.uid" />
      <template v-else>
        <OpponentFields v-if="check.setup.opposing" :class="{ below: solo }" :side="check.setup.opposing" />
        <EverybodyCall v-if="!solo && check.kind === 'poison' && isForEverybody" is-main />
        <CheckResult v-else-if="check.attempt" :attempt="check.attempt" />
        <p v-else class="banner">{{ t(missing) }}</p>
        <template v-if="!solo">
          <EverybodyCall v-if="check.kind !== 'poison' && isForEverybody" />
          <BestTeams v-if="check.skillCheck && !check.setup.group && !check.setup.opposing" :setup="check.skillCheck" />
          <button v-if="everybody.open" type="button" class="link small aside" @click="everybody.show()">
            <component :is="everybody.waiting.length > 0 ? Hourglass : Users" />
            {{ t('check.backToRoll', { what: everybody.label }) }}
          </button>
        </template>
      </template>
    </template>
  </PanelColumns>
</template>

<style scoped>
.below {
  order: 1;
}

.aside {
  padding-inline: 0.65rem;
}
</style>
