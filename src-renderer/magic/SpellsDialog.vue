<script setup lang="ts">
// The way to a cast from anywhere: a caster, then one of their spells.
import { computed, ref } from 'vue'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import CharacterPicker from '../table/CharacterPicker.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import { showCast } from './actions'
import { spellEntriesOf } from './spell-entries'
import SpellList from './SpellList.vue'

const { casterId } = defineProps<{ casterId?: string }>()
defineEmits<{ close: [] }>()
const characters = useCharacters()

const id = ref(casterId)
const caster = computed(() => characters.getUndeleted(id.value))
const entries = computed(() => (caster.value ? spellEntriesOf(characters.sheetOf(caster.value)) : []))
</script>

<template>
  <ModalDialog :title="t('magic.castSpell')" width="42rem" @close="$emit('close')">
    <CharacterPicker v-model="id" data-first :label="t('magic.caster')" />
    <template v-if="caster">
      <SpellList v-if="entries.length > 0" :entries="entries" @pick="showCast(caster.id, $event)" />
      <p v-else class="muted">{{ t('magic.castsNothing') }}</p>
    </template>
  </ModalDialog>
</template>
