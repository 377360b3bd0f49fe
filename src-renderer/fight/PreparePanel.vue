<script setup lang="ts">
import { Swords, Users } from '@lucide/vue'
import { computed } from 'vue'
import { CAMPS } from '@shared/game/table/camps'
import { t } from '../locales/index'
import { useParty } from '../table/party'
import SectionCard from '../ui/SectionCard.vue'
import { useFight } from './fight'
import JoinFields from './fighters/JoinFields.vue'
import { bringIn, openRound } from './moves'
import SharedDieField from './round/SharedDieField.vue'

const fight = useFight()
const party = useParty()
const tooShort = computed(() => fight.rows.flatMap(({ name, isTooShort }) => (isTooShort ? name : [])).join(', '))

async function seatTheTable(): Promise<void> {
  await party.loadMembers()
  const newcomers = party.able.filter(({ id }) => !fight.rows.some(({ state }) => state.character === id))
  bringIn(newcomers.map((character) => ({ character, side: CAMPS.indexOf(party.campOf(character)), count: 1 })))
}
</script>

<template>
  <SectionCard :title="t('fight.prepare')">
    <template #aside>
      <button type="button" class="button compact" @click="seatTheTable">
        <Users />
        {{ t('fight.fromTable') }}
      </button>
    </template>
    <JoinFields />
    <SharedDieField />
    <p v-if="tooShort" class="banner danger small">{{ t('fight.tooShort', { names: tooShort }) }}</p>
    <div class="row">
      <button type="button" class="button primary" @click="openRound">
        <Swords />
        {{ t('fight.start') }}
      </button>
      <span v-if="(fight.view?.sidesStanding.length ?? 0) < 2" class="grow small muted">
        {{ t('fight.prepareHint') }}
      </span>
    </div>
  </SectionCard>
</template>
