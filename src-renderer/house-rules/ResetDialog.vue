<script setup lang="ts">
import { noHouseRules } from '@shared/k100/rulebook'
import { useSession } from '../app/session'
import { t } from '../locales'
import DifferenceList from '../ui/DifferenceList.vue'
import { differences } from '../ui/facts'
import ModalDialog from '../ui/ModalDialog.vue'
import { houseRuleFacts } from './facts'

const emit = defineEmits<{ close: [] }>()
const session = useSession()
const changes = differences(houseRuleFacts(session.houseRules), houseRuleFacts(noHouseRules()))

function reset(): void {
  session.setHouseRules(noHouseRules())
  emit('close')
}
</script>

<template>
  <ModalDialog
    :title="t('rules.reset')"
    :confirm="t('roster.restore')"
    width="34rem"
    @close="emit('close')"
    @confirm="reset"
  >
    <p class="muted">{{ t('rules.keepsData') }}</p>
    <DifferenceList :differences="changes" />
  </ModalDialog>
</template>
