<script setup lang="ts">
// The foot of a roll's card. What it holds keeps the whole width, and the tick stands at the end of its first line.
import { isSeat } from '../../app/bridge'
import { t } from '../../locales/index'
import TickBox from '../../ui/TickBox.vue'

const isSecret = defineModel<boolean>()
</script>

<template>
  <div class="foot">
    <slot />
    <TickBox v-if="!isSeat" v-model="isSecret" class="small" :label="t('check.secret')" />
  </div>
</template>

<style scoped>
.foot {
  position: relative;
  min-height: 1.3rem;
}

.foot > .tick {
  position: absolute;
  top: 0;
  right: 0;
  min-height: 1.3rem;
}
</style>
