<script setup lang="ts">
import { Plus, Swords, Users } from '@lucide/vue'
import { computed, watch } from 'vue'
import type { Character } from '@shared/game/character/schema'
import { CAMPS } from '@shared/game/table/camps'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { displayName } from '../roster/display-name'
import { isDead } from '../roster/present-jks'
import { castLeftOutOf } from '../scenes/scene-encounters'
import { useParty } from '../table/party'
import SectionCard from '../ui/SectionCard.vue'
import { useFight } from './fight'
import JoinFields from './fighters/JoinFields.vue'
import { bringIn, openRound } from './moves'
import SharedDieField from './round/SharedDieField.vue'

const fight = useFight()
const party = useParty()
const tooShort = computed(() => fight.rows.flatMap(({ name, isTooShort }) => (isTooShort ? name : [])).join(', '))

const characters = useCharacters()
const leftOutIds = computed(() => (fight.encounter ? castLeftOutOf(fight.encounter) : []))
watch(leftOutIds, (ids) => characters.load(ids), { immediate: true })
const leftOut = computed(() =>
  leftOutIds.value.flatMap((id) => (isDead(id) ? [] : (characters.getUndeleted(id) ?? []))),
)

const bringToCamps = (newcomers: Character[]): void =>
  bringIn(newcomers.map((character) => ({ character, side: CAMPS.indexOf(party.campOf(character)), count: 1 })))

async function seatTheTable(): Promise<void> {
  await party.loadMembers()
  bringToCamps(party.able.filter(({ id }) => !fight.rows.some(({ state }) => state.character === id)))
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
    <p v-if="leftOut.length > 0" class="banner row small">
      <span class="grow">{{ t('scenes.castLeftOut', { names: leftOut.map(displayName).join(', ') }) }}</span>
      <button type="button" class="button compact" @click="bringToCamps(leftOut)">
        <Plus />
        {{ t('scenes.bringInCast') }}
      </button>
    </p>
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
