<script setup lang="ts">
import { onMounted, shallowRef } from 'vue'
import type { BackedUpCampaign, Backup, BackupComparison } from '@shared/api/backups'
import { ask } from '../app/bridge'
import { dateTime, t } from '../locales/index'
import { displayName } from '../roster/display-name'
import BackedUpCharacter from './BackedUpCharacter.vue'

const { backup } = defineProps<{ backup: Backup }>()
const emit = defineEmits<{ back: []; taken: [] }>()
const campaigns = shallowRef<BackedUpCampaign[]>()
const chosen = shallowRef<BackupComparison>()
const backButton = shallowRef<HTMLElement>()

onMounted(async () => {
  backButton.value?.focus()
  campaigns.value = await ask('backups.look', { name: backup.name })
})

async function choose(id: string): Promise<void> {
  chosen.value = await ask('backups.compare', { name: backup.name, id })
  backButton.value?.focus()
}

function back(): void {
  if (chosen.value) chosen.value = undefined
  else emit('back')
}
</script>

<template>
  <div class="stack">
    <div class="row">
      <button ref="backButton" type="button" class="button compact" @click="back">{{ t('backups.back') }}</button>
      <b>{{ t('backups.backupOf', { time: dateTime(backup.takenAt) }) }}</b>
    </div>
    <BackedUpCharacter v-if="chosen" :backup="backup" :comparison="chosen" @taken="emit('taken')" />
    <template v-else>
      <section v-for="campaign in campaigns" :key="campaign.id" class="stack">
        <h3>
          {{ campaign.name }}
          <span v-if="campaign.deleted" class="small muted">({{ t('backups.deletedThen') }})</span>
        </h3>
        <table v-if="campaign.characters.length > 0" class="table" :aria-label="campaign.name">
          <tbody>
            <tr v-for="character in campaign.characters" :key="character.id">
              <th scope="row">
                <button type="button" class="button compact" @click="choose(character.id)">
                  {{ displayName(character) }}
                </button>
              </th>
              <td>{{ t(`game.${character.kind}`) }}</td>
              <td>{{ t('game.level') }}: {{ character.level }}</td>
              <td class="muted">
                {{ character.deleted ? t('backups.deletedThen') : character.fate && t(`backups.${character.fate}`) }}
              </td>
            </tr>
          </tbody>
        </table>
        <p v-else class="muted">{{ t('backups.nobody') }}</p>
      </section>
      <p v-if="campaigns?.length === 0" class="muted">{{ t('backups.empty') }}</p>
    </template>
  </div>
</template>
