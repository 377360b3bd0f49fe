<script setup lang="ts">
import { Dices, FolderInput, Plus, Sparkles } from '@lucide/vue'
import { computed, defineAsyncComponent } from 'vue'
import { t } from '../locales/index'
import { createSampleParty } from '../roster/campaign-actions'
import { showNewCharacter } from '../roster/character-actions'
import { importFiles } from '../roster/import/actions'
import { useRoster } from '../roster/roster'
import ShardMark from '../ui/ShardMark.vue'
import { launched } from './launch'
import { router } from './router'
import { useSession } from './session'

const UndoButtons = defineAsyncComponent(() => launched.then(() => import('./UndoButtons.vue')))
const ResumeLink = defineAsyncComponent(() => launched.then(() => import('../fight/ResumeLink.vue')))

const roster = useRoster()
const session = useSession()

const ways = computed(() => [
  roster.active.length > 0
    ? { icon: Dices, title: t('app.toTable'), text: t('app.toTableHint'), run: () => router.push('/table') }
    : { icon: Sparkles, title: t('roster.addSample'), text: t('app.sampleHint'), run: createSampleParty },
  { icon: Plus, title: t('app.build'), text: t('app.buildHint'), run: showNewCharacter },
  { icon: FolderInput, title: t('app.bringIn'), text: t('app.bringInHint'), run: importFiles },
])
</script>

<template>
  <div class="page home">
    <ShardMark class="shard" />
    <h1>Szilánk Karakterlap</h1>
    <p class="muted">{{ t(roster.active.length > 0 ? 'app.pickOne' : 'app.welcome') }}</p>
    <div class="ways">
      <button v-for="way in ways" :key="way.title" type="button" class="card stack tight" @click="way.run">
        <component :is="way.icon" />
        <span class="title">{{ way.title }}</span>
        <span class="muted">{{ way.text }}</span>
      </button>
    </div>
    <ResumeLink v-if="session.campaign" :campaign-id="session.campaignId" />
    <p class="small muted">{{ t('app.autosave') }}</p>
    <UndoButtons
      v-if="session.campaigns.length > 0"
      spelled
      :scope="session.campaign ? { campaignId: session.campaignId } : { screen: 'campaigns' }"
    />
  </div>
</template>

<style scoped>
.home {
  display: grid;
  place-content: safe center;
  justify-items: center;
  gap: 0.5rem;
  text-align: center;
}

.shard {
  color: var(--accent);
  font-size: 3.6rem;
}

h1 {
  font-size: 2.5rem;
}

.ways {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 16rem));
  gap: 1rem;
  margin: 1.5rem 0;
}

.ways button {
  padding: 1.1rem;
  text-align: left;
}

.ways button:hover {
  border-color: var(--accent);
}

.ways svg {
  color: var(--accent);
  font-size: 1.4rem;
}

.title {
  font: 700 1.2rem var(--serif);
}
</style>
