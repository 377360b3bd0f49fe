<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { hasHouseRules } from '@shared/game/rulebook'
import { showDialog } from '../app/dialogs'
import { useRules } from '../app/rules'
import { useSession } from '../app/session'
import UndoButtons from '../app/UndoButtons.vue'
import OwnArchetypes from '../generator/OwnArchetypes.vue'
import { t } from '../locales/index'
import PoisonList from '../poison/PoisonList.vue'
import CustomEntries from './CustomEntries.vue'
import LinkBrowser from './LinkBrowser.vue'
import RuleOptions from './RuleOptions.vue'

const PANELS = {
  links: LinkBrowser,
  entries: CustomEntries,
  options: RuleOptions,
  archetypes: OwnArchetypes,
  poisons: PoisonList,
}
const TABS = ['links', 'entries', 'options', 'archetypes', 'poisons'] as const

const { tab } = defineProps<{ tab?: string }>()
const rules = useRules()
const current = computed(() => TABS.find((known) => known === tab) ?? 'links')

const session = useSession()
const askToReset = (): Promise<void> => showDialog(import('./ResetDialog.vue'), {})
</script>

<template>
  <div class="page stack">
    <div class="row">
      <div class="grow">
        <h1>{{ t('rules.title') }}</h1>
        <p class="muted">{{ t('rules.intro') }}</p>
      </div>
      <UndoButtons spelled :scope="{ campaignId: session.campaignId, screen: 'rules' }" />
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
