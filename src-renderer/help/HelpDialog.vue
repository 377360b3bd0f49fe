<script setup lang="ts">
import { computed, nextTick, shallowRef, useTemplateRef, type VNodeChild } from 'vue'
import { language, t } from '../locales/index'
import ModalDialog from '../ui/ModalDialog.vue'
import { GUIDES, anchorOf, guideLocationOf, tokensOf, type GuideLocation } from './guides'
import { drawMarkdown } from './markdown'

const emit = defineEmits<{ close: [] }>()
const page = useTemplateRef('page')

const guides = GUIDES.filter((guide) => guide.language === language.value)
const shown = shallowRef(guides[0])
const tokens = computed(() => (shown.value ? tokensOf(shown.value) : []))
const chapters = computed(() =>
  tokens.value.flatMap((token): string[] => (token.type === 'heading' && token.depth === 2 ? [token.text] : [])),
)

async function goTo({ guide, anchor }: GuideLocation): Promise<void> {
  shown.value = guide
  await nextTick()
  const headings = [...(page.value?.querySelectorAll<HTMLElement>('[data-anchor]') ?? [])]
  const heading = headings.find(({ dataset }) => dataset.anchor === anchor) ?? headings[0]
  heading?.focus({ preventScroll: true })
  heading?.scrollIntoView()
}

const GuideText = (): VNodeChild[] =>
  drawMarkdown(tokens.value, (href) => {
    const place = shown.value && guideLocationOf(href, shown.value)
    return place && (() => goTo(place))
  })
</script>

<template>
  <ModalDialog :title="t('lookup.help')" width="64rem" @close="emit('close')">
    <div class="help">
      <nav class="stack tight" :aria-label="t('lookup.guides')">
        <template v-for="guide in guides" :key="guide.file">
          <button type="button" class="topic" :aria-current="guide.topic === shown?.topic" @click="goTo({ guide })">
            {{ guide.title }}
          </button>
          <template v-if="guide.topic === shown?.topic">
            <button
              v-for="chapter in chapters"
              :key="chapter"
              type="button"
              class="chapter small"
              @click="goTo({ guide: shown, anchor: anchorOf(chapter) })"
            >
              {{ chapter }}
            </button>
          </template>
        </template>
      </nav>
      <article ref="page" class="manual" tabindex="0" :lang="shown?.language" :aria-label="shown?.title">
        <GuideText :key="shown?.file" />
      </article>
    </div>
  </ModalDialog>
</template>

<style>
.help {
  display: grid;
  grid-template: calc(86vh - 8rem) / 14rem minmax(0, 1fr);
  gap: 1.25rem;
}

.help > * {
  padding: 3px;
  overflow-y: auto;
}

.help .topic {
  padding: 0.25rem 0.5rem;
  border-radius: 6px;
  font-weight: 600;
}

.help .topic[aria-current='true'] {
  background: var(--accent-wash);
}

.help .chapter {
  padding: 0.15rem 0 0.15rem 1.1rem;
}

.help nav button:hover {
  color: var(--accent);
}

.help .manual {
  padding-right: 1rem;
  outline-offset: -2px;
  line-height: 1.5;
  overflow-wrap: break-word;
}

.manual > * + * {
  margin-top: 0.6rem;
}

.manual [data-anchor] {
  margin-bottom: 0;
  outline: none;
  font-family: var(--serif);
}

.manual h2 {
  font-size: 1.75rem;
}

.manual h3 {
  margin-top: 1.5rem;
  font-size: 1.35rem;
}

.manual h4 {
  margin-top: 1.1rem;
  font-size: 1.08rem;
}

.manual :is(ul, ol) {
  padding-left: 1.4rem;
  list-style: revert;
}

.manual a {
  color: var(--accent);
  text-decoration: underline;
}

.manual td {
  vertical-align: top;
}

.manual pre {
  white-space: pre-wrap;
}
</style>
