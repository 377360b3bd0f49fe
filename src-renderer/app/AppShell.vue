<script setup lang="ts">
import { computed, defineAsyncComponent, watch } from 'vue'
import { RouterView } from 'vue-router'
import { describeFailure } from '@shared/wording/refusals'
import { announceBackupNews } from '../backups/restoring'
import { followLiveStatus, liveStatus } from '../live-table/status'
import { language, t } from '../locales/index'
import { lookedUp } from '../lookup/looked-up'
import DropZone from '../roster/import/DropZone.vue'
import { openExplanation } from '../ui/explanation'
import { stopAtInvalidFields } from '../ui/invalid-fields'
import { filterPresses } from '../ui/presses'
import { useActions } from './actions'
import { listenForCommands } from './commands'
import { dialog } from './dialogs'
import { launched } from './launch'
import { watchForLeaving } from './leaving'
import { dismissErrors } from './notices'
import NoticeStack from './NoticeStack.vue'
import { router } from './router'
import { useSession } from './session'
import { isSideBarFolded } from './side-bar'
import SideBar from './SideBar.vue'
import SideRail from './SideRail.vue'
import { listenForTyping } from './typing'

const ArticlePopover = defineAsyncComponent(() => import('../lookup/ArticlePopover.vue'))
const BreakdownPopover = defineAsyncComponent(() => import('../ui/BreakdownPopover.vue'))
const LiveBanners = defineAsyncComponent(() => import('../live-table/LiveBanners.vue'))
const RecoveryView = defineAsyncComponent(() => import('../backups/RecoveryView.vue'))

const session = useSession()
const actions = useActions()
filterPresses()
stopAtInvalidFields()
listenForTyping()
watchForLeaving()
router.afterEach((to, from) => to.path !== from.path && dismissErrors())
/** The undo of an import may take away the only campaign, from under one of its screens. */
const isAdrift = computed(() => !session.campaign && router.currentRoute.value.path !== '/')
watch(isAdrift, (now) => now && router.replace('/'), { immediate: true })
listenForCommands()
announceBackupNews()
followLiveStatus(launched)
</script>

<template>
  <RecoveryView v-if="session.failure" :failure="session.failure" />
  <div v-else class="shell" :class="{ folded: isSideBarFolded }">
    <SideRail v-if="isSideBarFolded" />
    <SideBar v-else />
    <main>
      <div v-if="actions.failure" class="banner danger row" role="alert">
        <span class="grow">
          <b>{{ t('app.notSaved') }}</b>
          {{ describeFailure(actions.failure, language) }}
        </span>
        <button type="button" class="button" @click="actions.flush">{{ t('app.retry') }}</button>
      </div>
      <LiveBanners v-if="liveStatus.open || liveStatus.interrupted" />
      <div class="view"><RouterView v-if="!isAdrift" :key="session.campaignId" /></div>
      <NoticeStack />
    </main>
  </div>
  <component :is="dialog.component" v-if="dialog" :key="dialog.key" v-bind="dialog.props" @close="dialog = undefined" />
  <BreakdownPopover v-if="openExplanation" />
  <ArticlePopover v-if="lookedUp" />
  <DropZone v-if="!session.failure" />
</template>

<style scoped>
.shell {
  display: grid;
  grid-template: 100vh / clamp(14.5rem, 15vw, 19rem) minmax(0, 1fr);
}

.shell.folded {
  grid-template-columns: 2.8rem minmax(0, 1fr);
}

main {
  display: flex;
  flex-direction: column;
}

.view {
  flex: 1;
  min-height: 0;
}
</style>
