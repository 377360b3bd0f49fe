<script setup lang="ts">
// What a caster plays from; nothing for anybody else.
import { computed } from 'vue'
import type { Caster } from '@shared/game/character/schema'
import { amendCaster, resolveCasting } from '@shared/game/magic/casting-checks'
import { isMage } from '@shared/game/magic/formulas'
import { faithOf, isPriest } from '@shared/game/magic/priest'
import { skillOf } from '@shared/game/rulebook'
import { SCALES } from '@shared/game/scales'
import type { Sheet } from '@shared/game/sheet'
import { isSeat } from '../app/bridge'
import { t } from '../locales/index'
import RuleCaption from '../lookup/RuleCaption.vue'
import { useCharacters } from '../roster/characters'
import PlaySection from '../sheet/play/PlaySection.vue'
import NumberField from '../ui/NumberField.vue'
import SectionCard from '../ui/SectionCard.vue'
import StatValue from '../ui/StatValue.vue'
import { showCast } from './actions'
import SlotRow from './SlotRow.vue'
import { obstacleLabel, spellEntriesOf, willText } from './spell-entries'
import SpellList from './SpellList.vue'
import SpellsBeyond from './SpellsBeyond.vue'

/** `playing`: a chapter of the play view, not a card of the builder. */
const { sheet } = defineProps<{ sheet: Sheet; playing?: boolean }>()
const characters = useCharacters()

const mage = computed(() => isMage(sheet))
const priestWill = computed(() => (isPriest(sheet) ? sheet.rules.edition.casting.priestWill(sheet) : undefined))
const god = computed(() => faithOf(sheet)?.god)
const hasSzfera = computed(() => sheet.character.skills.some((entry) => skillOf(sheet.rules, entry).group === 'szfera'))
const entries = computed(() => spellEntriesOf(sheet))
const finished = computed(() => entries.value.filter(({ spell }) => !spell?.draft))
const drafts = computed(() => entries.value.filter(({ spell }) => spell?.draft))

const barred = computed(() => {
  const casting = resolveCasting(sheet, {})
  return casting.obstacle === 'effect' && obstacleLabel(casting)
})

/** What the KM awards, a player can only spend. */
const kegyScale = computed(() =>
  isSeat && !sheet.character.archived ? { ...SCALES.kegy, max: sheet.character.caster?.kegy ?? 0 } : SCALES.kegy,
)

const amend = (changes: Partial<Caster>): void =>
  void characters.edit(sheet.character.id, (draft) => amendCaster(draft, changes))
</script>

<template>
  <component :is="playing ? PlaySection : SectionCard" v-if="mage || priestWill" :title="t('magic.spells')">
    <template #aside>
      <span v-if="god" class="chip accent">{{ god }}</span>
    </template>
    <div class="row wrap bottom values">
      <template v-if="priestWill">
        <StatValue
          :label="t(mage ? 'magic.priestWill' : 'magic.will')"
          :of="priestWill"
          :text="willText(sheet, priestWill.total)"
        />
        <div class="field">
          <RuleCaption class="caption" :text="t('magic.kegy')" />
          <NumberField
            bare
            :label="t('magic.kegy')"
            :scale="kegyScale"
            :model-value="sheet.character.caster?.kegy ?? 0"
            @update:model-value="amend({ kegy: $event })"
          />
        </div>
      </template>
      <StatValue
        v-if="mage"
        :label="t('magic.will')"
        :of="sheet.magic.aura"
        :text="willText(sheet, sheet.magic.aura.total)"
      />
      <StatValue v-if="sheet.magic.casting?.keret" :label="t('sheet.keretCasting')" :of="sheet.magic.casting.keret" />
      <SlotRow
        v-if="sheet.magic.slots"
        :slots="sheet.magic.slots"
        :character="sheet.character"
        @change="amend({ spentSlots: $event })"
      />
    </div>
    <p v-if="barred" class="danger">{{ barred }}</p>
    <p v-if="entries.some(({ spell }) => spell)" class="caption"><RuleCaption :text="t('magic.kisszfera')" /></p>
    <SpellList v-if="finished.length > 0" :entries="finished" @pick="showCast(sheet.character.id, $event)" />
    <details v-if="drafts.length > 0">
      <summary class="small muted">{{ t('magic.drafts', { count: drafts.length }) }}</summary>
      <SpellList :entries="drafts" @pick="showCast(sheet.character.id, $event)" />
    </details>
    <SpellsBeyond :sheet="sheet" />
    <p v-if="mage && !sheet.character.caster?.spells?.length" class="muted">{{ t('magic.noOwnSpells') }}</p>
    <p v-if="priestWill && !hasSzfera" class="muted">{{ t('magic.noSzfera') }}</p>
  </component>
</template>

<style scoped>
.values {
  column-gap: 1.5rem;
}

summary {
  padding: 0.2rem 0;
  cursor: pointer;
}
</style>
