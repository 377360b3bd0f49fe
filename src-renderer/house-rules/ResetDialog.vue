<script setup lang="ts">
import { noHouseRules } from '@shared/game/rulebook'
import { useRules } from '../app/rules'
import { t } from '../locales/index'
import DifferenceList from '../ui/DifferenceList.vue'
import { differences } from '../ui/facts'
import ModalDialog from '../ui/ModalDialog.vue'
import { houseRuleFacts } from './facts'

const emit = defineEmits<{ close: [] }>()
const rules = useRules()
// Archetypes and poisons change no rule, so going back to the book keeps them.
const { archetypes, poisons } = rules.houseRules
const book = { ...noHouseRules(rules.edition), ...(archetypes && { archetypes }), ...(poisons && { poisons }) }
const changes = differences(houseRuleFacts(rules.edition, rules.houseRules), houseRuleFacts(rules.edition, book))

function reset(): void {
  rules.setHouseRules(book)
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
