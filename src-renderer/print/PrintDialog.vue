<script setup lang="ts">
import { Printer } from '@lucide/vue'
import { computed, onUnmounted, reactive, shallowRef, watch } from 'vue'
import type { Replies, Request } from '@shared/api'
import { LANGUAGES } from '@shared/core/text'
import { useActions } from '../app/actions'
import { useRules } from '../app/rules'
import { DOCUMENTS, PAPERS, includedByDefault, showsCharacters, type PrintOptions } from '@shared/print-job'
import type { Progress } from '@shared/progress'
import { ask, onSignal } from '../app/bridge'
import { notify, notifySaved } from '../app/notices'
import { isPrinting } from '../app/progress'
import { useRoster } from '../roster/roster'
import { useSession } from '../app/session'
import { LANGUAGE_NAMES, language, t } from '../locales/index'
import { spellEntriesOf } from '../magic/spell-entries'
import { useCharacters } from '../roster/characters'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import { optionsOf } from '../ui/options'
import ProgressBar from '../ui/ProgressBar.vue'
import TickBox from '../ui/TickBox.vue'
import IncludedList from './IncludedList.vue'
import PdfPreview from './PdfPreview.vue'

/** With `only` there is no choice of what to print. */
const { ids, only } = defineProps<{ ids: string[]; only?: PrintOptions['document'] }>()
const emit = defineEmits<{ close: [] }>()
const session = useSession()

const characters = useCharacters()
/** One who is not loaded yet may have spells. */
const mayCast = ids.some((id) => {
  const character = characters.getUndeleted(id)
  return !character || spellEntriesOf(characters.sheetOf(character)).length > 0
})
const documents = DOCUMENTS.filter((kind) =>
  kind === 'spells'
    ? mayCast
    : kind === 'blank' ||
      (kind !== 'screen' && ids.length > 0 && (ids.length > 1 || kind === 'sheets' || kind === 'cards')),
)
const options = reactive<PrintOptions>({
  document: only ?? (ids.length > 1 ? 'booklet' : ids.length === 1 ? 'sheets' : 'blank'),
  paper: session.preferences.paper ?? 'A4',
  language: language.value,
  ledger: false,
  kmNotes: false,
})
const unsaved = { characters: useActions().unsavedCharacters, houseRules: useRules().houseRules }
const members = new Map(useRoster().active.map((member) => [member.id, member]))
const offered = ids.flatMap((id) => members.get(id) ?? [])
/** The cards have a choice of their own, as they have their own default. */
const chosen = reactive<{ cards?: string[]; party?: string[] }>({})
const choice = computed(() => (options.document === 'cards' ? 'cards' : 'party'))
const included = computed({
  get: () => chosen[choice.value] ?? (offered.length > 1 ? includedByDefault(options.document, offered) : ids),
  set: (picked) => (chosen[choice.value] = picked),
})
const request = computed((): Request<'print.render'> => ({
  campaignId: session.campaignId || undefined,
  ids: [...included.value],
  options: { ...options },
  unsaved,
}))

const printed = shallowRef<Replies['print.render']>(null)
const progress = shallowRef<Progress>()
onUnmounted(
  onSignal('progress', ({ stage, done }) => progress.value && isPrinting(stage) && (progress.value = { stage, done })),
)
onUnmounted(() => ask('print.cancel'))

async function whileBusy<Value>(work: () => Promise<Value>): Promise<Value> {
  const started = request.value
  progress.value = { stage: 'layout', done: 0 }
  try {
    return await work()
  } finally {
    if (started === request.value) progress.value = undefined
  }
}

async function render(): Promise<void> {
  const started = request.value
  printed.value = null
  const result = await whileBusy(() => ask('print.render', started))
  if (started === request.value) printed.value = result
}
watch(request, render, { immediate: true })

async function save(): Promise<void> {
  const path = await ask('print.save')
  notifySaved(path)
  if (path) emit('close')
}

async function send(): Promise<void> {
  if (!(await whileBusy(() => ask('print.send', request.value)))) return
  notify({ text: t('print.sent') })
  emit('close')
}
</script>

<template>
  <ModalDialog
    :title="t('print.print')"
    :confirm="t('print.savePdf')"
    :disabled="!printed"
    width="62rem"
    @close="emit('close')"
    @confirm="save"
  >
    <div class="print">
      <div class="stack settings">
        <ChoiceGroup
          v-if="!only"
          v-model="options.document"
          :columns="1"
          :label="t('print.what')"
          :options="optionsOf(documents, (kind) => t(`print.${kind}`))"
        />
        <IncludedList v-if="offered.length > 1 && showsCharacters(options)" v-model="included" :offered="offered" />
        <ChoiceGroup
          v-model="options.paper"
          :label="t('print.paper')"
          :options="optionsOf(PAPERS, String)"
          @update:model-value="session.prefer({ paper: $event })"
        />
        <ChoiceGroup
          v-model="options.language"
          :label="t('print.language')"
          :options="optionsOf(LANGUAGES, (id) => LANGUAGE_NAMES[id])"
        />
        <div v-if="showsCharacters(options) && options.document !== 'summary'" class="stack tight">
          <TickBox
            v-if="options.document !== 'cards' && options.document !== 'spells'"
            v-model="options.ledger"
            :label="t('sheet.ledger')"
          />
          <TickBox v-model="options.kmNotes" :label="t('effects.withSecrets')" />
          <p class="small muted">{{ t('print.carries') }}</p>
        </div>
      </div>
      <div v-if="progress || !printed" class="stack waiting" role="status">
        <template v-if="progress">
          <ProgressBar v-bind="progress" />
          <button type="button" class="button" @click="ask('print.cancel')">{{ t('print.stop') }}</button>
        </template>
        <button v-else type="button" class="button" @click="render">{{ t('print.again') }}</button>
      </div>
      <PdfPreview v-else v-bind="printed" />
    </div>
    <template #actions>
      <button type="button" class="button" :disabled="!printed || progress !== undefined" @click="send">
        <Printer />
        {{ t('print.toPrinter') }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.print {
  display: grid;
  grid-template: calc(86vh - 8.2rem) / 15.5rem minmax(0, 1fr);
  gap: 1rem;
}

.settings {
  padding: 0.2rem;
  overflow-y: auto;
}

.waiting {
  align-items: center;
  justify-content: center;
}
</style>
