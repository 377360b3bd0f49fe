<script setup lang="ts">
import { computed } from 'vue'
import type { Sheet } from '@shared/game/sheet'
import { t } from '../../locales/index'
import { casterLine, printedEntriesOf } from '../../magic/spell-entries'
import { joined } from '../../ui/joined'
import { kegyLabel } from './magic-lines'

const { sheet } = defineProps<{ sheet: Sheet }>()
const entries = computed(() => printedEntriesOf(sheet))
const figures = computed(() => [...new Set(entries.value.map(({ figure }) => figure.label))].join(' / '))
</script>

<template>
  <div v-if="entries.length > 0" class="listing">
    <h2>{{ t('magic.spells') }}: {{ joined([casterLine(sheet), kegyLabel(sheet)], ' · ') }}</h2>
    <table>
      <thead>
        <tr>
          <th class="name">{{ t('magic.spell') }}</th>
          <th class="number reached">{{ figures }}</th>
          <th>{{ t('magic.effect') }}</th>
          <td class="terms" />
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ key, name, figure, effect, terms } in entries" :key="key">
          <td>
            <b>{{ name }}</b>
          </td>
          <td class="number">
            <b>{{ figure.text }}</b>
          </td>
          <td>{{ effect }}</td>
          <td class="small">{{ terms }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.name {
  width: 44mm;
}

.reached {
  width: 16mm;
}

.terms {
  width: 48mm;
}
</style>
