<script setup lang="ts">
// What a poison does on a failed, or on a passed resistance.
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { effectLabel } from '@shared/game/effects/effects'
import type { Change } from '@shared/game/effects/vocabulary'
import { HELPLESS } from '@shared/game/poison/dose'
import type { PoisonOutcome } from '@shared/game/poison/schema'
import { SCALES } from '@shared/game/scales'
import { useRules } from '../app/rules'
import ChangeFields from '../effects/ChangeFields.vue'
import { t } from '../locales/index'
import IconButton from '../ui/IconButton.vue'
import NumberField from '../ui/NumberField.vue'
import type { Option } from '../ui/options'
import TextField from '../ui/TextField.vue'
import TickBox from '../ui/TickBox.vue'
import TypeAhead from '../ui/TypeAhead.vue'
import { isHelpless } from './labels'

defineProps<{ label: string }>()
const outcome = defineModel<PoisonOutcome>({ required: true })
const { rulebook } = useRules()
const { statuses } = rulebook.edition
const set = (changes: Partial<PoisonOutcome>): unknown => (outcome.value = { ...outcome.value, ...changes })

const offered = (): Option<PoisonOutcome['statuses'][number]>[] =>
  statuses.all
    .filter(({ id, derived }) => !derived && !outcome.value.statuses.some((held) => held.id === id))
    .flatMap(({ id, name, grades }) => {
      const each = grades
        ? Array.from({ length: grades.max - grades.min + 1 }, (_, at) => grades.min + at)
        : [undefined]
      return each.map((grade) => ({ value: { id, name, grade }, label: effectLabel({ name, grade }) }))
    })

function setSubject(id: string, subject: string): void {
  set({
    statuses: outcome.value.statuses.map((held) =>
      held.id === id ? { ...held, subject: subject || undefined } : held,
    ),
  })
}

const isBan = ({ ban, fails }: Change): boolean => Boolean(ban || fails)
const numbers = computed({
  get: () => outcome.value.changes.filter((change) => !isBan(change)),
  set: (changes) => set({ changes: [...changes, ...outcome.value.changes.filter(isBan)] }),
})
const setHelpless = (isTicked: boolean): unknown => set({ changes: [...numbers.value, ...(isTicked ? HELPLESS : [])] })
</script>

<template>
  <div class="stack tight" role="group" :aria-label="label">
    <div class="row">
      <h3 class="grow">{{ label }}</h3>
      <TickBox
        v-if="!outcome.kills"
        :model-value="isHelpless(outcome.changes)"
        :label="t('poison.helpless')"
        @update:model-value="setHelpless"
      />
      <TickBox
        :model-value="outcome.kills"
        :label="t('poison.kills')"
        @update:model-value="set({ kills: $event || undefined })"
      />
    </div>
    <template v-if="!outcome.kills">
      <TypeAhead
        :label="t('poison.addStatus')"
        :options="offered"
        @pick="set({ statuses: [...outcome.statuses, $event] })"
      />
      <div v-for="status in outcome.statuses" :key="status.id" class="row">
        <b class="grow">{{ effectLabel({ ...status, subject: undefined }) }}</b>
        <TextField
          v-if="statuses.get(status.id)?.subject"
          bare
          :model-value="status.subject"
          :label="t('poison.subjectOf', { name: status.name })"
          :placeholder="t('poison.subjectOf', { name: status.name })"
          @update:model-value="setSubject(status.id, $event)"
        />
        <IconButton
          :icon="X"
          :label="t('app.remove', { name: status.name })"
          @click="set({ statuses: outcome.statuses.filter(({ id }) => id !== status.id) })"
        />
      </div>
      <div class="row wrap bottom">
        <NumberField
          :model-value="outcome.ep"
          label="ÉP"
          :scale="SCALES.wounds"
          @update:model-value="set({ ep: $event })"
        />
        <NumberField
          :model-value="outcome.fp"
          label="FP"
          :scale="SCALES.wounds"
          @update:model-value="set({ fp: $event })"
        />
        <TickBox
          v-if="outcome.fp > 0"
          :model-value="outcome.fpLasts"
          :label="t('poison.fpLasts')"
          @update:model-value="set({ fpLasts: $event || undefined })"
        />
      </div>
      <ChangeFields v-model="numbers" :rules="rulebook" />
    </template>
  </div>
</template>
