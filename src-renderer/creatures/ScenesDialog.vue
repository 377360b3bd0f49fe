<script setup lang="ts">
// Makes, recasts or renames one scene. A scene is only a name that NJKs share, so one without them is gone.
import { computed, ref, watch } from 'vue'
import { sameButForCase } from '@shared/core/names'
import { useActions } from '../app/actions'
import { offerUndo } from '../app/undo'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { displayName } from '../roster/display-name'
import { useRoster } from '../roster/roster'
import { forgetDialogTyping } from '../ui/dialog-typing'
import ModalDialog from '../ui/ModalDialog.vue'
import { optionsOf } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import TickBox from '../ui/TickBox.vue'
import { tellDropped } from '../ui/unfinished-text'

const emit = defineEmits<{ close: [] }>()

const roster = useRoster()
const characters = useCharacters()
const njks = computed(() => roster.active.filter(({ kind }) => kind === 'njk'))
/** Empty for a new one. */
const chosen = ref('')
const name = ref('')
const cast = ref(new Set<string>())
const castBefore = computed(() =>
  njks.value.filter(({ scene }) => scene && sameButForCase(scene, chosen.value)).map(({ id }) => id),
)
watch(chosen, (_now, before) => {
  if (name.value.trim() && name.value !== before) tellDropped({ label: t('creatures.sceneName'), text: name.value })
  forgetDialogTyping()
  name.value = chosen.value
  cast.value = new Set(castBefore.value)
})

async function save(): Promise<void> {
  const scene = name.value.trim()
  const ids = [...new Set([...castBefore.value, ...cast.value])]
  await characters.load(ids)
  const edits = ids.flatMap((id) =>
    characters.editFor(id, (draft) => (draft.scene = cast.value.has(id) ? scene : undefined)),
  )
  emit('close')
  const text = t('creatures.sceneSaved', { name: scene })
  if (edits.length > 0) offerUndo(text, await useActions().perform({ name: text }, ...edits))
}
</script>

<template>
  <ModalDialog
    :title="t('creatures.scenes')"
    :confirm="njks.length > 0 ? t('app.save') : undefined"
    :disabled="!name.trim() || (!chosen && cast.size === 0)"
    width="38rem"
    @close="emit('close')"
    @confirm="save"
  >
    <template v-if="njks.length > 0">
      <div class="row bottom">
        <SelectField
          v-if="roster.scenes.length > 0"
          v-model="chosen"
          class="grow"
          :label="t('creatures.scene')"
          :options="optionsOf(['', ...roster.scenes], (scene) => scene || t('creatures.newScene'))"
        />
        <TextField
          v-model="name"
          class="grow"
          :label="t('creatures.sceneName')"
          :placeholder="t('creatures.sceneExample')"
        />
      </div>
      <p class="small muted">{{ t('creatures.scenesHint') }}</p>
      <div class="fields cast" role="group" :aria-label="t('creatures.cast')">
        <TickBox
          v-for="entry in njks"
          :key="entry.id"
          :model-value="cast.has(entry.id)"
          @update:model-value="$event ? cast.add(entry.id) : cast.delete(entry.id)"
        >
          <span class="clip">
            {{ displayName(entry) }}
            <span v-if="!sameButForCase(entry.scene, chosen)" class="small muted">{{ entry.scene }}</span>
          </span>
        </TickBox>
      </div>
    </template>
    <p v-else>{{ t('creatures.noNjks') }}</p>
  </ModalDialog>
</template>

<style scoped>
.cast {
  --field: 15rem;
}

.cast > * {
  min-width: 0;
}
</style>
