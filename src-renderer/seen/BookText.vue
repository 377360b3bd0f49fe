<script setup lang="ts">
// The KM's text, set like a page of the book.
import { computed } from 'vue'

const { text } = defineProps<{ title: string; text: string; note?: string }>()
const paragraphs = computed(() => text.split('\n').filter((line) => line.trim()))
/** A short one would not reach round its initial. */
const hasInitial = computed(() => /^\p{L}.{120}/u.test(paragraphs.value[0] ?? ''))
</script>

<template>
  <article class="book-text">
    <h2 v-if="title">{{ title }}</h2>
    <p v-if="note" class="muted note">{{ note }}</p>
    <p
      v-for="(paragraph, index) in paragraphs"
      :key="index"
      class="paragraph"
      :class="{ initial: hasInitial && index === 0 }"
      v-text="paragraph"
    />
  </article>
</template>

<style scoped>
.book-text {
  overflow-wrap: anywhere;
}

h2 {
  font-size: 1.5em;
  line-height: 1.1;
}

.note {
  font-size: 0.85em;
}

.paragraph {
  margin-top: 0.45em;
  font: 500 1.1em/1.3 var(--serif);
  font-variant-numeric: lining-nums;
}

.initial::first-letter {
  initial-letter: 2;
  margin-right: 0.12em;
  color: var(--accent);
  font-weight: 700;
}
</style>
