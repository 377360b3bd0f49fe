<script setup lang="ts">
import { Stamp, Undo2 } from '@lucide/vue'
import type { Problem } from '@shared/game/problems/problem'
import { describeProblem } from '@shared/wording/problems'
import { askForName } from '../../app/dialogs'
import { language, t } from '../../locales/index'
import IconButton from '../../ui/IconButton.vue'
import { joined } from '../labels'
import { useSheet } from '../open-sheet'

const { problem } = defineProps<{ problem: Problem }>()
const { rules, edit, jumpTo } = useSheet()

function setWaiver(reason?: string): void {
  const { key, excess = 0 } = problem
  edit((draft) => {
    draft.waivers = draft.waivers.filter((waiver) => waiver.problem !== key)
    if (reason !== undefined) draft.waivers.push({ problem: key, excess, reason })
  })
}

const waive = (): Promise<void> =>
  askForName({
    title: t('sheet.waive'),
    label: t('sheet.waiverReason'),
    confirm: t('sheet.waiveConfirm'),
    intro: describeProblem(rules.value, problem, language.value),
    optional: true,
    onDone: setWaiver,
  })
</script>

<template>
  <li class="row top">
    <button
      type="button"
      class="grow problem"
      :class="problem.waiver ? 'muted' : 'danger'"
      @click="jumpTo(problem.field)"
    >
      {{ describeProblem(rules, problem, language) }}
      <b v-if="problem.waiver">{{ joined([t('sheet.waived'), problem.waiver.reason], ': ') }}</b>
    </button>
    <IconButton v-if="problem.waiver" :icon="Undo2" :label="t('sheet.unwaive')" @click="setWaiver()" />
    <IconButton v-else :icon="Stamp" :label="t('sheet.waive')" @click="waive" />
  </li>
</template>

<style scoped>
li {
  gap: 0;
}

.problem:hover {
  text-decoration: underline;
}
</style>
