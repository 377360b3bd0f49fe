<script setup lang="ts" generic="State extends object">
// The lines of an update. What only they changed is ticked; where both sides changed, the KM picks.
import { computed } from 'vue'
import type { Merge } from '@shared/api/importing'
import type { Taken } from '@shared/game/file/merge-lines'
import { nameOfChange } from '../../app/action-names'
import { t } from '../../locales/index'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import DifferenceList from '../../ui/DifferenceList.vue'
import { differences, type Difference, type Facts } from '../../ui/facts'
import { optionsOf } from '../../ui/options'
import TickBox from '../../ui/TickBox.vue'

const { merge, theirs, facts } = defineProps<{ merge: Merge<State>; theirs: State; facts: (state: State) => Facts }>()
const emit = defineEmits<{ pick: [key: string, taken: Taken] }>()

const lines = computed(() => {
  const ours = facts(merge.ours)
  return merge.lines.map((line) => {
    const found = differences(ours, facts({ ...merge.ours, [line.path[0] ?? '']: line.value }))
    const label = line.key === 'level' ? t('importing.ledger') : line.path.join(' ')
    return { ...line, changes: found.length > 0 ? found : [{ label } as Difference] }
  })
})
const plain = computed(() => lines.value.filter(({ clashes }) => !clashes))
const clashing = computed(() => lines.value.filter(({ clashes }) => clashes))
const staying = computed(() => differences(facts(theirs), facts(merge.result)))
</script>

<template>
  <div class="stack tight small">
    <p v-if="lines.length === 0" class="muted">
      {{ t(staying.length > 0 ? 'importing.nothingNew' : 'sheet.noDifference') }}
    </p>
    <fieldset v-if="clashing.length > 0" class="banner danger stack tight">
      <legend class="visually-hidden">{{ t('importing.bothChanged') }}</legend>
      <b aria-hidden="true">{{ t('importing.bothChanged') }}</b>
      <div v-for="{ key, taken, canSum, changes } in clashing" :key="key" class="row">
        <ul class="grow">
          <li v-for="({ label, from, to }, index) in changes" :key="index">
            <b>{{ label }}.</b>
            {{ t('importing.ours') }}: {{ from ?? t('sheet.absent') }} ·
            {{ t(taken === 'sum' ? 'importing.sum' : 'importing.theirs') }}: {{ to ?? t('sheet.absent') }}
          </li>
        </ul>
        <ChoiceGroup
          bare
          class="sides"
          :model-value="taken"
          :label="t('importing.whichCounts', { name: changes[0]?.label ?? '' })"
          :options="
            optionsOf<Taken>(canSum ? ['ours', 'theirs', 'sum'] : ['ours', 'theirs'], (id) => t(`importing.${id}`))
          "
          @update:model-value="emit('pick', key, $event)"
        />
      </div>
    </fieldset>
    <fieldset v-if="plain.length > 0" class="coming">
      <legend class="caption">{{ t('importing.comesIn') }}</legend>
      <TickBox
        v-for="{ key, path, taken, changes } in plain"
        :key="key"
        :model-value="taken === 'theirs'"
        :label="nameOfChange('', changes)"
        @update:model-value="emit('pick', key, $event ? 'theirs' : 'ours')"
      >
        <b v-if="path[0] === 'members'" class="danger">{{ t('importing.goes', { name: changes[0]?.label ?? '' }) }}</b>
        <DifferenceList v-else :differences="changes" />
      </TickBox>
    </fieldset>
    <details v-if="staying.length > 0">
      <summary class="link">{{ t('importing.stays', { count: staying.length }) }}</summary>
      <ul>
        <li v-for="({ label, to }, index) in staying" :key="index">
          <b>{{ label }}:</b>
          {{ to ?? t('sheet.absent') }}
        </li>
      </ul>
    </details>
  </div>
</template>

<style scoped>
.coming {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr));
  gap: 0.15rem 1rem;
}

.coming > * {
  white-space: normal;
}

.sides {
  flex: none;
}
</style>
