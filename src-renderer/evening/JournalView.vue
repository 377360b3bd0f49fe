<script setup lang="ts">
import { MoonStar, Pencil, Plus, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { newestFirst, type JournalEntry } from '@shared/game/evening/journal'
import { useSession } from '../app/session'
import { offerUndo } from '../app/undo'
import UndoButtons from '../app/UndoButtons.vue'
import { t } from '../locales/index'
import IconButton from '../ui/IconButton.vue'
import SectionCard from '../ui/SectionCard.vue'
import { afterTheEvening, writeEntry } from './actions'
import { blankEntry, dayOf, headingOf, useJournal } from './journal'

const session = useSession()
const journal = useJournal()
const entries = computed(() => newestFirst(journal.entries))

async function remove(entry: JournalEntry): Promise<void> {
  offerUndo(t('roster.deleted', { name: headingOf(entry) }), await journal.remove(entry))
}
</script>

<template>
  <div class="page stack">
    <div class="row">
      <h1 class="grow">{{ t('evening.journal') }}</h1>
      <UndoButtons spelled :scope="{ campaignId: session.campaignId, screen: 'journal' }" />
      <button type="button" class="button" @click="writeEntry(blankEntry())">
        <Plus />
        {{ t('evening.newEntry') }}
      </button>
      <button type="button" class="button primary" @click="afterTheEvening">
        <MoonStar />
        {{ t('evening.after') }}
      </button>
    </div>
    <p v-if="entries.length === 0" class="banner">{{ t('evening.empty') }}</p>
    <SectionCard v-for="entry in entries" :key="entry.id" :title="headingOf(entry)">
      <template #aside>
        <time v-if="entry.title.trim()" class="muted" :datetime="entry.date">{{ dayOf(entry) }}</time>
        <IconButton
          :icon="Pencil"
          :label="t('evening.editNamed', { name: headingOf(entry) })"
          @click="writeEntry(entry)"
        />
        <IconButton :icon="Trash2" :label="t('app.remove', { name: headingOf(entry) })" @click="remove(entry)" />
      </template>
      <p v-if="entry.text" class="story" v-text="entry.text" />
    </SectionCard>
  </div>
</template>

<style scoped>
.story {
  max-width: 48rem;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
</style>
