<script setup lang="ts">
// A line on which the KM picks a side, with each side in full.
import { computed } from 'vue'
import type { MergeChoice } from '@shared/game/file/merge-lines'
import { t } from '../../locales/index'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { optionsOf } from '../../ui/options'
import type { WordedLine } from './worded-lines'

interface Side {
  id: MergeChoice
  rows: { label: string; text: string }[]
  isLong: boolean
}

const LONG_TEXT = 300

const { line } = defineProps<{ line: WordedLine }>()
const emit = defineEmits<{ pick: [taken: MergeChoice] }>()

const name = computed(() => line.heading ?? line.changes[0]?.label ?? '')
const options = computed(() =>
  optionsOf<MergeChoice>(line.canTakeBoth ? ['ours', 'theirs', 'both'] : ['ours', 'theirs'], (id) =>
    t(`importing.${id}`),
  ),
)
const sides = computed(() => {
  const side = (id: MergeChoice, changes: WordedLine['changes'], end: 'from' | 'to'): Side => {
    const rows = changes.map((change) => ({ label: change.label, text: change[end] ?? t('sheet.absent') }))
    return {
      id,
      rows,
      isLong: rows.length > 5 || rows.some(({ text }) => text.length > LONG_TEXT || text.includes('\n')),
    }
  }
  const both = line.both ? [side('both', line.both, 'to')] : []
  return [side('ours', line.changes, 'from'), side('theirs', line.changes, 'to'), ...both]
})

/** A click on the side that is chosen already changes nothing, but settles the question. */
function confirmChoice({ target }: Event): void {
  if (target instanceof HTMLInputElement && target.value === line.taken) emit('pick', line.taken)
}
</script>

<template>
  <div class="stack tight">
    <div class="row">
      <b class="grow">{{ name }}</b>
      <ChoiceGroup
        bare
        class="choice"
        :model-value="line.taken"
        :label="t('importing.whichCounts', { name })"
        :options="options"
        @update:model-value="emit('pick', $event)"
        @click="confirmChoice"
      />
    </div>
    <dl>
      <div v-for="{ id, rows, isLong } in sides" :key="id" :class="{ taken: id === line.taken }">
        <dt class="caption">{{ t(`importing.${id}`) }}</dt>
        <dd :class="{ long: isLong }" :tabindex="isLong ? 0 : undefined">
          <p v-for="({ label, text }, index) in rows" :key="index">
            <b v-if="label !== name">{{ `${label}: ` }}</b>
            <span>{{ text }}</span>
          </p>
        </dd>
      </div>
    </dl>
  </div>
</template>

<style scoped>
.choice {
  flex: none;
}

dl {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 0.4rem;
  margin: 0;
}

dl > div {
  padding: 0.2rem 0.5rem;
  border: 1px solid var(--line);
  border-radius: 5px;
  background: var(--surface);
}

.taken {
  border-color: var(--accent);
}

dd {
  margin: 0;
  overflow-wrap: anywhere;
}

span {
  white-space: pre-wrap;
}

.long {
  max-height: 12lh;
  overflow-y: auto;
}
</style>
