<script setup lang="ts">
// Leads back to a fight that was left running.
import { Swords } from '@lucide/vue'
import { computed } from 'vue'
import { router } from '../app/router'
import { t } from '../locales/index'
import { useSavedSetup } from '../table/saved-setup'
import { useEncounters } from './encounters'

const { campaignId } = defineProps<{ campaignId: string }>()
const running = computed(() => useEncounters().running.at(-1))

async function resume(encounterId: string): Promise<void> {
  useSavedSetup(campaignId, 'fight').change({ encounterId })
  await router.push('/fight')
}
</script>

<template>
  <button v-if="running" type="button" class="button primary" @click="resume(running.id)">
    <Swords />
    {{ t('fight.resume', { name: running.name, round: running.round }) }}
  </button>
</template>
