<script setup lang="ts">
import { Stamp } from '@lucide/vue'
import { nextTick, useTemplateRef } from 'vue'
import type { Problem } from '@shared/game/problems/problem'
import { waiversGranting } from '@shared/game/problems/waivers'
import { describeProblem } from '@shared/wording/problems'
import { isSeat } from '../../app/bridge'
import { askForName } from '../../app/dialogs'
import { language, t } from '../../locales/index'
import IconButton from '../../ui/IconButton.vue'
import { useSheet } from '../open-sheet'
import { joined } from '../../ui/joined'
import WithdrawButton from './WithdrawButton.vue'

const { problem } = defineProps<{ problem: Problem }>()
const emit = defineEmits<{ jump: [] }>()
const { sheet, rules, edit, jumpToProblem } = useSheet()

const row = useTemplateRef('row')

/** A waiver moves the row and replaces its button, which would leave the focus nowhere. */
async function focusAfterMove(target?: Element | null): Promise<void> {
  await nextTick()
  const place = target?.querySelector<HTMLElement>('.problem') ?? row.value?.querySelector<HTMLElement>('.problem')
  place?.focus()
}

function jump(): Promise<void> {
  emit('jump')
  return jumpToProblem(problem)
}

function grant(reason: string): void {
  edit((draft) => (draft.waivers = waiversGranting(sheet.value, problem, reason)))
  void focusAfterMove(row.value?.nextElementSibling)
}

const waive = (): Promise<void> =>
  askForName({
    title: t('sheet.waive'),
    label: t('sheet.waiverReason'),
    confirm: t('sheet.waiveConfirm'),
    intro: describeProblem(rules.value, problem, language.value),
    optional: true,
    onDone: grant,
  })
</script>

<template>
  <li ref="row" class="row top">
    <button type="button" class="grow problem" :class="problem.waiver ? 'muted' : 'danger'" data-local @click="jump">
      {{ describeProblem(rules, problem, language) }}
      <b v-if="problem.waiver">{{ joined([t('sheet.waived'), problem.waiver.reason], ': ') }}</b>
    </button>
    <template v-if="!isSeat">
      <WithdrawButton v-if="problem.waiver" :waiver="problem.waiver" @click="focusAfterMove()" />
      <IconButton v-else :icon="Stamp" :label="t('sheet.waive')" @click="waive" />
    </template>
  </li>
</template>

<style scoped>
li {
  gap: 0;
}

.problem {
  min-height: var(--touch);
}

.problem:hover {
  text-decoration: underline;
}
</style>
