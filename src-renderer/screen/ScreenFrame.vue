<script setup lang="ts">
// A page of the book: the main matter, and a margin with the heading.
import ShardMark from '../ui/ShardMark.vue'
import FitBox from './FitBox.vue'

defineProps<{ title: string; above: string }>()
</script>

<template>
  <div class="frame">
    <FitBox class="margin" :smallest="0.65">
      <header>
        <ShardMark class="mark" />
        <p class="muted above">{{ above }}</p>
        <h1>{{ title }}</h1>
      </header>
      <div class="notes"><slot name="margin" /></div>
    </FitBox>
    <div class="matter"><slot /></div>
  </div>
</template>

<style scoped>
.frame {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 16rem minmax(0, 1fr);
  min-height: 0;
}

.margin {
  border: solid transparent;
  border-width: 0.8rem 0.9rem;
  background: var(--side);
}

.matter {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  padding: 0.8rem 0.9rem;
  border-left: 0.16rem double var(--edge);
}

header {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  column-gap: 0.5em;
}

.mark {
  grid-row: span 2;
  color: var(--accent);
  font-size: 1.8em;
}

.above {
  font-size: 0.8em;
  line-height: 1.15;
  overflow-wrap: anywhere;
}

h1 {
  font-size: 1.7em;
  font-variant-numeric: lining-nums;
  line-height: 1.05;
}

.notes {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.9em;
  margin-top: 0.9em;
}

@media (orientation: portrait) {
  .frame {
    grid-template: 2fr 3fr / minmax(0, 1fr);
  }

  .matter {
    border-top: 0.16rem double var(--edge);
    border-left: 0;
  }
}
</style>
