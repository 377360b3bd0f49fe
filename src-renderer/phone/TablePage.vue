<script setup lang="ts">
// What everybody at the table sees, as on the players' screen.
import { computed } from 'vue'
import { newestRolls } from '@shared/live-table/view/latest'
import { view } from '../device/view'
import { t } from '../locales/index'
import { moneyLabel } from '../money/labels'
import DiaryShown from '../seen/DiaryShown.vue'
import { dayLabel } from '../seen/labels'
import PartyList from '../seen/PartyList.vue'
import SceneShown from '../seen/SceneShown.vue'
import SeenCallCard from '../seen/SeenCallCard.vue'
import SeenRollCard from '../seen/SeenRollCard.vue'
import PlaySection from '../sheet/play/PlaySection.vue'
import RerollButton from '../szilank/RerollButton.vue'

const shared = computed(() => view.value.shared)
const purse = computed(() => moneyLabel(shared.value?.table.purse))
const rolls = computed(() => (shared.value ? newestRolls(shared.value) : []))
</script>

<template>
  <!-- It has no control, so it takes the focus itself, for the keyboard to scroll it. -->
  <div v-if="shared" class="page stack narrow" tabindex="0">
    <div>
      <h1>{{ shared.campaign.name }}</h1>
      <p class="muted">{{ dayLabel(shared) }}</p>
    </div>
    <SceneShown v-if="shared.shown.scene" :scene="shared.shown.scene" />
    <SeenCallCard v-if="shared.call" :call="shared.call" :party="shared.party" />
    <PlaySection :title="t('seen.party')"><PartyList :party="shared.party" /></PlaySection>
    <p v-if="purse">
      <b>{{ t('money.purse') }}:</b>
      {{ purse }}
    </p>
    <PlaySection :title="t('phone.rolls')">
      <template v-for="roll in rolls" :key="roll.id">
        <SeenRollCard :roll="roll" />
        <div v-if="roll.id === view.rolling?.reroll?.id"><RerollButton :character-id="view.own?.character.id" /></div>
      </template>
      <p v-if="rolls.length === 0" class="muted">{{ t('phone.noRolls') }}</p>
    </PlaySection>
    <PlaySection v-if="shared.shown.diary.length > 0" :title="t('phone.diary')">
      <DiaryShown v-for="entry in shared.shown.diary" :key="entry.id" :entry="entry" />
    </PlaySection>
  </div>
</template>

<style scoped>
.page {
  gap: 1.25rem;
  outline-offset: -2px;
}
</style>
