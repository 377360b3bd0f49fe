<script setup lang="ts">
import { computed, watch } from 'vue'
import { onBeforeRouteUpdate } from 'vue-router'
import { isSeat } from '../app/bridge'
import { reportError } from '../app/notices'
import { router } from '../app/router'
import { useSession } from '../app/session'
import CreaturePage from '../creatures/CreaturePage.vue'
import { useCharacters } from '../roster/characters'
import DamagedRecord from './DamagedRecord.vue'
import PlayPage from './play/PlayPage.vue'
import * as rest from './play/rest'
import SheetPage from './SheetPage.vue'
import { SHEET_TABS } from './tabs'

const { id, tab } = defineProps<{ id: string; tab?: string }>()

const characters = useCharacters()
const session = useSession()
const home = computed(() => characters.loaded.get(id)?.campaignId)
const isCreature = computed(() => characters.loaded.get(id)?.creature !== undefined)
const failure = computed(() => characters.damaged.get(id))
watch(
  () => id,
  () => characters.load([id]),
  { immediate: true },
)
// Going from one character to another redraws the sheet in place, with no empty frame between the two.
onBeforeRouteUpdate(({ params }) => characters.load([String(params.id)]).catch(reportError))
// A sheet is shown only under its own campaign's rules, so a move, or the undo of one, takes the window along.
watch(
  home,
  async (campaignId) => {
    if (!campaignId || campaignId === session.campaignId) return
    await session.open(campaignId)
    if (home.value !== session.campaignId) await router.replace('/')
  },
  { immediate: true },
)
</script>

<template>
  <CreaturePage v-if="home === session.campaignId && isCreature && !isSeat" :id="id" />
  <PlayPage v-else-if="home === session.campaignId && (!tab || isCreature)" :id="id" :rest="rest" />
  <SheetPage
    v-else-if="home === session.campaignId"
    :id="id"
    :tab="SHEET_TABS.find((known) => known === tab) ?? 'basics'"
  />
  <DamagedRecord v-else-if="failure" :id="id" :failure="failure" />
</template>
