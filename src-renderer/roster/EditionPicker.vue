<script setup lang="ts">
import { EDITIONS, editionNamed } from '@shared/editions'
import { say, t } from '../locales/index'
import ChoiceGroup from '../ui/ChoiceGroup.vue'

const edition = defineModel<string>({ required: true })
const options = EDITIONS.toReversed().map(({ id }) => ({ value: id, label: id }))
</script>

<template>
  <div class="stack tight">
    <ChoiceGroup v-model="edition" :label="t('roster.edition')" :options="options" />
    <p class="small muted">{{ say(editionNamed(edition).hints.edition) }}</p>
  </div>
</template>
