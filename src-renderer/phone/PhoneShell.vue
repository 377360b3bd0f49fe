<script setup lang="ts">
import { computed, defineAsyncComponent, shallowRef, watch } from 'vue'
import { RouterView } from 'vue-router'
import { useActions } from '../app/actions'
import { dialog } from '../app/dialogs'
import NoticeStack from '../app/NoticeStack.vue'
import { openCharacterId, router } from '../app/router'
import { useSession } from '../app/session'
import { listenForTyping } from '../app/typing'
import { presence } from '../device/connection'
import { view } from '../device/view'
import { t } from '../locales/index'
import { lookedUp } from '../lookup/looked-up'
import { useCharacters } from '../roster/characters'
import { openExplanation } from '../ui/explanation'
import { stopAtInvalidFields } from '../ui/invalid-fields'
import { filterPresses } from '../ui/presses'
import JoinView from './JoinView.vue'

const ArticlePopover = defineAsyncComponent(() => import('../lookup/ArticlePopover.vue'))
const BreakdownPopover = defineAsyncComponent(() => import('../ui/BreakdownPopover.vue'))

const session = useSession()
useActions()
filterPresses()
stopAtInvalidFields()
listenForTyping()

const characterId = computed(() => (presence.value === 'unknown-link' ? undefined : view.value.own?.character.id))
const seatedId = shallowRef<string>()
watch(
  characterId,
  async (id) => {
    seatedId.value = undefined
    if (!id) return
    await session.open(view.value.shared?.campaign.id)
    await Promise.all([useCharacters().load([id]), router.isReady()])
    if (openCharacterId() !== id) await router.replace(`/character/${id}`)
    seatedId.value = id
  },
  { immediate: true },
)
</script>

<template>
  <div class="phone">
    <p v-if="presence !== 'present'" class="banner" :class="{ danger: presence !== 'connecting' }" role="status">
      {{ t(`live.${presence}`) }}
    </p>
    <main :inert="presence !== 'present'" :data-presence="presence">
      <RouterView v-if="seatedId" />
      <JoinView v-else-if="view.names && presence !== 'unknown-link'" :names="view.names" />
    </main>
    <NoticeStack />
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
}

main {
  flex: 1;
  min-height: 0;
}

main[inert] {
  opacity: 0.55;
}
</style>
