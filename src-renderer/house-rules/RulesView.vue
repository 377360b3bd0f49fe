<script setup lang="ts">
import { Printer, RotateCcw } from '@lucide/vue'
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
import { printKmScreen } from '../print/actions'
import CustomEntries from './CustomEntries.vue'
import LinkBrowser from './LinkBrowser.vue'
import RuleOptions from './RuleOptions.vue'
import ScreenPanel from './ScreenPanel.vue'

const PANELS = {
  screen: ScreenPanel,
  links: LinkBrowser,
  entries: CustomEntries,
  options: RuleOptions,
  archetypes: OwnArchetypes,
  poisons: PoisonList,
}
const HOUSE_RULE_TABS = ['links', 'entries', 'options', 'archetypes', 'poisons'] as const

const { tab } = defineProps<{ tab?: string }>()
const rules = useRules()
const current = computed(() => HOUSE_RULE_TABS.find((known) => known === tab) ?? 'screen')

const session = useSession()
const askToReset = (): Promise<void> => showDialog(import('./ResetDialog.vue'), {})
</script>

<template>
  <div class="page stack">
    <div class="row">
      <div class="grow">
        <h1>{{ t('rules.title') }}</h1>
        <p class="muted">
          {{ current === 'screen' ? t('rules.screenIntro', { edition: rules.edition.id }) : t('rules.intro') }}
        </p>
      </div>
      <button v-if="current === 'screen'" type="button" class="button" @click="printKmScreen">
        <Printer />
        {{ t('print.print') }}
      </button>
      <template v-else>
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
      </template>
    </div>
    <nav class="tabs" :aria-label="t('rules.title')">
      <RouterLink to="/rules/screen" :aria-current="current === 'screen' ? 'page' : undefined">
        {{ t('print.screen') }}
      </RouterLink>
      <span class="caption house-rules">{{ t('rules.houseRules') }}</span>
      <RouterLink
        v-for="name in HOUSE_RULE_TABS"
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

<style scoped>
.house-rules {
  align-self: center;
  margin-left: 0.5rem;
  padding-left: 1.5rem;
  border-left: 1px solid var(--edge);
  font-weight: 400;
  text-transform: uppercase;
}
</style>
