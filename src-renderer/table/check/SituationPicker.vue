<script setup lang="ts">
import { Bookmark, BookmarkX } from '@lucide/vue'
import { computed } from 'vue'
import { fullName, sameSpelling } from '@shared/core/names'
import { isDeepEqual } from '@shared/core/patches'
import { ATTRIBUTE_NAMES } from '@shared/game/attributes'
import type { CheckSetup } from '@shared/game/table/schema'
import { askForName } from '../../app/dialogs'
import { useRules } from '../../app/rules'
import { say, t } from '../../locales/index'
import IconButton from '../../ui/IconButton.vue'
import { joined } from '../../ui/joined'
import type { PickerOption } from '../../ui/options'
import TypeAhead from '../../ui/TypeAhead.vue'
import { useCheck } from '../check'
import { useParty } from '../party'

const check = useCheck()
const party = useParty()

function optionOf(label: string, setup: CheckSetup, tag?: string, hint?: string): PickerOption<() => void> {
  const rolled = joined(
    [setup.skill && fullName(setup.skill), ...setup.attributes.map((id) => ATTRIBUTE_NAMES[id])],
    ' + ',
  )
  return { label, tag, hint: rolled, keywords: rolled, value: () => check.startSaved({ name: label, setup, hint }) }
}

const options = (): PickerOption<() => void>[] => [
  ...party.state.situations.map(({ name, setup }) => optionOf(name, setup, t('check.own'))),
  ...useRules().edition.situations.map(({ name, setup, hint }) =>
    optionOf(say(name), setup, setup.opposing && t('check.opposed'), hint && say(hint)),
  ),
]

/** The hint starts with its name, and goes when another check is started. */
const picked = computed(() =>
  check.hint ? options().find(({ label }) => `${check.hint}. `.startsWith(`${label}. `))?.label : undefined,
)
const advice = computed(() => check.hint.slice(picked.value ? `${picked.value}. `.length : 0))
const saved = computed(() => party.state.situations.find(({ setup }) => isDeepEqual(setup, check.setup)))
const without = (name: string): typeof party.state.situations =>
  party.state.situations.filter((situation) => !sameSpelling(situation.name, name))

const save = (): Promise<void> =>
  askForName({
    title: t('check.saveSituation'),
    label: t('check.situationName'),
    confirm: t('app.save'),
    replaces: (name) => without(name).length < party.state.situations.length,
    onDone: (name) =>
      party.edit(t('actions.saveSituation', { name }), {
        situations: [...without(name), { name, setup: check.setup }],
      }),
  })
</script>

<template>
  <div class="row picker">
    <TypeAhead class="grow" :label="t('check.situation')" :options="options" :current="picked" @pick="$event()" />
    <IconButton
      v-if="saved"
      :icon="BookmarkX"
      :label="t('app.remove', { name: saved.name })"
      @click="party.edit(t('actions.remove', { name: saved.name }), { situations: without(saved.name) })"
    />
    <IconButton v-else :icon="Bookmark" :label="t('check.saveSituation')" :disabled="!check.isSet" @click="save" />
  </div>
  <p v-if="advice" class="banner small">{{ advice }}</p>
</template>

<style scoped>
.picker {
  gap: 0;
}

.banner {
  padding: 0.2rem 0.5rem;
}
</style>
