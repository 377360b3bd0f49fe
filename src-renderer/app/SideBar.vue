<script setup lang="ts">
import { FolderInput, Link2, PawPrint, Plus, Search, Settings, Users } from '@lucide/vue'
import { RouterLink, useRoute } from 'vue-router'
import { newCreatures } from '../creatures/actions'
import { showNewNjks } from '../generator/actions'
import PlayersButton from '../live-table/PlayersButton.vue'
import { t } from '../locales/index'
import CampaignMenu from '../roster/CampaignMenu.vue'
import { showNewCharacter } from '../roster/character-actions'
import { importFiles, pasteLink } from '../roster/import/actions'
import RosterList from '../roster/RosterList.vue'
import ClockRow from '../time/ClockRow.vue'
import ActionMenu from '../ui/ActionMenu.vue'
import IconButton from '../ui/IconButton.vue'
import ShardMark from '../ui/ShardMark.vue'
import { openPalette, settingsMenu } from './commands'
import { PLACES } from './places'
import { useSession } from './session'

const session = useSession()
const route = useRoute()
</script>

<template>
  <nav class="side stack tight" :aria-label="t('roster.title')">
    <div class="row brand">
      <RouterLink to="/" class="row grow wordmark">
        <ShardMark class="shard" />
        Szilánk
      </RouterLink>
      <IconButton :icon="Search" :label="t('app.findAnything')" @click="openPalette" />
      <ActionMenu v-slot="trigger" :groups="settingsMenu">
        <IconButton v-bind="trigger" :icon="Settings" :label="t('app.settings')" />
      </ActionMenu>
    </div>
    <CampaignMenu />
    <div v-if="session.campaign" class="places">
      <RouterLink
        v-for="place in PLACES"
        :key="place.path"
        :to="place.path"
        class="row"
        :aria-current="route.path.startsWith(place.path) ? 'page' : undefined"
      >
        <component :is="place.icon" />
        {{ t(place.label) }}
      </RouterLink>
      <PlayersButton />
      <ClockRow />
    </div>
    <RosterList>
      <template v-if="session.campaign">
        <IconButton :icon="PawPrint" :label="t('creatures.new')" @click="newCreatures" />
      </template>
    </RosterList>
    <button v-if="session.campaign" type="button" class="button" @click="showNewNjks">
      <Users />
      {{ t('generator.newBand') }}
    </button>
    <div class="row">
      <button type="button" class="button primary grow" @click="showNewCharacter">
        <Plus />
        {{ t('roster.newCharacter') }}
      </button>
      <IconButton :icon="FolderInput" :label="t('roster.import')" @click="importFiles" />
      <IconButton :icon="Link2" :label="t('roster.pasteLink')" @click="pasteLink" />
    </div>
  </nav>
</template>

<style scoped>
.side {
  position: relative;
  /* So that it is not painted again with the page. */
  isolation: isolate;
  min-height: 0;
  padding: 0.6rem;
  border-right: 1px solid var(--line);
  background: var(--side);
}

.brand {
  gap: 0;
}

.wordmark {
  padding-left: 0.4rem;
  font: 700 1.4rem var(--serif);
}

.shard {
  color: var(--accent);
  font-size: 1.2rem;
}

.places {
  margin-bottom: 0.3rem;
  padding-bottom: 0.4rem;
  border-bottom: 1px solid var(--line);
}

.places a {
  padding: 0.3rem 0.5rem;
  border-radius: 5px;
  font-weight: 600;
}

.places a:hover,
.places a[aria-current] {
  background: var(--surface);
  color: var(--accent);
}

.button.grow {
  flex: 1;
}
</style>
