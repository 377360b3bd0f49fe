<script setup lang="ts">
import { LogOut } from '@lucide/vue'
import { shallowRef } from 'vue'
import { THEMES } from '@shared/themes'
import { useSession } from '../app/session'
import { view } from '../device/view'
import { t } from '../locales/index'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import { optionsOf } from '../ui/options'
import LanguageChoice from './LanguageChoice.vue'
import { leaveSeat } from './tokens'

const session = useSession()
const isLeaving = shallowRef(false)
</script>

<template>
  <div class="page stack narrow">
    <h1>{{ t('phone.settings') }}</h1>
    <div class="card stack">
      <LanguageChoice />
      <ChoiceGroup
        data-local
        :model-value="session.preferences.theme ?? 'system'"
        :label="t('phone.theme')"
        :options="optionsOf(THEMES, (theme) => t(`phone.${theme}`))"
        @update:model-value="session.prefer({ theme: $event })"
      />
    </div>
    <div class="card stack">
      <div>
        <h2>{{ view.own?.character.name }}</h2>
        <p class="muted">{{ view.shared?.campaign.name }}</p>
      </div>
      <button type="button" class="button" data-local @click="isLeaving = true">
        <LogOut />
        {{ t('phone.leave') }}
      </button>
    </div>
    <ModalDialog
      v-if="isLeaving"
      :title="t('phone.leave')"
      :confirm="t('phone.leaveNow')"
      @confirm="leaveSeat"
      @close="isLeaving = false"
    >
      <p data-local>{{ t('phone.aboutLeaving') }}</p>
    </ModalDialog>
  </div>
</template>
