<script setup lang="ts">
// Outside a fight. What the KM shows takes the party's place, and the party moves to the margin unless a call needs it.
import { computed } from 'vue'
import type { PlayersView } from '@shared/live-table/view-types'
import { callOnScreen, lastRollOnScreen } from '@shared/live-table/view/latest'
import { t } from '../locales/index'
import DiaryShown from '../seen/DiaryShown.vue'
import { dayLabel } from '../seen/labels'
import PartyList from '../seen/PartyList.vue'
import SeenCallCard from '../seen/SeenCallCard.vue'
import SeenRollCard from '../seen/SeenRollCard.vue'
import FitBox from './FitBox.vue'
import { LARGEST_TYPE } from './layout'
import SceneStage from './SceneStage.vue'
import ScreenFrame from './ScreenFrame.vue'

const { shared, entryId } = defineProps<{ shared: PlayersView; entryId?: string }>()
const entry = computed(() => {
  const { scene, diary } = shared.shown
  return diary.find(({ id }) => id === entryId) ?? (scene ? undefined : diary[0])
})
const call = computed(() => callOnScreen(shared))
const lastRoll = computed(() => lastRollOnScreen(shared))
const isShowing = computed(() => Boolean(entry.value ?? shared.shown.scene))
const columns = computed(() => (shared.party.length <= 4 ? 1 : shared.party.length <= 14 ? 2 : 3))
</script>

<template>
  <ScreenFrame :title="dayLabel(shared)" :above="shared.campaign.name">
    <template #margin>
      <section v-if="call">
        <h2 class="rubric">{{ t('commands.called') }}</h2>
        <SeenCallCard :call="call" :party="shared.party" />
      </section>
      <section v-if="lastRoll">
        <h2 class="rubric">{{ t('seen.lastRoll') }}</h2>
        <SeenRollCard :roll="lastRoll" />
      </section>
      <section v-if="isShowing && !call && shared.party.length > 0">
        <h2 class="rubric">{{ t('seen.party') }}</h2>
        <PartyList class="small-party" :party="shared.party" />
      </section>
    </template>
    <FitBox v-if="entry" :key="entry.id" class="stage entry" :largest="1.5" :smallest="0.8">
      <DiaryShown :entry="entry" />
    </FitBox>
    <SceneStage v-else-if="shared.shown.scene" :scene="shared.shown.scene" />
    <FitBox v-else class="stage party" :largest="LARGEST_TYPE[columns]" :smallest="0.6">
      <h2 class="rubric">{{ t('seen.party') }}</h2>
      <PartyList v-if="shared.party.length > 0" :party="shared.party" :style="{ '--columns': columns }" />
      <p v-else class="muted">{{ t('seen.noParty') }}</p>
    </FitBox>
  </ScreenFrame>
</template>

<style scoped>
.stage {
  --around: auto;
}

.entry {
  margin-inline: 2rem;
}

.party {
  --portrait: 3.8em;
  --gap: 1em 1.2em;
  margin-inline: 0.8rem;
}

.party .rubric {
  margin-bottom: 0.9em;
}

.small-party {
  --portrait: 2.4em;
  --gap: 0.45em;
}
</style>
