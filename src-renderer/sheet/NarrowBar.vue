<script setup lang="ts">
// Stands for the tabs and the rail where they have no room, and keeps the KP left in sight.
import { ChevronDown, ChevronUp, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { openProblems } from '@shared/game/problems/problems'
import { router } from '../app/router'
import { t } from '../locales/index'
import { optionsOf } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import { builderPath } from './mode'
import { useSheet } from './open-sheet'
import { SHEET_TABS, type SheetTab } from './tabs'

defineProps<{ tab: SheetTab }>()
const isRailShown = defineModel<boolean>('isRailShown', { required: true })
const { character, sheet } = useSheet()
const kp = computed(() => sheet.value.budgets.kp.left)
const problems = computed(() => openProblems(sheet.value.problems).length)

const open = (tab: SheetTab): Promise<unknown> =>
  router.push({ path: builderPath(character.value.id, tab), query: router.currentRoute.value.query })
</script>

<template>
  <div class="row narrow-bar">
    <SelectField
      bare
      class="grow"
      data-local
      :model-value="tab"
      :label="t('building.tab')"
      :options="optionsOf(SHEET_TABS, (name) => t(`sheet.${name}`))"
      @update:model-value="open"
    />
    <button type="button" class="button" data-local :aria-expanded="isRailShown" @click="isRailShown = !isRailShown">
      <span :class="{ danger: kp < 0 }">{{ t('building.kpLeft', { kp }) }}</span>
      <span v-if="problems > 0" class="danger" role="img" :aria-label="t('play.problems', { count: problems })">
        <TriangleAlert />
        {{ problems }}
      </span>
      <component :is="isRailShown ? ChevronUp : ChevronDown" />
    </button>
  </div>
</template>

<style scoped>
.narrow-bar {
  display: none;
}

.narrow-bar :deep(select) {
  font-weight: 600;
  pointer-events: auto;
}

.button {
  padding-inline: 0.5rem;
}

@container builder (width < 56rem) {
  .narrow-bar {
    display: flex;
  }
}
</style>
