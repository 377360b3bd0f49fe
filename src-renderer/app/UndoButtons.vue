<script setup lang="ts">
// Undo and Redo for what one screen shows. Each says what it would do, and Ctrl+Z follows them.
import { Redo2, Undo2 } from '@lucide/vue'
import { nextTick, onMounted, onUnmounted, shallowRef, useTemplateRef, watch } from 'vue'
import type { UndoDirection, UndoScope } from '@shared/api/actions'
import type { Replies } from '@shared/api'
import { t } from '../locales/index'
import IconButton from '../ui/IconButton.vue'
import { joined } from '../ui/joined'
import { useActions } from './actions'
import { ask, isSeat } from './bridge'
import { claimShortcuts, requestUndoOrRedo } from './undo'

/** With `spelled`, what would be undone is written out, and not only a tooltip. */
const { scope } = defineProps<{ scope: UndoScope; spelled?: boolean }>()
const actions = useActions()
const next = shallowRef<Replies['actions.next']>({})

const refresh = async (): Promise<unknown> => (next.value = await ask('actions.next', scope))
watch([() => JSON.stringify(scope), () => actions.written], refresh, { immediate: true })
claimShortcuts(() => scope)

const labelOf = (direction: UndoDirection): string =>
  next.value[direction] === undefined ? t(`app.${direction}`) : `${t(`app.${direction}`)}: ${next.value[direction]}`

const text = useTemplateRef('text')
const spelledOut = shallowRef('')

/** The longest of the label's beginnings that fits whole: "Undo: A fall. Anna: 3 ÉP; Béla: 5 ÉP" can be "Undo: A fall". */
async function fit(): Promise<void> {
  const name = next.value.undo
  const [headline] = name?.split(/: |(?<!\d)\. /) ?? []
  for (const part of [name, headline, undefined]) {
    spelledOut.value = joined([t('app.undo'), part], ': ')
    await nextTick()
    if (name !== next.value.undo || !text.value || text.value.scrollHeight <= text.value.clientHeight + 3) return
  }
}
watch(() => labelOf('undo'), fit)
onMounted(() => addEventListener('resize', fit))
onUnmounted(() => removeEventListener('resize', fit))
</script>

<template>
  <span class="row steps" data-repeats>
    <!-- Never really disabled: a press may come before the labels have caught up with the last action. -->
    <button
      type="button"
      class="button quiet undo"
      :class="{ icon: !spelled || !next.undo }"
      :aria-label="labelOf('undo')"
      :title="labelOf('undo')"
      :aria-disabled="next.undo === undefined"
      @click="requestUndoOrRedo(scope, 'undo')"
    >
      <Undo2 />
      <span v-if="spelled && next.undo" ref="text" class="small">{{ spelledOut }}</span>
    </button>
    <IconButton
      v-if="!isSeat"
      :icon="Redo2"
      :label="labelOf('redo')"
      :aria-disabled="next.redo === undefined"
      @click="requestUndoOrRedo(scope, 'redo')"
    />
  </span>
</template>

<style scoped>
.steps {
  gap: 0;
  min-width: 0;
}

.undo:not(.icon) {
  flex-shrink: 1;
  min-width: 0;
  max-width: 38rem;
  padding-block: 0;
  font-weight: 400;
  line-height: 1.1;
  white-space: normal;
  overflow-wrap: anywhere;
}

/* Two lines hold a blow between two long names. */
.undo > span {
  display: -webkit-box;
  overflow: hidden;
  color: var(--muted);
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
</style>
