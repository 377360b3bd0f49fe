<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { MAX_FIGHTERS } from '@shared/game/fight/schema'
import { CAMPS } from '@shared/game/table/camps'
import { t } from '../../locales/index'
import { useCharacters } from '../../roster/characters'
import CharacterPicker from '../../table/CharacterPicker.vue'
import { useParty } from '../../table/party'
import NumberField from '../../ui/NumberField.vue'
import SelectField from '../../ui/SelectField.vue'
import TickBox from '../../ui/TickBox.vue'
import { useFight } from '../fight'
import { bringIn } from '../moves'

const emit = defineEmits<{ joined: [] }>()
const fight = useFight()

const id = shallowRef<string>()
const side = shallowRef(0)
const count = shallowRef(1)
const isHidden = shallowRef(false)
const character = computed(() => useCharacters().getUndeleted(id.value))
const sides = computed(() => fight.encounter?.sides.map(({ name }, value) => ({ value, label: name })) ?? [])
watch(character, (picked, last) => {
  if (!picked || picked.id === last?.id) return
  side.value = CAMPS.indexOf(useParty().campOf(picked))
  count.value = 1
  isHidden.value = false
})

function add(): void {
  if (!character.value) return
  bringIn([{ character: character.value, side: side.value, count: count.value, isHidden: isHidden.value }])
  id.value = undefined
  emit('joined')
}

/** The field keeps the key to itself while its number is out of range. */
function addOnEnter(event: KeyboardEvent): void {
  if (event.defaultPrevented) return
  event.preventDefault()
  add()
}
</script>

<template>
  <CharacterPicker v-model="id" :label="t('fight.join')" />
  <template v-if="character">
    <div class="row bottom">
      <SelectField v-model="side" class="grow" :label="t('fight.side')" :options="sides" />
      <NumberField
        v-if="character.kind === 'njk'"
        v-model="count"
        :label="t('fight.count')"
        :scale="{ min: 1, max: MAX_FIGHTERS }"
        @keydown.enter="addOnEnter"
      />
      <button type="button" class="button" @click="add">{{ t('fight.add') }}</button>
    </div>
    <TickBox v-if="character.kind === 'njk'" v-model="isHidden" :label="t('seen.joinsHidden')" />
    <p v-if="character.kind === 'njk'" class="small muted">{{ t('fight.countHint') }}</p>
  </template>
</template>
