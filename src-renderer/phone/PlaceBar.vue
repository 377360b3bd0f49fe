<script setup lang="ts">
import { ScrollText, Settings, Swords, Users } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { view } from '../device/view'
import { t } from '../locales/index'
import { askedFor } from './fight/prompt'

const { characterId } = defineProps<{ characterId: string }>()
const route = useRoute()

const fight = computed(() => view.value.shared?.fight)
const places = computed(() => [
  { path: `/character/${characterId}`, icon: ScrollText, label: t('phone.sheet') },
  ...(fight.value
    ? [{ path: '/fight', icon: Swords, label: t(askedFor.value ? 'phone.yourTurn' : 'phone.fight') }]
    : []),
  { path: '/table', icon: Users, label: t('phone.table') },
  { path: '/settings', icon: Settings, label: t('phone.settings') },
])
</script>

<template>
  <nav :aria-label="t('phone.places')">
    <RouterLink
      v-for="{ path, icon, label } in places"
      :key="path"
      :to="path"
      :class="{ called: path === '/fight' && askedFor }"
      :aria-current="route.path.startsWith(path) ? 'page' : undefined"
    >
      <span class="mark"><component :is="icon" /></span>
      {{ label }}
    </RouterLink>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex: none;
  justify-content: center;
  padding-bottom: env(safe-area-inset-bottom);
  border-top: 1px solid var(--line);
  background: var(--side);
}

a {
  display: grid;
  flex: 0 1 9rem;
  justify-items: center;
  padding: 0.35rem 0 0.25rem;
  color: var(--muted);
  font-size: 0.8rem;
  font-weight: 600;
}

.mark {
  display: grid;
  place-items: center;
  width: 3.4rem;
  height: 1.8rem;
  border-radius: 1rem;
  font-size: 1.2rem;
}

a[aria-current] {
  color: var(--accent);
}

a[aria-current] .mark {
  background: var(--accent);
  color: var(--on-accent);
}

a.called {
  color: var(--danger);
}

a.called .mark {
  background: var(--danger);
  color: var(--surface);
}

@media (height < 30rem) {
  a {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    min-height: 2.75rem;
    padding: 0;
  }
}
</style>
