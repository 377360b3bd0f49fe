<script setup lang="ts">
import { RotateCcw, Undo2 } from '@lucide/vue'
import { computed, shallowReactive, watch } from 'vue'
import { RouterLink } from 'vue-router'
import type { HouseRules } from '@shared/game/house-rules'
import { hasHouseRules } from '@shared/game/rulebook'
import { showDialog } from '../app/dialogs'
import { useRules } from '../app/rules'
import { onHistoryStep } from '../app/undo'
import { t } from '../locales/index'
import IconButton from '../ui/IconButton.vue'
import CustomEntries from './CustomEntries.vue'
import LinkBrowser from './LinkBrowser.vue'
import RuleOptions from './RuleOptions.vue'

const PANELS = { links: LinkBrowser, entries: CustomEntries, options: RuleOptions }
const TABS = ['links', 'entries', 'options'] as const

const { tab } = defineProps<{ tab?: string }>()
const rules = useRules()
const current = computed(() => TABS.find((known) => known === tab) ?? 'links')

const earlier = { undo: shallowReactive<HouseRules[]>([]), redo: shallowReactive<HouseRules[]>([]) }
let stepped: HouseRules | undefined
watch(
  () => rules.houseRules,
  (now, before) => {
    if (now === stepped) return
    earlier.undo.push(before)
    earlier.redo.length = 0
  },
)

function step(direction: 'undo' | 'redo'): void {
  stepped = earlier[direction].pop()
  if (!stepped) return
  earlier[direction === 'undo' ? 'redo' : 'undo'].push(rules.houseRules)
  rules.setHouseRules(stepped)
}
onHistoryStep(step)
const askToReset = (): Promise<void> => showDialog(import('./ResetDialog.vue'), {})
</script>

<template>
  <div class="page stack">
    <div class="row">
      <div class="grow">
        <h1>{{ t('rules.title') }}</h1>
        <p class="muted">{{ t('rules.intro') }}</p>
      </div>
      <IconButton :icon="Undo2" :label="t('app.undo')" :disabled="earlier.undo.length === 0" @click="step('undo')" />
      <button
        type="button"
        class="button"
        :disabled="!hasHouseRules(rules.edition, rules.houseRules)"
        @click="askToReset"
      >
        <RotateCcw />
        {{ t('rules.reset') }}
      </button>
    </div>
    <nav class="tabs" :aria-label="t('rules.title')">
      <RouterLink
        v-for="name in TABS"
        :key="name"
        :to="`/rules/${name}`"
        :aria-current="name === current ? 'page' : undefined"
      >
        {{ t(`rules.${name}`) }}
      </RouterLink>
    </nav>
    <component :is="PANELS[current]" />
  </div>
</template>
