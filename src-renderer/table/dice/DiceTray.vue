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

const { dice, label, subjects, occasion } = defineProps<{
  dice: Die[]
  label?: string
  /** They tell like dice apart: what each is rolled for. */
  subjects?: string[]
  /** The button on top and the boxes under it, for a narrow column. */
  stacked?: boolean
  /** In a row of a list: whose dice they are. The button is then only an icon. */
  roller?: string
  /** What was typed for one is not kept for another. */
  occasion?: string
}>()
const emit = defineEmits<{ throw: [typed: TypedFaces] }>()

const texts = ref<string[]>([])
const dropTexts = useUnfinishedText(
  () => texts.value.map((text) => ({ label: t('app.die'), text })),
  () => (texts.value = []),
)
watch(
  [() => occasion, () => dice.map(({ role, faces, advantage }) => `${role}${faces}/${advantage}`).join()],
  dropTexts,
)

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
const boxWidth = computed(() => `${Math.max(...entries.value.map(({ name }) => name.length)) + 2}ch`)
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
  <form class="row wrap" :class="{ stacked, inline: roller }" @submit.prevent="submit">
    <button
      class="button"
      :class="roller ? 'icon' : 'primary'"
      :aria-label="roller && `${action}: ${roller}`"
      :disabled="invalid !== undefined"
    >
      <Dices v-if="!(stacked && label)" />
      <template v-if="!roller">{{ action }}</template>
    </button>
    <span v-if="!roller" class="small muted">{{ t('check.orType') }}</span>
    <div class="boxes" :style="{ '--box': boxWidth }">
      <input
        v-for="({ name, isInvalid }, index) in entries"
        :key="index"
        v-model="texts[index]"
        class="input die"
        inputmode="numeric"
        :aria-label="t('check.realDie', { name: roller ? `${roller}, ${name}` : name })"
        :aria-invalid="isInvalid"
        :placeholder="name"
        @keydown.enter="enter($event, index)"
      />
    </div>
    <span v-if="invalid" class="small danger" role="alert">
      {{ t('app.wholeRange', { min: 1, max: invalid.faces }) }}
    </span>
  </form>
</template>

<style scoped>
/* The boxes are of one width, so they wrap into columns. */
.boxes {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem;
  min-width: 0;
}

.die {
  width: max(var(--box), 2.8rem);
  max-width: 100%;
  padding-inline: 0.1rem;
  text-align: center;
}

.die[aria-invalid='true'] {
  border-color: var(--danger);
}

.row.inline {
  gap: 0.25rem;
}

.row.stacked {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 0.15rem;
  text-align: center;
}

.stacked .button {
  min-height: calc(var(--touch, 2rem) * 1.2);
  padding-inline: 0.2rem;
}

.stacked .boxes {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(var(--box), 100%), 1fr));
  font-size: 0.93rem;
}

.stacked .die {
  width: 100%;
}
</style>
