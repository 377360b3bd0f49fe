<script setup lang="ts">
import { Pencil, X } from '@lucide/vue'
import { RouterLink } from 'vue-router'
import { t } from '../locales/index'
import IconButton from '../ui/IconButton.vue'
import TextField from '../ui/TextField.vue'

defineProps<{ entry: { name: string; description?: string }; links?: Record<string, string> }>()
const emit = defineEmits<{ describe: [description: string]; rename: []; remove: [] }>()
</script>

<template>
  <div class="stack tight entry" role="group" :aria-label="entry.name">
    <div class="row">
      <h3>{{ entry.name }}</h3>
      <IconButton :icon="Pencil" :label="t('rules.renameNamed', { name: entry.name })" @click="emit('rename')" />
      <TextField
        bare
        class="grow"
        :model-value="entry.description"
        :label="t('sheet.description')"
        :placeholder="t('sheet.description')"
        @update:model-value="emit('describe', $event)"
      />
      <RouterLink v-if="links" class="link" :to="{ path: '/rules/links', query: links }">
        {{ t('rules.links') }}
      </RouterLink>
      <IconButton :icon="X" :label="t('app.remove', { name: entry.name })" @click="emit('remove')" />
    </div>
    <div class="row wrap bottom"><slot /></div>
  </div>
</template>

<style scoped>
.entry {
  padding-top: 0.5rem;
  border-top: 1px solid var(--line);
}

h3 {
  width: 12rem;
}
</style>
