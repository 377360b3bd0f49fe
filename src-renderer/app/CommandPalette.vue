<script setup lang="ts">
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui'
import { computed, nextTick, onMounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { EDITIONS } from '@shared/editions'
import { findEntries } from '@shared/lookup/articles'
import { findInEditions } from '@shared/lookup/other-edition'
import { language, t } from '../locales/index'
import ArticleView from '../lookup/ArticleView.vue'
import { charactersElsewhere } from '../roster/find-character'
import ModalDialog from '../ui/ModalDialog.vue'
import { useFoundTexts, withFoundTexts } from './found-texts'
import { characterEntry, paletteEntries, type PaletteEntry } from './palette'
import { useRules } from './rules'

const MOST_SHOWN = 40

const emit = defineEmits<{ close: [] }>()
const root = useTemplateRef<{ highlightFirstItem(): void }>('root')
const pane = useTemplateRef('pane')
const query = ref('')
const entries = shallowRef(paletteEntries())
const named = computed(() => findEntries(entries.value, query.value).slice(0, MOST_SHOWN))
const texts = useFoundTexts(query)
const shown = computed(() => withFoundTexts(named.value, texts.value))
const nothingFound = computed(() => {
  const own = useRules().edition
  const found = findInEditions(
    EDITIONS.filter(({ id }) => id !== own.id),
    language.value,
    query.value,
  )
  return found
    ? t('app.foundInOtherEdition', { name: found.article.name, other: found.edition.id, own: own.id })
    : t('app.nothingFound')
})
const highlighted = ref(0)
const current = computed(() => shown.value[highlighted.value])

onMounted(async () => {
  const elsewhere = (await charactersElsewhere()).map(characterEntry)
  // Before the articles: a name that is typed in part is more likely a character's.
  entries.value = [...entries.value, ...elsewhere].sort(
    (first, second) => (first.article ? 1 : 0) - (second.article ? 1 : 0),
  )
})
watch([query, () => shown.value[0]], () => root.value?.highlightFirstItem(), { flush: 'post' })
watch(current, () => pane.value?.scrollTo(0, 0))

async function choose({ value: run }: PaletteEntry): Promise<void> {
  if (!run) return pane.value?.focus()
  emit('close')
  await nextTick()
  await run()
}
</script>

<template>
  <ModalDialog :title="t('app.findAnything')" width="56rem" @close="emit('close')">
    <div class="palette">
      <!-- The list shrinks from under a resting pointer, which must not take the highlight with it. -->
      <ListboxRoot
        ref="root"
        class="stack tight"
        highlight-on-hover
        @highlight="highlighted = Number($event?.value ?? highlighted)"
        @pointerleave.capture.stop
      >
        <ListboxFilter
          v-model="query"
          auto-focus
          class="input"
          :aria-label="t('app.paletteHint')"
          :placeholder="t('app.paletteHint')"
        />
        <ListboxContent class="results" :aria-label="t('app.results')">
          <ListboxItem
            v-for="(entry, index) in shown"
            :key="index"
            :value="index"
            class="option"
            @select.prevent="choose(entry)"
          >
            <span class="row">
              <span class="grow">{{ entry.label }}</span>
              <span class="small muted">{{ entry.tag }}</span>
            </span>
          </ListboxItem>
        </ListboxContent>
        <p v-if="shown.length === 0" class="muted">{{ nothingFound }}</p>
      </ListboxRoot>
      <section ref="pane" class="preview stack" tabindex="0" :aria-label="t('sheet.description')">
        <template v-if="current?.article">
          <ArticleView :article="current.article" />
          <p v-if="current.hint" class="small muted">{{ current.hint }}</p>
        </template>
        <template v-else-if="current?.hint">
          <div>
            <p class="caption">{{ current.tag }}</p>
            <h2>{{ current.label }}</h2>
          </div>
          <p class="excerpt">{{ current.excerpt }}</p>
          <p class="small muted">{{ current.hint }}</p>
        </template>
        <p v-else class="muted">{{ t('lookup.invitation') }}</p>
      </section>
    </div>
  </ModalDialog>
</template>

<style scoped>
.palette {
  display: grid;
  grid-template: min(28rem, 86vh - 8rem) / minmax(0, 1fr) minmax(0, 1fr);
  gap: 1rem;
}

.palette .input {
  flex: none;
}

.results {
  overflow-y: auto;
}

.excerpt {
  white-space: pre-line;
  overflow-wrap: anywhere;
}

.preview {
  padding: 1rem 1.25rem;
  overflow-y: auto;
  border-radius: 8px;
  background: var(--page);
}
</style>
