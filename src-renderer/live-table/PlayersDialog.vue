<script setup lang="ts">
import { Monitor, MonitorOff, Smartphone } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { failureOf, type Failure } from '@shared/core/refusal'
import { describeFailure } from '@shared/wording/refusals'
import { ask } from '../app/bridge'
import { useSession } from '../app/session'
import { language, t } from '../locales/index'
import { openCampaign } from '../roster/campaign-actions'
import { copyText } from '../share/copy-text'
import ModalDialog from '../ui/ModalDialog.vue'
import JoinCard from './JoinCard.vue'
import PlayerActions from './PlayerActions.vue'
import SeatList from './SeatList.vue'
import SeatRequests from './SeatRequests.vue'
import { campaignElsewhere, liveStatus as status } from './status'

const emit = defineEmits<{ close: [] }>()
const session = useSession()
const campaignId = computed(() => status.value.campaign?.id ?? session.campaignId)
const failure = shallowRef<Failure>()

async function openTable(): Promise<void> {
  failure.value = await ask('live.open', { campaignId: campaignId.value }).catch(failureOf)
}

const switchScreen = (): Promise<void> =>
  ask('live.showScreen', { campaignId: campaignId.value, isShown: !status.value.isScreenShown })
</script>

<template>
  <ModalDialog :title="t('live.title')" width="54rem" @close="emit('close')">
    <div v-if="campaignElsewhere()" class="banner row">
      <span class="grow">{{ t('live.otherCampaign', { name: status.campaign?.name ?? '' }) }}</span>
      <button type="button" class="button" @click="openCampaign(campaignId)">{{ t('live.goThere') }}</button>
    </div>
    <SeatRequests />
    <div class="halves">
      <section class="stack tight" :aria-label="t('live.phones')">
        <h3>{{ t('live.phones') }}</h3>
        <template v-if="status.open">
          <JoinCard :open="status.open" :campaign-id="campaignId" />
          <button type="button" class="button" @click="ask('live.close')">{{ t('live.closeTable') }}</button>
        </template>
        <template v-else>
          <p>{{ t('live.aboutPhones') }}</p>
          <p v-if="failure" class="banner danger" role="alert">{{ describeFailure(failure, language) }}</p>
          <button type="button" class="button primary" @click="openTable">
            <Smartphone />
            {{ t('live.openTable') }}
          </button>
          <p class="muted small">{{ t('live.notEncrypted') }}</p>
        </template>
      </section>
      <div class="stack">
        <section class="stack tight" :aria-label="t('live.screen')">
          <h3>{{ t('live.screen') }}</h3>
          <p v-if="!status.open">{{ t('live.aboutScreen') }}</p>
          <div class="row wrap">
            <button type="button" class="button" @click="switchScreen">
              <component :is="status.isScreenShown ? MonitorOff : Monitor" />
              {{ t(status.isScreenShown ? 'live.hideScreen' : 'live.showScreen') }}
            </button>
            <button v-if="status.open" type="button" class="link" @click="copyText(status.open.screenLink)">
              {{ t('live.copyScreenLink') }}
            </button>
          </div>
        </section>
        <section v-if="status.open" class="stack tight">
          <h3>{{ t('live.seats') }}</h3>
          <SeatList :campaign-id="campaignId" />
        </section>
        <PlayerActions :campaign-id="campaignId" />
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: 19rem minmax(0, 1fr);
  align-items: start;
  gap: 2rem;
}
</style>
