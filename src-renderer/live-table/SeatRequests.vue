<script setup lang="ts">
// The devices that wait to be let in.
import { computed, reactive, shallowRef, watch } from 'vue'
import type { RosterEntry } from '@shared/api'
import type { SeatRequest } from '@shared/api/live-table'
import { SCALES } from '@shared/game/scales'
import { ask } from '../app/bridge'
import { t } from '../locales/index'
import { useRoster } from '../roster/roster'
import NumberField from '../ui/NumberField.vue'
import { campaignElsewhere, liveStatus } from './status'

const roster = useRoster()
const levels = reactive(new Map<string, number>())
const rosterElsewhere = shallowRef<RosterEntry[]>([])
watch(
  () => liveStatus.value.requests.length > 0 && campaignElsewhere()?.id,
  async (campaignId) => campaignId && (rosterElsewhere.value = (await ask('campaigns.open', { campaignId })).roster),
  { immediate: true },
)
const party = computed(() =>
  (campaignElsewhere() ? rosterElsewhere.value : roster.entries).filter(
    ({ kind, archived, deleted }) => kind === 'jk' && !archived && !deleted,
  ),
)
/** A newcomer starts where the least of the party is. */
const usualLevel = computed(() =>
  party.value.length > 0 ? Math.min(...party.value.map(({ level }) => level)) : SCALES.level.min,
)
const isNameTaken = ({ characterId, name }: SeatRequest): boolean =>
  !characterId && party.value.some((jk) => jk.name === name)
const levelOf = ({ id }: SeatRequest): number => levels.get(id) ?? usualLevel.value
const isSeated = ({ characterId }: SeatRequest): boolean =>
  liveStatus.value.seats.some((seat) => seat.characterId === characterId && seat.devices > 0)
const answer = (request: SeatRequest, allow: boolean): Promise<void> =>
  ask('live.answer', { requestId: request.id, allow, level: levelOf(request) })
</script>

<template>
  <div
    v-for="request in liveStatus.requests"
    :key="request.id"
    class="banner row wrap"
    role="group"
    :aria-label="request.name"
  >
    <b class="code">{{ request.code }}</b>
    <span class="grow" role="status">
      {{ t(request.characterId ? 'live.asksFor' : 'live.asksForNew', { name: request.name }) }}
      <b v-if="isSeated(request)">{{ t('live.alreadySeated') }}</b>
      <b v-if="isNameTaken(request)">{{ t('live.nameTaken') }}</b>
    </span>
    <NumberField
      v-if="!request.characterId"
      :label="t('live.level')"
      :scale="SCALES.level"
      :model-value="levelOf(request)"
      @update:model-value="levels.set(request.id, $event)"
    />
    <button type="button" class="button" @click="answer(request, false)">{{ t('live.refuse') }}</button>
    <button type="button" class="button primary" @click="answer(request, true)">{{ t('live.allow') }}</button>
  </div>
</template>

<style scoped>
.code {
  font-size: 1.4rem;
  letter-spacing: 0.08em;
}
</style>
