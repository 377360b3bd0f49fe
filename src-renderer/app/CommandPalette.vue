<script setup lang="ts">
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui'
import { computed, nextTick, ref } from 'vue'
import { t } from '../locales/index'
import { matching } from '../ui/matching'
import ModalDialog from '../ui/ModalDialog.vue'
import { paletteEntries } from './palette'

const MOST_SHOWN = 10

const emit = defineEmits<{ close: [] }>()
const query = ref('')
const entries = paletteEntries()
const shown = computed(() => matching(entries, query.value).slice(0, MOST_SHOWN))

async function choose(run: () => unknown): Promise<void> {
  emit('close')
  await nextTick()
  await run()
}
</script>

<template>
  <ModalDialog :title="t('app.findAnything')" width="34rem" @close="emit('close')">
    <ListboxRoot class="stack tight" highlight-on-hover>
      <ListboxFilter
        v-model="query"
        auto-focus
        class="input"
        :aria-label="t('app.paletteHint')"
        :placeholder="t('app.paletteHint')"
      />
      <ListboxContent :aria-label="t('app.results')">
        <ListboxItem
          v-for="(entry, index) in shown"
          :key="index"
          :value="index"
          class="option"
          @select.prevent="choose(entry.value)"
        >
          <span class="row">
            <span class="clip grow">{{ entry.label }}</span>
            <span class="small muted">{{ entry.tag }}</span>
          </span>
        </ListboxItem>
      </ListboxContent>
      <p v-if="shown.length === 0" class="muted">{{ t('app.nothingFound') }}</p>
    </ListboxRoot>
  </ModalDialog>
</template>
