<script setup lang="ts">
import type { JournalEntry } from '@shared/game/evening/journal'
import { t } from '../locales/index'
import TextField from '../ui/TextField.vue'

const entry = defineModel<JournalEntry>({ required: true })
</script>

<template>
  <div class="row bottom">
    <TextField v-model="entry.title" class="grow" :label="t('evening.title')" />
    <label class="field">
      <span class="caption">{{ t('evening.date') }}</span>
      <input v-model="entry.date" type="date" class="input" max="9999-12-31" required />
    </label>
  </div>
  <TextField v-model="entry.text" multiline :label="t('evening.text')" />
</template>
