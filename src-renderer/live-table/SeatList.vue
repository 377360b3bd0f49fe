<script setup lang="ts">
// Each JK with the seats that it has been given.
import { Link2, UserX } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import { RouterLink } from 'vue-router'
import type { RosterEntry } from '@shared/api'
import { byName } from '@shared/core/names'
import { distinctNames } from '@shared/game/character/namesakes'
import { useActions } from '../app/actions'
import { ask } from '../app/bridge'
import { dialog } from '../app/dialogs'
import { t } from '../locales/index'
import { displayName } from '../roster/display-name'
import { originLabel } from '../roster/origin-label'
import { copyText } from '../share/copy-text'
import IconButton from '../ui/IconButton.vue'
import { acceptCharacter } from './new-characters'
import { liveStatus } from './status'

const { campaignId } = defineProps<{ campaignId: string }>()
const actions = useActions()
// Not the roster's, as the KM may be looking at another campaign.
const listed = shallowRef<RosterEntry[]>([])
watch(
  () => actions.written,
  async () => (listed.value = (await ask('campaigns.open', { campaignId })).roster),
  { immediate: true },
)
const jks = computed(() => listed.value.filter(({ kind, deleted }) => kind === 'jk' && !deleted))
/** As on the players' devices, which have none of the archived. */
const names = computed(() =>
  distinctNames(jks.value.toSorted((first, other) => Number(first.archived) - Number(other.archived))),
)
const rows = computed(() =>
  jks.value
    .map((entry) => ({ ...entry, name: names.value.get(entry.id) ?? entry.name }))
    .sort(byName)
    .map((entry) => {
      const seats = liveStatus.value.seats.filter(({ characterId }) => characterId === entry.id)
      return { ...entry, seats, devices: seats.reduce((sum, seat) => sum + seat.devices, 0) }
    })
    .filter(({ archived, seats }) => !archived || seats.length > 0),
)

function hasNamesake({ id }: RosterEntry): boolean {
  const name = jks.value.find((jk) => jk.id === id)?.name
  return jks.value.some((other) => other.name === name && other.id !== id)
}

async function takeBack(seats: { id: string }[]): Promise<void> {
  for (const { id } of seats) await ask('live.takeSeatBack', { seatId: id })
}

const copyLink = async (characterId: string): Promise<void> => copyText(await ask('live.seatLink', { characterId }))
</script>

<template>
  <ul class="rows" :aria-label="t('live.seats')">
    <li v-for="row in rows" :key="row.id" class="row">
      <span class="grow">
        <RouterLink :to="`/character/${row.id}`" @click="dialog = undefined">
          <b>{{ displayName(row) }}</b>
        </RouterLink>
        <span v-if="row.player" class="muted small">· {{ row.player }}</span>
        <span v-if="hasNamesake(row)" class="muted small">· {{ originLabel(row) }}</span>
      </span>
      <button
        v-if="row.archived"
        type="button"
        class="button compact primary"
        @click="acceptCharacter(row.id, row.name)"
      >
        {{ t('live.accept') }}
      </button>
      <span v-if="row.devices > 0" class="chip accent">{{ t('live.devices', { count: row.devices }) }}</span>
      <span v-else class="muted small">{{ t(row.seats.length > 0 ? 'live.seatAway' : 'live.noSeat') }}</span>
      <IconButton :icon="Link2" :label="t('live.copySeatLink', { name: row.name })" @click="copyLink(row.id)" />
      <IconButton
        :icon="UserX"
        :label="t('live.takeBack', { name: row.name })"
        :disabled="row.seats.length === 0"
        @click="takeBack(row.seats)"
      />
    </li>
  </ul>
</template>
