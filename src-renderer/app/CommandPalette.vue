<script setup lang="ts">
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui'
import { computed, nextTick, onMounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { matching } from '@shared/core/names'
import { t } from '../locales/index'
import { charactersElsewhere } from '../roster/whereabouts'
import ClippedName from '../ui/ClippedName.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import { characterEntry, paletteEntries } from './palette'

const MOST_SHOWN = 10

const emit = defineEmits<{ close: [] }>()
const root = useTemplateRef<{ highlightFirstItem(): void }>('root')
const query = ref('')
const entries = shallowRef(paletteEntries())
const shown = computed(() => matching(entries.value, query.value).slice(0, MOST_SHOWN))

onMounted(async () => (entries.value = [...entries.value, ...(await charactersElsewhere()).map(characterEntry)]))
watch(
  () => shown.value[0],
  () => root.value?.highlightFirstItem(),
  { flush: 'post' },
)

async function choose(run: () => unknown): Promise<void> {
  emit('close')
  await nextTick()
  await run()
}
</script>

<template>
  <ModalDialog :title="t('app.findAnything')" width="34rem" @close="emit('close')">
    <!-- The list shrinks from under a resting pointer, which must not take the highlight with it. -->
    <ListboxRoot ref="root" class="stack tight" highlight-on-hover @pointerleave.capture.stop>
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
            <ClippedName class="grow" :name="entry.label" />
            <span class="small muted">{{ entry.tag }}</span>
          </span>
        </ListboxItem>
      </ListboxContent>
      <p v-if="shown.length === 0" class="muted">{{ t('app.nothingFound') }}</p>
    </ListboxRoot>
  </ModalDialog>
</template>
