<script setup lang="ts">
// The lines of an update. What surely only they changed is ticked; everywhere else the KM picks.
import { computed } from 'vue'
import type { MergeChoice } from '@shared/game/file/merge-lines'
import { nameOfChange } from '../../app/action-names'
import { t } from '../../locales/index'
import DifferenceList from '../../ui/DifferenceList.vue'
import TickBox from '../../ui/TickBox.vue'
import DisputedLine from './DisputedLine.vue'
import type { WordedLine } from './worded-lines'

const SHORT_TEXT = 80

const { lines } = defineProps<{ lines: WordedLine[] }>()
const emit = defineEmits<{ pick: [key: string, taken: MergeChoice] }>()

const plain = computed(() => lines.filter(({ verdict }) => verdict === 'theirs'))
const disputed = computed(() =>
  (['clash', 'doubt'] as const)
    .map((verdict) => ({
      verdict,
      title: t(verdict === 'clash' ? 'importing.bothChanged' : 'importing.unsure'),
      own: lines.filter((line) => line.verdict === verdict),
    }))
    .filter(({ own }) => own.length > 0),
)
const isWide = ({ changes }: WordedLine): boolean =>
  changes.some(({ from = '', to = '' }) => from.length + to.length > SHORT_TEXT)
</script>

<template>
  <div class="stack tight small">
    <fieldset
      v-for="{ verdict, title, own } in disputed"
      :key="verdict"
      class="banner stack tight"
      :class="{ danger: verdict === 'clash' }"
    >
      <legend class="visually-hidden">{{ title }}</legend>
      <b aria-hidden="true">{{ title }}</b>
      <p v-if="verdict === 'doubt'">{{ t('importing.unsureHint') }}</p>
      <DisputedLine v-for="line in own" :key="line.key" :line="line" @pick="emit('pick', line.key, $event)" />
    </fieldset>
    <fieldset v-if="plain.length > 0" class="coming">
      <legend class="caption">{{ t('importing.comesIn') }}</legend>
      <TickBox
        v-for="line in plain"
        :key="line.key"
        :class="{ wide: isWide(line) }"
        :model-value="line.taken === 'theirs'"
        :label="nameOfChange(line.heading ?? '', line.changes)"
        @update:model-value="emit('pick', line.key, $event ? 'theirs' : 'ours')"
      >
        <b v-if="line.path[0] === 'member'" class="danger">
          {{ t('importing.goes', { name: line.changes[0]?.label ?? '' }) }}
        </b>
        <div v-else>
          <b v-if="line.heading">{{ line.heading }}</b>
          <DifferenceList :differences="line.changes" />
        </div>
      </TickBox>
    </fieldset>
  </div>
</template>

<style scoped>
.coming {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr));
  gap: 0.15rem 1rem;
  align-items: start;
}

.coming > * {
  white-space: normal;
}

.wide {
  grid-column: 1 / -1;
}
</style>
