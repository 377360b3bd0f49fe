<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import type { HistoryEntry } from '@shared/api/actions'
import { isDeepEqual } from '@shared/core/patches'
import { characterOfAuthor } from '@shared/live-table/authors'
import { useActions } from '../../app/actions'
import { ask } from '../../app/bridge'
import { showDialog } from '../../app/dialogs'
import { dateTime, t } from '../../locales/index'
import { useRoster } from '../../roster/roster'
import DifferenceList from '../../ui/DifferenceList.vue'
import SectionCard from '../../ui/SectionCard.vue'
import { characterDifferences } from '../facts'
import { useSheet } from '../open-sheet'

const { character } = useSheet()
const revisions = shallowRef<HistoryEntry[]>([])

const actions = useActions()
watch(
  () => actions.written,
  async () => (revisions.value = await ask('history.list', { id: character.value.id })),
  { immediate: true },
)

async function showOlder(): Promise<void> {
  revisions.value = [
    ...revisions.value,
    ...(await ask('history.list', { id: character.value.id, before: revisions.value.at(-1)?.id })),
  ]
}

/** A player is known by their character, which may be another than this one. */
function authorOf({ author }: HistoryEntry): string {
  const id = characterOfAuthor(author)
  if (!id) return 'KM'
  const entry = useRoster().entries.find((each) => each.id === id)
  return entry ? t('building.byPlayer', { name: entry.name }) : t('building.byFormerPlayer')
}

const compare = ({ character: earlier, savedAt }: HistoryEntry): Promise<void> =>
  showDialog(import('./CompareDialog.vue'), { now: character.value, earlier, savedAt })
</script>

<template>
  <SectionCard :title="t('sheet.history')" :hint="t('sheet.historyHint')">
    <ol class="rows">
      <li v-for="revision in revisions" :key="revision.id" class="row top">
        <div class="grow">
          <p class="small muted">
            <time>{{ dateTime(revision.savedAt) }}</time>
            · {{ authorOf(revision) }}
          </p>
          <p v-if="revision.step" class="small">{{ t(`actions.${revision.step}Done`, { name: revision.name }) }}</p>
          <p v-if="revision.parent && isDeepEqual(revision.parent, revision.character)">{{ revision.name }}</p>
          <DifferenceList
            v-else-if="revision.parent"
            :differences="characterDifferences(revision.parent, revision.character)"
          />
          <p v-else>{{ t('sheet.firstState') }}</p>
        </div>
        <span v-if="revision.isCurrent" class="chip accent">{{ t('sheet.currentState') }}</span>
        <button v-else type="button" class="button compact" @click="compare(revision)">{{ t('sheet.compare') }}</button>
      </li>
    </ol>
    <div v-if="revisions.at(-1)?.parent">
      <button type="button" class="button" @click="showOlder">{{ t('sheet.older') }}</button>
    </div>
  </SectionCard>
</template>
