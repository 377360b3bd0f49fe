<script setup lang="ts">
// Stands in the place of the roster for as long as there is no database to show.
import { computed, onMounted, shallowRef } from 'vue'
import type { Backup } from '@shared/api/backups'
import type { Failure, RefusalCode } from '@shared/core/refusal'
import { describeFailure } from '@shared/wording/refusals'
import { ask } from '../app/bridge'
import { useSaving } from '../app/saving'
import { useSession } from '../app/session'
import { language, t } from '../locales/index'
import { exportCharacter } from '../roster/character-actions'
import { useCharacters } from '../roster/characters'
import BackupList from './BackupList.vue'
import { startOver } from './restoring'

/** For the others, such as a full disk or a newer database, a backup is no answer. */
const RESTORABLE: RefusalCode[] = ['damaged-database', 'missing-database', 'foreign-database', 'unexpected']

const { failure } = defineProps<{ failure: Failure }>()
const session = useSession()
const saving = useSaving()
const backups = shallowRef<Backup[]>()
const isRestorable = computed(() => RESTORABLE.includes(failure.code))
const unsaved = computed(() => [...useCharacters().loaded.values()].filter(({ id }) => saving.isUnsaved(id)))

onMounted(async () => (backups.value = await ask('backups.list')))

async function run(channel: 'backups.reopen' | 'backups.startAfresh'): Promise<void> {
  await ask(channel)
  startOver()
}
</script>

<template>
  <main class="page stack recovery">
    <h1>{{ t('backups.cannotOpen') }}</h1>
    <p class="banner danger" role="alert">{{ describeFailure(failure, language) }}</p>
    <p class="small muted">{{ t('backups.where', { folder: session.dataDir }) }}</p>
    <p v-for="character in unsaved" :key="character.id" class="banner row">
      <span class="grow">{{ t('backups.unsaved', { name: character.name }) }}</span>
      <button type="button" class="button" @click="exportCharacter(character, true)">{{ t('roster.export') }}</button>
    </p>
    <section v-if="isRestorable" class="card stack">
      <p>{{ t('backups.offer') }}</p>
      <BackupList v-if="backups" :backups="backups" />
    </section>
    <div class="row">
      <button type="button" class="button" @click="run('backups.reopen')">{{ t('backups.tryAgain') }}</button>
      <button type="button" class="button" @click="ask('backups.showFolder')">{{ t('backups.showFolder') }}</button>
      <span class="grow" />
      <button v-if="isRestorable" type="button" class="button quiet" @click="run('backups.startAfresh')">
        {{ t('backups.afresh') }}
      </button>
    </div>
  </main>
</template>

<style scoped>
.recovery {
  height: 100vh;
  padding: 8vh max(1rem, 50% - 24rem);
}
</style>
