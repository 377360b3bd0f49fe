<script setup lang="ts" generic="Value">
// A picker: type to narrow the list, see what the highlighted entry would do, Enter to take it.
import { Search, TriangleAlert } from '@lucide/vue'
import { ComboboxAnchor, ComboboxContent, ComboboxInput, ComboboxItem, ComboboxPortal, ComboboxRoot } from 'reka-ui'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { matching } from '@shared/core/names'
import { t } from '../locales/index'
import type { PickerOption } from './options'
import { isTouchScreen } from './touch'
import { useUnfinishedText } from './unfinished-text'

const MOST_SHOWN = 200

const props = defineProps<{
  label: string
  /** Called only while the list is open, so a closed picker costs an edit nothing. */
  options: () => PickerOption<Value>[]
  /** Options made from what was typed, such as a custom entry of that name. Without them the text is only a search. */
  fallbacks?: (typed: string) => PickerOption<Value>[]
  /** The text needs no choosing: its first fallback is picked when the cursor leaves. */
  picksOnLeaving?: boolean
  /** What is picked at present, for a picker that holds a value. */
  current?: string
}>()
const emit = defineEmits<{ pick: [value: Value] }>()
const slots = defineSlots<{ preview?(props: { value: Value }): unknown }>()

const root = useTemplateRef<{ highlightFirstItem?(): void; highlightItem?(index: number): void }>('root')
const isOpen = ref(false)
const query = ref('')
const highlighted = ref(0)
const all = computed(() => (isOpen.value ? props.options() : []))
const shown = computed(() => {
  const typed = query.value.trim()
  const made = typed ? (props.fallbacks?.(typed) ?? []) : []
  return [
    ...made.filter(({ role }) => role === 'meant'),
    ...matching(all.value, typed).slice(0, MOST_SHOWN),
    ...made.filter(({ role }) => role !== 'meant'),
  ]
})
const previewed = computed(() => shown.value[highlighted.value])

const isUnfinished = computed(() => props.fallbacks !== undefined && query.value.trim() !== '')
const dropQuery = useUnfinishedText(
  () => (isUnfinished.value ? [{ label: props.label, text: query.value }] : []),
  () => (query.value = ''),
)

watch(query, async () => {
  await nextTick()
  if (isOpen.value) root.value?.highlightFirstItem?.()
})

/** A pointer that rests on the list, or strays over a custom entry, does not change what Enter takes. */
function ignoreStray(event: PointerEvent): void {
  const isOverCustom = event.target instanceof Element && event.target.closest('[data-custom]')
  if (isOverCustom || (event.movementX === 0 && event.movementY === 0)) event.stopPropagation()
}

function pick(option: PickerOption<Value>): void {
  isOpen.value = false
  query.value = ''
  emit('pick', option.value)
}

/** A finger cannot hover, so its first tap shows the preview. */
const tapped = ref<number>()
watch([query, isOpen], () => (tapped.value = undefined))

const takesTwoTaps = (): boolean => slots.preview !== undefined && isTouchScreen()

function select(option: PickerOption<Value>, index: number): void {
  if (!takesTwoTaps() || tapped.value === index) return pick(option)
  tapped.value = index
  root.value?.highlightItem?.(index)
}

function leave({ target, relatedTarget }: FocusEvent): void {
  // The field stays the active one while another program has the keyboard.
  const isStillHere =
    document.activeElement === target || (relatedTarget as Element | null)?.closest('.type-ahead-list')
  const [typed] = props.picksOnLeaving && isUnfinished.value ? (props.fallbacks?.(query.value.trim()) ?? []) : []
  if (typed && !isStillHere) pick(typed)
}
</script>

