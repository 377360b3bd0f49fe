<script setup lang="ts">
import { computed } from 'vue'
import { ATTRIBUTES, ATTRIBUTE_NAMES } from '@shared/game/attributes'
import { amendCaster } from '@shared/game/magic/casting-checks'
import { faithOf, godAttributeOf, isPriest, setGod } from '@shared/game/magic/priest'
import { t } from '../locales/index'
import { useSheet } from '../sheet/open-sheet'
import { optionsOf } from '../ui/options'
import SectionCard from '../ui/SectionCard.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

const { sheet, character, rules, edit } = useSheet()
const faith = computed(() => faithOf(sheet.value))
const hasAttribute = computed(() => rules.value.edition.casting.hasGodAttribute && isPriest(sheet.value))
const gods = computed(() => [
  ...new Set([...(faith.value?.tradition.gods ?? []), ...rules.value.spells.all.flatMap(({ god }) => god ?? [])]),
])
</script>

<template>
  <SectionCard v-if="faith || hasAttribute" :title="t('magic.faith')" :hint="faith && t('magic.godHint')">
    <div class="fields">
      <TextField
        v-if="faith"
        :label="t('magic.god')"
        :suggestions="gods"
        :model-value="faith.god"
        @update:model-value="edit((draft) => setGod(rules, draft, $event))"
      />
      <SelectField
        v-if="hasAttribute"
        :label="t('magic.godAttribute')"
        :options="optionsOf(ATTRIBUTES, (id) => ATTRIBUTE_NAMES[id])"
        :model-value="godAttributeOf(character)"
        @update:model-value="edit((draft) => amendCaster(draft, { godAttribute: $event }))"
      />
    </div>
  </SectionCard>
</template>
