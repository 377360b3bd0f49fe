<script setup lang="ts">
import { ref } from 'vue'
import { CURRENT_EDITION } from '@shared/editions'
import { CHARACTER_KINDS } from '@shared/game/catalog/vocabulary'
import { newCharacter } from '@shared/game/character/new-character'
import type { Character } from '@shared/game/character/schema'
import { SCALES } from '@shared/game/scales'
import { router } from '../app/router'
import { useRules } from '../app/rules'
import { useSession } from '../app/session'
import { t } from '../locales/index'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf } from '../ui/options'
import TextField from '../ui/TextField.vue'
import TickBox from '../ui/TickBox.vue'
import { createCampaign } from './campaign-actions'
import { useCharacters } from './characters'
import EditionPicker from './EditionPicker.vue'

const emit = defineEmits<{ close: [] }>()

const name = ref('')
const kind = ref<Character['kind']>('jk')
// 013 suggests starting here.
const level = ref(3)
const guided = ref(true)
const session = useSession()
const edition = ref(CURRENT_EDITION.id)

async function create(): Promise<void> {
  emit('close')
  // A player who only wants a sheet should not have to think about campaigns first.
  if (!session.campaign) await createCampaign(t('roster.firstCampaign'), edition.value)
  const id = crypto.randomUUID()
  const made = newCharacter(useRules().edition, { id, name: name.value, kind: kind.value, level: level.value })
  await Promise.all([
    useCharacters().add(made),
    router.push({ path: `/character/${id}/basics`, query: guided.value ? { step: 0 } : {} }),
  ])
}
</script>

<template>
  <ModalDialog
    :title="t('roster.newCharacter')"
    :confirm="t('app.create')"
    :disabled="!name.trim()"
    @close="emit('close')"
    @confirm="create"
  >
    <TextField v-model="name" :label="t('sheet.name')" />
    <div class="row wrap">
      <NumberField v-model="level" :label="t('game.level')" :scale="SCALES.level" />
      <ChoiceGroup
        v-model="kind"
        :label="t('sheet.kind')"
        :options="optionsOf(CHARACTER_KINDS, (id) => t(`game.${id}`))"
      />
    </div>
    <EditionPicker v-if="!session.campaign" v-model="edition" />
    <TickBox v-model="guided" :label="t('roster.guided')" />
  </ModalDialog>
</template>
