<script setup lang="ts">
import { presence } from '../device/connection'
import { view } from '../device/view'
import { t } from '../locales/index'
</script>

<template>
  <main :data-presence="presence">
    <p v-if="presence !== 'present'" class="banner danger" role="status">{{ t(`live.${presence}`) }}</p>
    <ul>
      <li v-for="{ id, name } in view.shared?.party" :key="id">{{ name }}</li>
    </ul>
  </main>
</template>
