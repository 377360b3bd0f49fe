<script setup lang="ts">
// A character's picture, or else the first letter of the name.
defineProps<{ character: { name: string; portrait?: string } }>()
</script>

<template>
  <img v-if="character.portrait" class="portrait" :src="character.portrait" alt="" />
  <span v-else class="portrait" aria-hidden="true" :data-initial="[...character.name.trim()][0]" />
</template>

<style scoped>
.portrait {
  display: grid;
  flex: none;
  place-items: center;
  width: 2rem;
  height: 2rem;
  border-radius: 50%;
  background: var(--sunken);
  font-family: var(--serif);
  font-weight: 700;
  object-fit: cover;
}

span::before {
  content: attr(data-initial);
}
</style>
