<script setup lang="ts">
// A row's picture. Only the picture is fetched; a character that the window holds is newer than the database.
import { computed, shallowRef, watch } from 'vue'
import { ask } from '../app/bridge'
import { useDocuments } from '../app/documents'
import PortraitMark from '../ui/PortraitMark.vue'

const { id } = defineProps<{ id: string; name: string }>()
const documents = useDocuments()
const held = computed(() => documents.held.character.get(id))
const stored = shallowRef<string>()
const picture = computed(() => (held.value ? held.value.portrait : stored.value))

watch(
  () => held.value === undefined,
  async (isUnloaded) => {
    // The initials will do if it cannot be read; opening the character says what is wrong.
    if (isUnloaded) stored.value = await ask('characters.portrait', { id }).catch(() => undefined)
  },
  { immediate: true },
)
</script>

<template>
  <PortraitMark :name="name" :picture="picture" size="1.8rem" />
</template>
