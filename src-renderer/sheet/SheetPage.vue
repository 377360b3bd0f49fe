<script setup lang="ts">
import { shallowRef, useTemplateRef, watch, type Component } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { isSeat } from '../app/bridge'
import { t } from '../locales/index'
import BasicsTab from './basics/BasicsTab.vue'
import CombatTab from './combat/CombatTab.vue'
import CreationGuide from './CreationGuide.vue'
import GearTab from './gear/GearTab.vue'
import FortelyokTab from './knowledge/FortelyokTab.vue'
import SkillsTab from './knowledge/SkillsTab.vue'
import NarrowBar from './NarrowBar.vue'
import { provideSheet } from './open-sheet'
import SheetRail from './rail/SheetRail.vue'
import RecordTab from './record/RecordTab.vue'
import SheetHeader from './SheetHeader.vue'
import StoryTab from './story/StoryTab.vue'
import { SHEET_TABS, type SheetTab } from './tabs'
import VitalsTab from './vitals/VitalsTab.vue'

const TABS: Record<SheetTab, Component> = {
  basics: BasicsTab,
  skills: SkillsTab,
  fortelyok: FortelyokTab,
  combat: CombatTab,
  gear: GearTab,
  vitals: VitalsTab,
  story: StoryTab,
  record: RecordTab,
}

const { id, tab } = defineProps<{ id: string; tab: SheetTab }>()
provideSheet(() => id)

const route = useRoute()
const content = useTemplateRef('content')
watch(
  () => [id, tab].join(),
  () => content.value?.scrollTo(0, 0),
)

/** Only on a narrow page, where the rail takes the tab's place. */
const isRailShown = shallowRef(false)
watch(
  () => route.fullPath,
  () => (isRailShown.value = false),
)
</script>

<template>
  <div class="builder" :class="{ seat: isSeat }">
    <div class="sheet" :class="{ 'rail-shown': isRailShown }">
      <div class="middle">
        <div class="top stack tight">
          <SheetHeader />
          <nav class="tabs" :aria-label="t('sheet.title')">
            <RouterLink
              v-for="name in SHEET_TABS"
              :key="name"
              :to="{ path: `/character/${id}/${name}`, query: route.query }"
              :aria-current="name === tab ? 'page' : undefined"
            >
              {{ t(`sheet.${name}`) }}
            </RouterLink>
          </nav>
          <NarrowBar v-if="isSeat" v-model:is-rail-shown="isRailShown" :tab="tab" />
        </div>
        <div class="pane content">
          <div ref="content" class="page stack"><component :is="TABS[tab]" :key="id" /></div>
        </div>
        <CreationGuide v-if="route.query.step !== undefined" :step="Number(route.query.step)" />
      </div>
      <div class="pane side"><SheetRail :key="id" @jump="isRailShown = false" /></div>
    </div>
  </div>
</template>

<style scoped>
.builder {
  height: 100%;
}

/* The KM's window is never narrow, and is spared the queries. */
.seat {
  container: builder / inline-size;
}

.seat .page {
  container: tab / inline-size;
}

.sheet {
  display: grid;
  grid-template: 100% / minmax(0, 1fr) clamp(16rem, 17vw, 22rem);
  height: 100%;
}

.middle {
  display: flex;
  flex-direction: column;
}

.top {
  padding: 0.7rem 1.25rem 0;
}

.page {
  background: var(--page);
  will-change: scroll-position;
}

@container builder (width < 56rem) {
  .sheet {
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  .middle {
    display: contents;
  }

  .top {
    padding: 0.4rem 0.5rem;
    border-bottom: 1px solid var(--line);
  }

  .tabs,
  .sheet:not(.rail-shown) > .side {
    display: none;
  }

  .content,
  .side {
    grid-area: 2 / 1;
  }

  .rail-shown .content {
    visibility: hidden;
  }

  .page {
    padding: 0.5rem 0.5rem 2rem;
    scroll-padding-top: 3rem;
  }

  .page :deep(.card) {
    padding-inline: 0.6rem;
  }

  .page :deep(.stats) {
    column-gap: 0.65rem;
  }
}
</style>
