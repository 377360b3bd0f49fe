<script setup lang="ts">
import type { DiaryEntry } from '@shared/game/evening/diary'
import { t } from '../locales/index'
import TextField from '../ui/TextField.vue'

const entry = defineModel<DiaryEntry>({ required: true })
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
