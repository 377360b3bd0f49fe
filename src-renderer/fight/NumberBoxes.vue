<script
  setup
  lang="ts"
  generic="
    Key extends
      | 'ke'
      | 'te'
      | 've'
      | 'sp'
      | 'ep'
      | 'fp'
      | 'veLoss'
      | 'advantage'
      | 'attacks'
      | 'pointsSpent'
      | 'difficulty'
      | 'modifier'
  "
>
// Numbers that may each be left empty.
import { keysOf } from '@shared/core/keys'
import type { Scale } from '@shared/core/scale'
import { t } from '../locales/index'
import { parseNumber } from '../ui/parse-number'

const { scales } = defineProps<{ scales: Record<Key, Scale>; placeholders?: Partial<Record<Key, number>> }>()
const values = defineModel<Partial<Record<Key, number>>>({ required: true })

function type(key: Key, { target }: Event): void {
  if (!(target instanceof HTMLInputElement)) return
  const value = parseNumber(target.value, scales[key])
  const isInvalid = value === undefined && target.value.trim() !== ''
  target.setCustomValidity(isInvalid ? t('app.wholeRange', { ...scales[key] }) : '')
  const next = { ...values.value, [key]: value }
  if (value === undefined) delete next[key]
  values.value = next
}
</script>

<template>
  <div class="fields">
    <label v-for="key in keysOf(scales)" :key="key" class="field">
      <span class="caption">{{ t(`fight.${key}`) }}</span>
      <input
        class="input"
        inputmode="numeric"
        :placeholder="placeholders?.[key]?.toString()"
        @input="type(key, $event)"
      />
    </label>
  </div>
</template>

<style scoped>
.fields {
  --field: 5.6rem;
}

.input:invalid {
  outline: 1px solid var(--danger);
}
</style>
