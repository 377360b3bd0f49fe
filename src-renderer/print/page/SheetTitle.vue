<script setup lang="ts">
import { SCALES } from '@shared/game/scales'
import { t } from '../../locales/index'
import ShardMark from '../../ui/ShardMark.vue'

defineProps<{ edition: string; szilank?: number }>()
</script>

<template>
  <header>
    <div class="edition">
      <ShardMark class="mark" />
      <p class="small">{{ edition }}</p>
    </div>
    <div class="name"><slot /></div>
    <div v-if="szilank !== undefined" class="points">
      <span v-for="point in SCALES.szilank.max" :key="point" class="point" :class="{ held: point <= szilank }" />
      <p class="small">{{ t('sheet.szilankPoints') }}</p>
    </div>
  </header>
</template>

<style scoped>
.edition {
  text-align: center;
}

header {
  display: flex;
  align-items: center;
  gap: 3mm;
  margin-bottom: 3mm;
}

.mark {
  flex: none;
  font-size: 30pt;
}

.name {
  flex: 1;
  min-width: 0;
}

.points {
  flex: none;
  text-align: center;
}

.point {
  display: inline-block;
  width: 3.6mm;
  height: 3.6mm;
  margin: 1mm 1.3mm;
  border: var(--frame);
  rotate: 45deg;
}

/* Grey, so that a pencil can still strike it out. */
.held {
  background: #bbb;
}
</style>
