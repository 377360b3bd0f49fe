<script setup lang="ts">
// Shows nothing unless a poison's onset has come.
import { computed, watch } from 'vue'
import { useDocuments } from '../app/documents'
import { t } from '../locales/index'
import { displayName } from '../roster/display-name'
import { showDueResistances } from './actions'
import { dueResistances, loadDosed } from './dosing'

const { unseenChanges } = useDocuments()
watch(() => unseenChanges.character, loadDosed, { immediate: true })

const names = computed(() => dueResistances().map(({ character }) => displayName(character)))
</script>

<template>
  <p v-if="names.length > 0" class="banner danger row" role="status">
    <b class="grow">{{ t('poison.due') }}: {{ names.join(', ') }}</b>
    <button type="button" class="button" @click="showDueResistances">{{ t('poison.resistance') }}</button>
  </p>
</template>