<template>
  <ComboboxRoot
    ref="root"
    v-model:open="isOpen"
    ignore-filter
    open-on-click
    :reset-search-term-on-blur="!fallbacks"
    highlight-on-hover
    class="type-ahead"
    @highlight="highlighted = Number($event?.value ?? 0)"
    @pointerleave.capture.stop
  >
    <ComboboxAnchor class="anchor">
      <Search class="muted" />
      <ComboboxInput
        v-model="query"
        class="input"
        :class="{ holding: current }"
        :aria-label="label"
        :placeholder="current ?? label"
        :display-value="() => ''"
        @click.capture="isOpen || ($event.target as HTMLInputElement).select()"
        @blur="leave"
        @keydown.esc="isOpen || dropQuery()"
      />
      <span v-if="isUnfinished && !isOpen" class="floating hint small" role="status">{{ t('app.notAddedYet') }}</span>
    </ComboboxAnchor>
    <ComboboxPortal to="#overlays">
      <ComboboxContent
        class="floating type-ahead-list"
        position="popper"
        align="start"
        :side-offset="4"
        :collision-padding="8"
        :aria-label="label"
      >
        <div class="choices" role="group" tabindex="-1" @pointermove.capture="ignoreStray">
          <!-- Takes the highlight, and with it Enter, where a custom entry would be the first. -->
          <ComboboxItem v-if="shown[0]?.role === 'custom'" :value="-1" class="option muted" @select.prevent>
            {{ t('app.onlyCustom') }}
          </ComboboxItem>
          <ComboboxItem
            v-for="(option, index) in shown"
            :key="index"
            :value="index"
            class="option"
            :data-custom="option.role === 'custom' || undefined"
            :data-repeats="takesTwoTaps() || undefined"
            @select.prevent="select(option, index)"
          >
            <span class="row">
              <b class="label">{{ option.label }}</b>
              <span v-if="option.note" class="chip">{{ option.note }}</span>
              <span class="grow" />
              <span class="tag small muted">{{ option.tag }}</span>
            </span>
            <span v-if="option.hint" class="line small muted">{{ option.hint }}</span>
            <span v-if="option.warning" class="line small danger">
              <TriangleAlert />
              {{ option.warning }}
            </span>
            <b v-if="tapped === index" class="line small again">{{ t('building.tapAgain') }}</b>
          </ComboboxItem>
          <p v-if="shown.length === 0" class="option muted">{{ t('app.nothingFound') }}</p>
        </div>
        <div v-if="$slots.preview && previewed" class="preview small">
          <slot name="preview" :value="previewed.value" />
        </div>
      </ComboboxContent>
    </ComboboxPortal>
  </ComboboxRoot>
</template>

<style>
.type-ahead .anchor {
  position: relative;
}

.type-ahead .anchor > svg {
  position: absolute;
  top: calc(50% - 0.535em);
  left: 0.5rem;
  pointer-events: none;
}

.type-ahead .hint {
  position: absolute;
  z-index: 1;
  top: calc(100% + 3px);
  left: 0;
  padding: 0.1rem 0.4rem;
  color: var(--danger);
  pointer-events: none;
}

.type-ahead .input {
  padding-left: 1.9rem;
}

.type-ahead .holding::placeholder {
  color: var(--ink);
  font-weight: 600;
}

.type-ahead-list {
  width: max(var(--reka-combobox-trigger-width), 22rem);
  max-height: min(var(--reka-combobox-content-available-height), 30rem);
  overflow: hidden;
}

.type-ahead-list .choices {
  overflow-y: auto;
}

.type-ahead-list [data-custom]:hover b {
  color: var(--accent);
}

.type-ahead-list .label {
  overflow-wrap: anywhere;
}

.type-ahead-list .tag {
  white-space: nowrap;
}

.type-ahead-list .line {
  display: block;
}

.type-ahead-list .again {
  color: var(--accent);
}

@media (width < 34rem) {
  .type-ahead-list .option > .row {
    flex-wrap: wrap;
    row-gap: 0;
  }

  .type-ahead-list .option .tag {
    white-space: normal;
  }
}

.type-ahead-list .preview {
  flex: none;
  min-height: 3.4rem;
  padding: 0.45rem 0.7rem;
  border-top: 1px solid var(--edge);
  background: var(--page);
}
</style>
