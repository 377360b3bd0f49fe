<script setup lang="ts">
// One character's code at full size, and what stays behind.
import { computed } from 'vue'
import type { SharedLink } from '@shared/api/share'
import { describeLeftOut } from '@shared/game/web-builder'
import { language, t } from '../locales/index'
import { MAX_QR_LENGTH } from './qr-code'
import QrCode from './QrCode.vue'

const { shared } = defineProps<{ name: string; shared: SharedLink }>()

const lists = computed(() => {
  const { file, link } = shared.leftOut
  const ofLinkAlone = link.filter(({ code }) => !file.some((note) => note.code === code))
  return [
    { title: t('share.leftOutOfBoth'), notes: file },
    { title: t('share.leftOutOfLink'), notes: ofLinkAlone },
  ].filter(({ notes }) => notes.length > 0)
})
const fits = computed(() => shared.link.length <= MAX_QR_LENGTH)
</script>

<template>
  <div class="share" :class="{ fits }">
    <div :class="{ banner: !fits }"><QrCode :link="shared.link" :name="name" /></div>
    <div class="stack about" tabindex="0">
      <p v-if="fits">{{ t('share.hint') }}</p>
      <section v-for="{ title, notes } in lists" :key="title" class="stack tight">
        <h3>{{ title }}</h3>
        <ul class="small">
          <li v-for="note in notes" :key="note.code">{{ describeLeftOut(note, language) }}</li>
        </ul>
      </section>
      <p v-if="lists.length === 0" class="muted">{{ t('share.nothingLeftOut') }}</p>
    </div>
  </div>
</template>

<style scoped>
.share {
  --side: min(86vh - 8.5rem, 62vw);

  display: grid;
  gap: 1.25rem;
}

.fits {
  grid-template-columns: var(--side) minmax(0, 1fr);
}

.about {
  max-height: var(--side);
  overflow-y: auto;
  overflow-wrap: anywhere;
}

ul {
  padding-left: 1.1rem;
  list-style: disc;
}
</style>
