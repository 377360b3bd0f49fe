<script setup lang="ts">
// The dying whose check is due. It waits here until it is rolled, or the fighter is stabilised.
import { computed } from 'vue'
import { dyingChecksDue } from '@shared/game/fight/dying'
import { describeAsk } from '@shared/wording/fights'
import { language } from '../../locales/index'
import ThrowTray from '../blow/ThrowTray.vue'
import { useFight } from '../fight'

const fight = useFight()
const due = computed(() => (fight.encounter && fight.isRunning ? dyingChecksDue(fight.arena, fight.encounter) : []))
</script>

<template>
  <section v-for="{ id, name, step } in due" :key="id" class="banner danger stack tight" :aria-label="name">
    <b>{{ name }}: {{ describeAsk('dying', language) }}</b>
    <ThrowTray :step="step" :subject="`dying/${id}`" @settled="fight.commit({ encounter: $event })" />
  </section>
</template>
