<script setup lang="ts">
/** `narrow` is the heading of a second, one-figure column. */
defineProps<{ title: string; narrow?: string; rows: number }>()
</script>

<template>
  <div>
    <h2>{{ title }}</h2>
    <table>
      <thead v-if="narrow">
        <tr>
          <td />
          <th class="number narrow">{{ narrow }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in rows" :key="row">
          <td />
          <td v-if="narrow" class="narrow" />
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
tbody td {
  height: 6mm;
}

.narrow {
  width: 12mm;
  border-left: var(--rule);
}
</style>
