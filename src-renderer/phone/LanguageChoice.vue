<script setup lang="ts">
import { LANGUAGES } from '@shared/core/text'
import { useSession } from '../app/session'
import { LANGUAGE_NAMES, language, t } from '../locales/index'
import ChoiceGroup from '../ui/ChoiceGroup.vue'
import { optionsOf } from '../ui/options'

const session = useSession()
</script>

<template>
  <ChoiceGroup
    data-local
    :model-value="language"
    :label="t('phone.language')"
    :options="optionsOf(LANGUAGES, (id) => LANGUAGE_NAMES[id])"
    @update:model-value="session.prefer({ language: $event })"
  />
</template>
