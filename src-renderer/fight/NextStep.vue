<template>
  <div class="stack tight next-step"><slot /></div>
</template>

<style scoped>
/* At the foot of its card, so that the button stays in one place from turn to turn, and in sight under a long form. */
.next-step {
  position: sticky;
  bottom: 0;
  margin-top: auto;
  padding-block: 0.5rem 0.2rem;
  border-top: 1px solid var(--line);
  background: var(--surface);
}

.next-step :deep(.primary) {
  min-width: 8rem;
  min-height: 2.4rem;
  font-size: 1.08rem;
}
</style>
