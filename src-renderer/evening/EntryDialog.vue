<script setup lang="ts">
import { computed, ref } from 'vue'
import { isDeepEqual } from '@shared/core/patches'
import { diaryEntrySchema, type DiaryEntry } from '@shared/game/evening/diary'
import { t } from '../locales/index'
import ModalDialog from '../ui/ModalDialog.vue'
import EntryFields from './EntryFields.vue'
import { useDiary } from './diary'
import { headingOf } from './heading'

const { entry } = defineProps<{ entry: DiaryEntry }>()
const emit = defineEmits<{ close: [] }>()

const typed = ref({ ...entry })
const written = computed(() => diaryEntrySchema.safeParse({ ...typed.value, extra: entry.extra }).data)

async function save(): Promise<void> {
  const now = written.value
  emit('close')
  if (now && !isDeepEqual(now, diaryEntrySchema.parse(entry)))
    await useDiary().write(t('evening.entryNamed', { name: headingOf(now) }), now)
}
</script>

<template>
  <ModalDialog
    :title="t('evening.entry')"
    :confirm="t('app.save')"
    :disabled="!written?.title && !written?.text.trim() && !written?.handouts"
    stepwise
    width="44rem"
    @close="emit('close')"
    @confirm="save"
  >
    <EntryFields v-model="typed" />
  </ModalDialog>
</template>
