<script setup lang="ts">
// What the players have done lately. The KM can take any of it back.
import { Redo2, Undo2 } from '@lucide/vue'
import { shallowRef, watch } from 'vue'
import type { PlayerAction } from '@shared/api/live-table'
import { describePlayerAction } from '@shared/wording/player-actions'
import { useActions } from '../app/actions'
import { ask } from '../app/bridge'
import { requestUndoOrRedo } from '../app/undo'
import { language, t, timeOfDay } from '../locales/index'
import IconButton from '../ui/IconButton.vue'

const { campaignId } = defineProps<{ campaignId: string }>()
const actions = useActions()
const latest = shallowRef<PlayerAction[]>([])
watch(
  () => actions.written,
  async () => (latest.value = await ask('live.activity', { campaignId })),
  { immediate: true },
)
</script>

<template>
  <section v-if="latest.length > 0" class="stack tight" :aria-label="t('live.activity')">
    <h3>{{ t('live.activity') }}</h3>
    <ol class="rows small">
      <li v-for="action in latest" :key="action.actionId" class="row">
        <time class="muted" :datetime="action.at">{{ timeOfDay(action.at) }}</time>
        <component :is="action.isUndone ? 's' : 'span'" class="grow">
          <!-- prettier-ignore -->
          <span><b>{{ action.who }}</b>{{ describePlayerAction(action, language) }}</span>
        </component>
        <IconButton
          :icon="action.isUndone ? Redo2 : Undo2"
          :label="`${t(action.isUndone ? 'app.redo' : 'app.undo')}: ${action.name}`"
          @click="requestUndoOrRedo({ actionId: action.actionId }, action.isUndone ? 'redo' : 'undo')"
        />
      </li>
    </ol>
  </section>
</template>
