<script setup lang="ts">
// Shows nothing unless a poison's onset has come, or has just been rolled for here.
import { computed, shallowRef } from 'vue'
import type { TypedFaces } from '@shared/game/table/dice'
import { t } from '../locales/index'
import { useLog } from '../table/dice/log'
import { dueResistances, rollResistances, type RolledResistance } from './dosing'
import ResistanceResults from './ResistanceResults.vue'
import ResistanceTray from './ResistanceTray.vue'

/** `inDialog`, it has the dialog's frame and title. */
defineProps<{ inDialog?: boolean }>()
const due = computed(dueResistances)
const rolled = shallowRef<RolledResistance[]>([])
const hasResults = computed(() => rolled.value.some(({ rollId }) => useLog().rollOf(rollId)))

function roll(typed: TypedFaces): void {
  rolled.value = [...rolled.value, ...rollResistances(due.value, typed).rolled]
}
</script>

<template>
  <section v-if="due.length > 0 || hasResults" class="stack" :class="{ card: !inDialog }" :aria-label="t('poison.due')">
    <div v-if="!inDialog" class="row">
      <h2 class="grow">{{ t('poison.resistance') }}</h2>
      <button v-if="due.length === 0" type="button" class="link small" @click="rolled = []">
        {{ t('app.close') }}
      </button>
    </div>
    <ResistanceResults :rolled="rolled" />
    <ResistanceTray v-if="due.length > 0" :resistances="due" @throw="roll" />
  </section>
  <p v-else-if="inDialog">{{ t('poison.noneDue') }}</p>
</template>
