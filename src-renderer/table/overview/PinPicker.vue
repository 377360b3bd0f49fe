<script setup lang="ts">
import { fullName } from '@shared/core/names'
import type { CatalogChoice } from '@shared/game/character/knowledge'
import { t } from '../../locales/index'
import TypeAhead from '../../ui/TypeAhead.vue'
import { useParty } from '../party'
import { choiceOf, keyOf, skillOptions } from '../skill-options'

const party = useParty()

const options = (): ReturnType<typeof skillOptions> =>
  skillOptions(false).filter(({ value }) => !party.state.pinned.some((pin) => keyOf(pin) === keyOf(value)))
const pin = (skill: CatalogChoice): unknown =>
  party.edit(t('actions.pin', { name: fullName(skill) }), { pinned: [...party.state.pinned, choiceOf(skill)] })
</script>

<template>
  <TypeAhead :label="t('table.pin')" :options="options" @pick="pin" />
</template>
