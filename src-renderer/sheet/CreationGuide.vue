<script setup lang="ts">
import { ArrowLeft, ArrowRight } from '@lucide/vue'
import { computed, onMounted } from 'vue'
import { useRouter } from 'vue-router'
import { isBlankSheet } from '@shared/game/generator/blank-sheet'
import { isSeat } from '../app/bridge'
import { startFromArchetype } from '../generator/actions'
import UnspentResources from '../generator/UnspentResources.vue'
import { t } from '../locales/index'
import IconButton from '../ui/IconButton.vue'
import { useSheet } from './open-sheet'

/** Page 010's steps, each after what it builds on: a weapon before its Mesterfegyver, fortélyok before the HM limit. */
const STEPS = [
  { field: 'identity', text: 'guideIdentity' },
  { field: 'attributes.ero', text: 'guideAttributes' },
  { field: 'skills', text: 'guideSkills' },
  { field: 'weapons', text: 'guideWeapons' },
  { field: 'fortelyok', text: 'guideFortelyok' },
  { field: 'hm', text: 'guideModifiers' },
  { field: 'armour', text: 'guideGear' },
  { field: 'hatterek', text: 'guideHatterek' },
  { field: 'life', text: 'guideDerived' },
  { field: 'identity', text: undefined },
] as const

const { step } = defineProps<{ step: number }>()
const { character, jumpTo } = useSheet()
const router = useRouter()
const current = computed(() => STEPS[step] ?? STEPS[0])
/** The KM's New character has asked for the level, and offered the archetypes. */
const isSeatsStart = computed(() => isSeat && current.value.text === 'guideIdentity')
const offersArchetype = computed(() => isSeatsStart.value && character.value.archived && isBlankSheet(character.value))

async function goTo(index: number): Promise<void> {
  const next = STEPS[index]
  await (next ? jumpTo(next.field, index) : router.replace({ query: {} }))
}

onMounted(() => goTo(step))
</script>

<template>
  <section class="guide row" :aria-label="t('sheet.guide')">
    <b class="count">{{ step + 1 }}/{{ STEPS.length }}</b>
    <p v-if="current.text" class="grow" aria-live="polite">
      {{
        t(offersArchetype ? 'building.guideRace' : isSeatsStart ? 'building.guideOnlyRace' : `sheet.${current.text}`)
      }}
    </p>
    <UnspentResources v-else class="grow" aria-live="polite" />
    <button v-if="offersArchetype" type="button" class="button archetype" @click="startFromArchetype(character)">
      {{ t('building.fromArchetype') }}
    </button>
    <button type="button" class="button primary" data-repeats @click="goTo(step + 1)">
      {{ t(step + 1 < STEPS.length ? 'sheet.next' : 'sheet.finish') }}
      <ArrowRight />
    </button>
    <IconButton
      :icon="ArrowLeft"
      :label="t('sheet.back')"
      :disabled="step === 0"
      data-repeats
      @click="goTo(step - 1)"
    />
    <button v-if="current.text" type="button" class="link small" @click="goTo(STEPS.length)">
      {{ t('sheet.skipGuide') }}
    </button>
  </section>
</template>

<style scoped>
.guide {
  gap: 0.7rem;
  min-height: 3.9rem;
  padding: 0.5rem 1.25rem;
  border-top: 1px solid var(--accent);
  background: var(--accent-wash);
}

.count {
  color: var(--accent);
  font-size: 1.3rem;
  font-weight: 600;
}

.guide > .icon {
  order: 1;
}

.guide > .primary {
  order: 2;
}

@container builder (width < 56rem) {
  .guide {
    flex-wrap: wrap;
    gap: 0.25rem 0.5rem;
    padding: 0.4rem 0.5rem;
  }

  .guide > :is(.grow, .archetype) {
    flex: 1 0 100%;
    order: -1;
  }

  .guide > .grow {
    max-height: 25dvh;
    padding-block: 0.15rem;
    overflow-y: auto;
    font-size: 0.87rem;
    line-height: 1.25;
  }

  .guide > .icon {
    margin-left: auto;
  }
}
</style>
