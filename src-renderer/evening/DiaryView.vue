<script setup lang="ts">
import { Copy, MoonStar, Pencil, Plus, Trash2 } from '@lucide/vue'
import { watch } from 'vue'
import { type DiaryEntry } from '@shared/game/evening/diary'
import { useDocuments } from '../app/documents'
import { useSession } from '../app/session'
import { offerUndo } from '../app/undo'
import UndoButtons from '../app/UndoButtons.vue'
import { t } from '../locales/index'
import { copyDiaryEntry } from '../share/copy-text'
import IconButton from '../ui/IconButton.vue'
import SectionCard from '../ui/SectionCard.vue'
import TickBox from '../ui/TickBox.vue'
import { afterTheEvening, writeEntry } from './actions'
import { blankEntry, useDiary } from './diary'
import { dayOf, headingOf } from './heading'
import { handoutsLabel } from './gains'

const session = useSession()
const diary = useDiary()
const { unseenChanges } = useDocuments()
watch(
  () => unseenChanges.diaryEntry,
  () => diary.read(),
  { immediate: true },
)

async function remove(entry: DiaryEntry): Promise<void> {
  offerUndo(t('roster.deleted', { name: headingOf(entry) }), await diary.remove(entry))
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
    <p v-if="diary.isRead && diary.entries.length === 0" class="banner">{{ t('evening.empty') }}</p>
    <SectionCard v-for="entry in diary.entries" :key="entry.id" :title="headingOf(entry)">
      <template #aside>
        <time v-if="entry.title.trim()" class="muted" :datetime="entry.date">{{ dayOf(entry) }}</time>
        <TickBox
          :model-value="entry.shown === true"
          :label="t('evening.shown')"
          @update:model-value="diary.setShown(entry, $event)"
        />
        <IconButton
          :icon="Copy"
          :label="t('seen.copyNamed', { name: headingOf(entry) })"
          @click="copyDiaryEntry(entry)"
        />
        <IconButton
          :icon="Pencil"
          :label="t('evening.editNamed', { name: headingOf(entry) })"
          @click="writeEntry(entry)"
        />
        <IconButton :icon="Trash2" :label="t('app.remove', { name: headingOf(entry) })" @click="remove(entry)" />
      </template>
      <p v-if="entry.text" class="story" v-text="entry.text" />
      <p v-if="entry.handouts" class="story" v-text="handoutsLabel(entry)" />
    </SectionCard>
    <div v-if="diary.hasMore">
      <button type="button" class="button" @click="diary.read(1)">{{ t('sheet.older') }}</button>
    </div>
  </div>
</template>

<style scoped>
.story {
  max-width: 48rem;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
</style>
