<script setup lang="ts">
// Gives a status or the KM's own effect to one character or many, and takes one away from them.
import { X } from '@lucide/vue'
import { computed, nextTick, ref, shallowRef, useTemplateRef } from 'vue'
import { statusOf } from '@shared/game/effects/effects'
import type { Effect } from '@shared/game/effects/schema'
import { useRules } from '../app/rules'
import { useSession } from '../app/session'
import { offerUndo } from '../app/undo'
import { currentScreen } from '../app/undo-controls'
import UndoButtons from '../app/UndoButtons.vue'
import { say, t } from '../locales/index'
import CharacterChoice from '../roster/CharacterChoice.vue'
import { useCharacters } from '../roster/characters'
import { displayName } from '../roster/display-name'
import { presentJkIds } from '../roster/present-jks'
import ModalDialog from '../ui/ModalDialog.vue'
import type { PickerOption } from '../ui/options'
import TextField from '../ui/TextField.vue'
import TypeAhead from '../ui/TypeAhead.vue'
import ChangeFields from './ChangeFields.vue'
import EffectFields from './EffectFields.vue'
import { giveEffect, heldEffects, takeEffect } from './giving'
import { effectLines, effectTitle } from './labels'
import { ownEffect, statusOptions } from './status-options'

const props = defineProps<{ ids?: string[]; effect?: Effect }>()
const emit = defineEmits<{ close: [] }>()

const rules = useRules()
const characters = useCharacters()
const scope = { campaignId: useSession().campaignId, screen: currentScreen() }
const chosenIds = ref(props.ids ?? presentJkIds())
const draft = shallowRef(props.effect)
const form = useTemplateRef('form')

const chosen = computed(() => chosenIds.value.flatMap((id) => characters.getUndeleted(id) ?? []))
const held = computed(() => heldEffects(chosen.value))
const status = computed(() => draft.value && statusOf(rules.rulebook, draft.value))

/** It may do less to one of them, as Fizikai does with Szívósság. Then each outcome says whose it is. */
const outcomes = computed(() => {
  const effect = draft.value
  const names = new Map<string, string[]>()
  for (const character of effect ? chosen.value : []) {
    const lines = effect ? effectLines({ rules: rules.rulebook, character }, effect).join('\n') : ''
    names.set(lines, [...(names.get(lines) ?? []), displayName(character)])
  }
  return names
})
const isReady = computed(() => chosen.value.length > 0 && Boolean(draft.value?.name.trim()))

const ownOptions = (name: string): PickerOption<Effect>[] => [
  { value: ownEffect(name), label: name, tag: t('effects.own'), role: 'custom' },
]

/** What was said of its source and secrecy holds for the next choice too. */
async function pick(effect: Effect): Promise<void> {
  draft.value = { ...effect, source: draft.value?.source, secret: draft.value?.secret }
  await nextTick()
  if (effect.kind === 'own') form.value?.querySelector<HTMLElement>('[data-first] input')?.focus()
}

function edit(edits: Partial<Effect>): void {
  draft.value &&= { ...draft.value, ...edits }
}

async function give(): Promise<void> {
  if (!draft.value) return
  const changes = draft.value.changes?.filter(({ amount, steps }) => amount || steps)
  const giving = giveEffect(
    chosen.value.map(({ id }) => id),
    { ...draft.value, name: draft.value.name.trim(), changes },
  )
  emit('close')
  const { name, result } = await giving
  offerUndo(name, result)
}
</script>

<template>
  <ModalDialog
    :title="t('effects.title')"
    :confirm="chosen.length > 1 ? t('effects.giveMany', { count: chosen.length }) : t('effects.give')"
    :disabled="!isReady"
    width="56rem"
    @close="emit('close')"
    @confirm="give"
  >
    <div class="halves">
      <div ref="form" class="stack what">
        <div class="row" :data-first="draft?.kind === 'own' ? undefined : ''">
          <TypeAhead
            class="grow"
            :label="t('effects.pick')"
            :options="() => statusOptions(rules.rulebook)"
            :fallbacks="ownOptions"
            @pick="pick"
          />
          <button v-if="draft?.kind !== 'own'" type="button" class="button" @click="pick(ownEffect())">
            {{ t('effects.own') }}
          </button>
        </div>
        <template v-if="draft">
          <template v-if="draft.kind === 'own'">
            <TextField
              data-first
              :model-value="draft.name"
              :label="t('effects.name')"
              @update:model-value="edit({ name: $event })"
            />
            <ChangeFields
              :rules="rules.rulebook"
              :model-value="draft.changes ?? []"
              @update:model-value="edit({ changes: $event })"
            />
          </template>
          <div v-else class="banner stack tight" role="status">
            <h2>{{ effectTitle(rules.rulebook, draft) }}</h2>
            <div v-for="[lines, names] in outcomes" :key="lines">
              <p v-if="outcomes.size > 1" class="caption">{{ names.join(', ') }}</p>
              <b class="lines">{{ lines || (outcomes.size > 1 ? '–' : '') }}</b>
            </div>
            <p v-if="status" class="small">{{ say(status.description) }}</p>
          </div>
          <EffectFields :rules="rules.rulebook" :effect="draft" @edit="edit" />
        </template>
      </div>
      <div class="stack">
        <CharacterChoice v-model="chosenIds" :label="t('effects.who')" />
        <section v-if="held.length > 0" :aria-label="t('effects.held')">
          <p class="caption">{{ t('effects.held') }}</p>
          <ul class="rows">
            <li v-for="each in held" :key="each.label" class="row">
              <span class="grow">
                <b>{{ each.label }}</b>
                <span class="small muted holders">{{ each.holders.map(displayName).join(', ') }}</span>
              </span>
              <button
                type="button"
                class="button compact"
                :aria-label="t('effects.removeNamed', { name: each.label })"
                @click="takeEffect(each)"
              >
                <X />
                {{ t('effects.remove') }}
              </button>
            </li>
          </ul>
        </section>
      </div>
    </div>
    <template #actions><UndoButtons spelled :scope="scope" /></template>
  </ModalDialog>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
  gap: 1.5rem;
  min-height: 16rem;
}

.what {
  gap: 0.55rem;
}

.lines {
  white-space: pre-line;
}

.holders {
  display: block;
}
</style>
