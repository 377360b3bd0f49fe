<script setup lang="ts">
import { computed, defineAsyncComponent, shallowRef, watch } from 'vue'
import { RouterView } from 'vue-router'
import { useActions } from '../app/actions'
import { dialog } from '../app/dialogs'
import { dismissErrors } from '../app/notices'
import NoticeStack from '../app/NoticeStack.vue'
import { openCharacterId, router } from '../app/router'
import { useSession } from '../app/session'
import { listenForTyping } from '../app/typing'
import { presence } from '../device/connection'
import { view } from '../device/view'
import { lookedUp } from '../lookup/looked-up'
import { useCharacters } from '../roster/characters'
import { guidePlace } from '../sheet/mode'
import { openExplanation } from '../ui/explanation'
import { stopAtInvalidFields } from '../ui/invalid-fields'
import { filterPresses } from '../ui/presses'
import { stopActionsWhileAway } from './away'
import { comeForwardWhenAsked } from './fight/prompt'
import { announceMoneyReceived } from './money-news'
import { announceKmsAnswer } from './new-character'
import PlaceBar from './PlaceBar.vue'
import PresenceBanner from './PresenceBanner.vue'

const JoinView = defineAsyncComponent(() => import('./JoinView.vue'))
const ArticlePopover = defineAsyncComponent(() => import('../lookup/ArticlePopover.vue'))
const CallForRoll = defineAsyncComponent(() => import('./CallForRoll.vue'))
const BreakdownPopover = defineAsyncComponent(() => import('../ui/BreakdownPopover.vue'))

const session = useSession()
useActions()
stopActionsWhileAway()
filterPresses()
stopAtInvalidFields()
listenForTyping()
announceKmsAnswer()
announceMoneyReceived()
router.afterEach((to, from) => to.path !== from.path && dismissErrors())

const characterId = computed(() => (presence.value === 'unknown-link' ? undefined : view.value.own?.character.id))
const seatedId = shallowRef<string>()
watch(
  characterId,
  async (id) => {
    seatedId.value = undefined
    if (!id) return
    await session.open(view.value.shared?.campaign.id)
    await Promise.all([useCharacters().load([id]), router.isReady()])
    const isElsewhere = router.currentRoute.value.name === 'nowhere' || (openCharacterId() ?? id) !== id
    if (isElsewhere) await router.replace(view.value.own?.isNew ? guidePlace(id) : `/character/${id}`)
    seatedId.value = id
  },
  { immediate: true },
)
comeForwardWhenAsked(() => seatedId.value !== undefined)
</script>

<template>
  <div class="phone">
    <PresenceBanner />
    <main :data-presence="presence">
      <RouterView v-if="seatedId" />
      <JoinView v-else-if="view.names && presence !== 'unknown-link'" :names="view.names" />
    </main>
    <CallForRoll v-if="seatedId && view.shared?.call" />
    <NoticeStack />
    <PlaceBar v-if="seatedId" :character-id="seatedId" />
  </div>
  <component :is="dialog.component" v-if="dialog" :key="dialog.key" v-bind="dialog.props" @close="dialog = undefined" />
  <BreakdownPopover v-if="openExplanation" />
  <ArticlePopover v-if="lookedUp" />
</template>

<style scoped>
.phone {
  display: flex;
  flex-direction: column;
  height: 100dvh;
  padding: env(safe-area-inset-top) env(safe-area-inset-right) 0 env(safe-area-inset-left);
}

main {
  position: relative;
  flex: 1;
  min-height: 0;
}
</style>
