<script setup lang="ts">
// One button rolls; a real die can be typed into its box instead.
import { Dices } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { diceThrown } from '@shared/core/dice'
import type { TypedFaces } from '@shared/game/table/dice'
import type { Die } from '@shared/game/table/schema'
import { describeDieRole } from '@shared/wording/fights'
import { language, t } from '../../locales/index'
import { useUnfinishedText } from '../../ui/unfinished-text'
import { parseDie } from './typed-die'

/** `subjects` tell like dice apart: what each is rolled for. */
const { dice, label, subjects } = defineProps<{ dice: Die[]; label?: string; subjects?: string[] }>()
const emit = defineEmits<{ throw: [typed: TypedFaces] }>()

const texts = ref<string[]>([])
const dropTexts = useUnfinishedText(
  () => texts.value.map((text) => ({ label: t('app.die'), text })),
  () => (texts.value = []),
)
watch(() => dice.map(({ role, faces, advantage }) => `${role}${faces}/${advantage}`).join(), dropTexts)

const entries = computed(() =>
  dice
    .flatMap((die, owner) =>
      Array.from({ length: diceThrown(die.advantage) }, (_, place) => ({ ...die, owner, place })),
    )
    .map((die, index) => {
      const text = (texts.value[index] ?? '').trim()
      const face = parseDie(text, die.faces)
      const plain = die.role === 'roll' ? `k${die.faces}` : `${describeDieRole(die.role, language.value)} k${die.faces}`
      const subject = subjects?.[die.owner]
      const ordinal = diceThrown(die.advantage) > 1 ? ` (${die.place + 1}.)` : ''
      const name = subject ? `${subject}, ${plain}${ordinal}` : plain
      return { ...die, name, face, isInvalid: text !== '' && face === undefined }
    }),
)
const invalid = computed(() => entries.value.find(({ isInvalid }) => isInvalid))
const action = computed(() =>
  entries.value.every(({ face }) => face !== undefined) ? t('check.enter') : (label ?? t('check.roll')),
)

/**
 * Enter after a typed die goes to the next empty box, and there it rolls the rest.
 * With nothing typed it rolls nothing: it may be the second Enter after the last roll's die.
 */
function enter(event: KeyboardEvent, index: number): void {
  const isEmpty = entries.value.map(({ face }) => face === undefined)
  const next = isEmpty[index] ? -1 : isEmpty.indexOf(true, index)
  if (next >= 0 || !isEmpty.includes(false)) event.preventDefault()
  const { form } = event.target as HTMLInputElement
  form?.querySelectorAll('input')[next]?.focus()
}

function submit(): void {
  if (invalid.value) return
  emit(
    'throw',
    dice.map((_, index) => entries.value.filter(({ owner }) => owner === index).map(({ face }) => face)),
  )
  texts.value = []
}
</script>

<template>
  <form class="row wrap" @submit.prevent="submit">
    <button class="button primary" :disabled="invalid !== undefined">
      <Dices />
      {{ action }}
    </button>
    <span class="small muted">{{ t('check.orType') }}</span>
    <input
      v-for="({ name, isInvalid }, index) in entries"
      :key="index"
      v-model="texts[index]"
      class="input die"
      :aria-label="t('check.realDie', { name })"
      :aria-invalid="isInvalid"
      :placeholder="name"
      :style="{ width: `${name.length + 3}ch` }"
      @keydown.enter="enter($event, index)"
    />
    <span v-if="invalid" class="small danger" role="alert">
      {{ t('app.wholeRange', { min: 1, max: invalid.faces }) }}
    </span>
  </form>
</template>

<style scoped>
.die {
  max-width: 100%;
  text-align: center;
}

.die[aria-invalid='true'] {
  border-color: var(--danger);
}
</style>
