<script setup lang="ts">
// A carried weapon with its played values, and the buttons that take it in hand.
import { Crosshair, Hand, Swords } from '@lucide/vue'
import type { WeaponKind } from '@shared/game/catalog/vocabulary'
import type { Breakdown } from '@shared/game/terms'
import { t } from '../../locales/index'
import ExplainedValue from '../../ui/ExplainedValue.vue'
import IconButton from '../../ui/IconButton.vue'
import { damageLabel } from '../combat/weapon-labels'
import RuleLabel from './RuleLabel.vue'

defineProps<{
  weapon: { id: string; kind: WeaponKind; name: string }
  sp: Breakdown | null
  figures: ['ke' | 'te' | 've' | 'ce', Breakdown][]
  count: number
  isMain: boolean
  isOff: boolean
  canPair: boolean
}>()
const emit = defineEmits<{ wield: []; pair: []; shoot: [] }>()
</script>

<template>
  <li class="row">
    <IconButton
      :icon="Hand"
      :label="t('play.take', { name: weapon.name })"
      :aria-pressed="isMain"
      @click="emit('wield')"
    />
    <b class="grow">
      <RuleLabel
        v-bind="weapon"
        :action="weapon.kind === 'ranged' ? t('play.shoot', { name: weapon.name }) : undefined"
        @act="emit('shoot')"
      >
        <Crosshair class="muted" />
      </RuleLabel>
      <span v-if="count > 1" class="muted count">×{{ count }}</span>
    </b>
    <span v-for="[value, figure] in figures" :key="value" class="figure">
      <span class="caption" aria-hidden="true">{{ t(`game.${value}`) }}</span>
      <ExplainedValue :label="`${weapon.name} ${t(`game.${value}`)}`" :of="figure" />
    </span>
    <span class="figure damage">
      <ExplainedValue v-if="sp" :label="`${weapon.name} SP`" :of="sp" :text="damageLabel({ sp })" />
    </span>
    <IconButton
      :class="{ unused: !canPair }"
      :icon="Swords"
      :label="t('play.takeOff', { name: weapon.name })"
      :aria-pressed="isOff"
      @click="emit('pair')"
    />
  </li>
</template>

<style scoped>
li.row {
  gap: 0.35rem;
  padding: 0.08rem 0;
}

.count {
  margin-left: 0.3rem;
}

.figure {
  display: flex;
  flex: none;
  align-items: baseline;
  gap: 0.2rem;
  min-width: 3rem;
}

.damage {
  justify-content: end;
}

li > .button.icon {
  width: var(--touch, 1.65rem);
  min-height: var(--touch, 1.65rem);
}

li > .button.icon[aria-pressed='true'] {
  background: var(--accent);
  color: var(--on-accent);
}

.unused {
  visibility: hidden;
}

@container play (width < 34rem) {
  li.row {
    gap: 0.25rem;
    padding-block: 0.2rem;
  }

  .figure {
    flex-direction: column;
    align-items: center;
    gap: 0;
    min-width: 2rem;
    line-height: 1.15;
  }

  .damage {
    align-self: end;
    min-width: 3.2rem;
    margin-bottom: 0.3rem;
  }

  li > .button.icon {
    border-color: var(--line);
  }
}
</style>
