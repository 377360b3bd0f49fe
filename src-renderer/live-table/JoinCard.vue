<script setup lang="ts">
// The QR code of an open table, and what to do if no phone gets through.
import { onUnmounted, shallowRef } from 'vue'
import type { OpenTable } from '@shared/api/live-table'
import { describeFailure } from '@shared/wording/refusals'
import { ask } from '../app/bridge'
import { language, t } from '../locales/index'
import { copyText } from '../share/copy-text'
import QrCode from '../share/QrCode.vue'
import FoldAway from '../ui/FoldAway.vue'

/** Longer than it takes to get a phone out and scan. */
const PATIENCE_MS = 30_000

const { campaignId } = defineProps<{ open: OpenTable; campaignId: string }>()
const hasWaited = shallowRef(false)
const waiting = setTimeout(() => (hasWaited.value = true), PATIENCE_MS)
onUnmounted(() => clearTimeout(waiting))

const moveTo = (address: string): Promise<void> => ask('live.open', { campaignId, address })
</script>

<template>
  <div class="stack tight">
    <p v-if="open.failure" class="banner danger" role="alert">{{ describeFailure(open.failure, language) }}</p>
    <template v-else>
      <p v-if="open.hasMoved && !open.wasReached" class="banner">{{ t('live.hasMoved') }}</p>
      <QrCode :link="open.joinLink" :name="t('live.joining')" />
      <div class="row">
        <b class="grow">{{ open.address }}:{{ open.port }}</b>
        <button type="button" class="link" @click="copyText(open.joinLink)">{{ t('live.copyLink') }}</button>
      </div>
    </template>
    <FoldAway :label="t('live.noPhone')" :in-use="!!open.failure || (hasWaited && !open.wasReached)">
      <div class="stack tight small">
        <button
          v-for="{ name, address } in open.otherAddresses"
          :key="address"
          type="button"
          class="button"
          @click="moveTo(address)"
        >
          {{ t('live.moveTo', { name, address }) }}
        </button>
        <p v-for="hint in ['sameNetwork', 'firewall', 'hotspot'] as const" :key="hint">{{ t(`live.${hint}`) }}</p>
      </div>
    </FoldAway>
  </div>
</template>
