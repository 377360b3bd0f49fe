<script setup lang="ts">
// Stands in the place of the roster for as long as there is no database to show.
import { computed, onMounted, shallowRef } from 'vue'
import type { Backup } from '@shared/api/backups'
import type { Failure, RefusalCode } from '@shared/core/refusal'
import { describeFailure } from '@shared/wording/refusals'
import { useActions } from '../app/actions'
import { ask } from '../app/bridge'
import { dialog } from '../app/dialogs'
import NoticeStack from '../app/NoticeStack.vue'
import { useSession } from '../app/session'
import { language, t } from '../locales/index'
import { exportCharacter } from '../roster/character-actions'
import BackupContents from './BackupContents.vue'
import BackupList from './BackupList.vue'
import { goOnWithRescued, isRestoring, startOver } from './restoring'

/** For the others, such as a full disk or a newer database, a backup is no answer. */
const RESTORABLE: RefusalCode[] = [
  'damaged-database',
  'missing-database',
  'replaced-database',
  'foreign-database',
  'unexpected',
]

const { failure } = defineProps<{ failure: Failure }>()
const session = useSession()
const actions = useActions()
const backups = shallowRef<Backup[]>()
const opened = shallowRef<Backup>()
const isRestorable = computed(() => RESTORABLE.includes(failure.code))
const rescued = computed(() => failure.params.rescued?.toString())

const load = async (): Promise<unknown> => (backups.value = await ask('backups.list'))
onMounted(load)
// A dialog that was open would cover the warning.
dialog.value = undefined

async function tryAgain(): Promise<void> {
  const { stillLost } = await ask('backups.reopen')
  // A rescue that has only now worked is offered with the unsaved edits still here.
  if (stillLost?.code !== 'replaced-database') return startOver()
  session.failure = stillLost
  await load()
}

async function startAfresh(): Promise<void> {
  await ask('backups.startAfresh')
  startOver()
}
</script>

<template>
  <main class="page stack recovery">
    <h1>{{ t('backups.cannotOpen') }}</h1>
    <p class="banner danger" role="alert">{{ describeFailure(failure, language) }}</p>
    <p class="small muted">{{ t('backups.where', { folder: session.dataDir }) }}</p>
    <p v-if="rescued" class="banner row">
      <span class="grow">{{ t('backups.wasRescued') }}</span>
      <button type="button" class="button primary" :disabled="isRestoring" @click="goOnWithRescued(rescued)">
        {{ t('backups.goOn') }}
      </button>
    </p>
    <p v-else-if="failure.code === 'replaced-database'" class="banner">{{ t('backups.notRescued') }}</p>
    <p v-for="character in actions.unsavedCharacters" :key="character.id" class="banner row">
      <span class="grow">{{ t('backups.unsaved', { name: character.name }) }}</span>
      <button type="button" class="button" @click="exportCharacter(character, true)">{{ t('roster.export') }}</button>
    </p>
    <section v-if="isRestorable" class="card stack">
      <p>{{ t('backups.offer') }}</p>
      <BackupContents v-if="opened" :backup="opened" @back="opened = undefined" />
      <BackupList v-else-if="backups" :backups="backups" @look="opened = $event" />
    </section>
    <div class="row">
      <button type="button" class="button" @click="tryAgain">
        {{ t(rescued ? 'backups.useFile' : 'backups.tryAgain') }}
      </button>
      <button type="button" class="button" @click="ask('backups.showFolder')">{{ t('backups.showFolder') }}</button>
      <span class="grow" />
      <button v-if="isRestorable" type="button" class="button quiet" @click="startAfresh">
        {{ t('backups.afresh') }}
      </button>
    </div>
    <NoticeStack />
  </main>
</template>

<style scoped>
.recovery {
  height: 100vh;
  padding: 8vh max(1rem, 50% - 24rem);
}
</style>
