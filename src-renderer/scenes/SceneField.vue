<script setup lang="ts">
// The scenes in which the open NJK appears.
import { X } from '@lucide/vue'
import { RouterLink } from 'vue-router'
import { sameButForCase } from '@shared/core/names'
import { t } from '../locales/index'
import { useSheet } from '../sheet/open-sheet'
import type { PickerOption } from '../ui/options'
import TypeAhead from '../ui/TypeAhead.vue'
import { addToCast, createScene, removeFromCast } from './editing'
import { sceneName, useScenes } from './scenes'

const { character } = useSheet()
const scenes = useScenes()

const options = (): PickerOption<() => unknown>[] =>
  scenes.all
    .filter(({ cast }) => !cast.includes(character.value.id))
    .map((scene) => ({
      value: () => addToCast(scene.id, [character.value.id]),
      label: sceneName(scene),
      tag: t('scenes.numbered', { number: scenes.numberOf(scene.id) }),
    }))

const newOne = (typed: string): PickerOption<() => unknown>[] =>
  scenes.names.some((name) => sameButForCase(name, typed))
    ? []
    : [{ value: () => createScene(typed, [character.value.id]), label: typed, tag: t('scenes.new') }]
</script>

<template>
  <div class="row wrap">
    <TypeAhead :label="t('scenes.addToScene')" :options="options" :fallbacks="newOne" @pick="$event()" />
    <span v-for="scene in scenes.withCharacter(character.id)" :key="scene.id" class="chip accent">
      <RouterLink :to="`/scenes/${scene.id}`">{{ sceneName(scene) }}</RouterLink>
      <button
        type="button"
        :aria-label="t('app.remove', { name: sceneName(scene) })"
        @click="removeFromCast(scene.id, character.id)"
      >
        <X />
      </button>
    </span>
  </div>
</template>
