<script setup lang="ts">
// The table of contents. A scene moves by dragging, by Alt and an arrow, or by the buttons under the list.
import { ArrowDown, ArrowUp } from '@lucide/vue'
import { shallowRef, useTemplateRef, watch } from 'vue'
import { RouterLink } from 'vue-router'
import { t } from '../locales/index'
import IconButton from '../ui/IconButton.vue'
import { showScenes } from './actions'
import { moveScene } from './editing'
import { sceneName, useScenes } from './scenes'

const { openId } = defineProps<{ openId: string }>()
const scenes = useScenes()
const list = useTemplateRef('list')
const draggedId = shallowRef<string>()
const dropIndex = shallowRef<number>()

const linkTo = (id: string): HTMLElement | null | undefined => list.value?.querySelector(`[href$="${id}"]`)
watch(
  () => [list.value, scenes.numberOf(openId)],
  () => linkTo(openId)?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)

async function move(id: string, index: number): Promise<void> {
  // Without an id in the address the first scene is open, which may be about to change.
  await Promise.all([showScenes(openId), moveScene(id, index)])
}
const moveBy = (id: string, steps: number): Promise<void> => move(id, scenes.numberOf(id) - 1 + steps)

async function onArrow({ altKey }: KeyboardEvent, id: string, steps: number): Promise<void> {
  const neighbour = scenes.all[scenes.numberOf(id) - 1 + steps]
  if (!neighbour) return
  await (altKey ? moveBy(id, steps) : showScenes(neighbour.id))
  linkTo(altKey ? id : neighbour.id)?.focus()
}

function dragOver(event: DragEvent, index: number): void {
  if (!draggedId.value) return
  event.preventDefault()
  dropIndex.value = index
}

function dropSide(index: number): string | undefined {
  const from = scenes.numberOf(draggedId.value ?? '') - 1
  return index !== dropIndex.value || index === from ? undefined : index < from ? 'above' : 'below'
}
</script>

<template>
  <nav class="stack tight contents" :aria-label="t('scenes.title')">
    <ol ref="list" @dragend="draggedId = dropIndex = undefined">
      <li
        v-for="(scene, index) in scenes.all"
        :key="scene.id"
        :class="dropSide(index)"
        @dragstart="draggedId = scene.id"
        @dragover="dragOver($event, index)"
        @drop="draggedId && move(draggedId, index)"
      >
        <RouterLink
          :to="`/scenes/${scene.id}`"
          :aria-current="scene.id === openId ? 'page' : undefined"
          aria-keyshortcuts="Alt+ArrowUp Alt+ArrowDown"
          @keydown.up.prevent="onArrow($event, scene.id, -1)"
          @keydown.down.prevent="onArrow($event, scene.id, 1)"
        >
          <span class="number">{{ index + 1 }}</span>
          <span class="name">{{ sceneName(scene) }}</span>
          <span v-if="scene.id === scenes.present?.id" class="caption present">{{ t('scenes.present') }}</span>
        </RouterLink>
      </li>
    </ol>
    <div v-if="scenes.all.length > 1" class="row moving" data-repeats>
      <span class="grow small muted">{{ t('scenes.moveHint') }}</span>
      <IconButton
        :icon="ArrowUp"
        :label="t('scenes.moveUp')"
        :aria-disabled="scenes.numberOf(openId) === 1"
        @click="moveBy(openId, -1)"
      />
      <IconButton
        :icon="ArrowDown"
        :label="t('scenes.moveDown')"
        :aria-disabled="scenes.numberOf(openId) === scenes.all.length"
        @click="moveBy(openId, 1)"
      />
    </div>
  </nav>
</template>

<style scoped>
ol {
  overflow-y: auto;
}

li {
  border-block: 2px solid transparent;
}

.above {
  border-top-color: var(--accent);
}

.below {
  border-bottom-color: var(--accent);
}

a {
  display: grid;
  grid-template-columns: minmax(1.2rem, auto) minmax(0, 1fr);
  align-items: baseline;
  gap: 0 0.5rem;
  padding: 0.4rem 0.5rem;
  border-radius: 6px;
  font: 500 1.08rem/1.2 var(--serif);
  outline-offset: -2px;
}

a:hover {
  background: var(--sunken);
}

a[aria-current] {
  background: var(--surface);
  box-shadow: inset 3px 0 var(--accent);
}

.number {
  color: var(--accent);
  font-weight: 700;
  font-variant-numeric: lining-nums;
  text-align: right;
}

.name {
  overflow-wrap: anywhere;
}

.present {
  grid-column: 2;
  color: var(--accent);
  font-family: 'Source Sans 3', sans-serif;
}

.moving {
  gap: 0;
  padding: 0.3rem 0 0 0.5rem;
  border-top: 1px solid var(--line);
}
</style>
