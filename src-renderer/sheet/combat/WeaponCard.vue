<script setup lang="ts">
import { Crosshair, X } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { ATTRIBUTE_NAMES } from '@shared/game/attributes'
import { removeWeapon, setMesterfegyver } from '@shared/game/character/mastery'
import { isQualified, seemsQualified } from '@shared/game/character/qualified'
import type { WeaponEntry } from '@shared/game/character/schema'
import { referenceTo } from '@shared/game/character/weapon-reference'
import { BARE_HANDS } from '@shared/game/melee/weapon'
import { SCALES } from '@shared/game/scales'
import type { WeaponValues } from '@shared/game/sheet'
import { isNumberedByKm } from '@shared/live-table/set-by-km'
import { isSeat } from '../../app/bridge'
import { language, t } from '../../locales/index'
import RuleName from '../../lookup/RuleName.vue'
import WeaponSizeField from '../../money/WeaponSizeField.vue'
import IconButton from '../../ui/IconButton.vue'
import NumberField from '../../ui/NumberField.vue'
import { joined } from '../../ui/joined'
import { optionsOf } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import StatValue from '../../ui/StatValue.vue'
import TermList from '../../ui/TermList.vue'
import TickBox from '../../ui/TickBox.vue'
import FieldProblems from '../FieldProblems.vue'
import HandOverButton from '../gear/HandOverButton.vue'
import { useSheet } from '../open-sheet'
import CustomWeaponFields from './CustomWeaponFields.vue'
import MeleeFigures from './MeleeFigures.vue'
import { otherBlows } from './other-blows'
import { damageLabel, rangeLabel, reloadLabel } from './weapon-labels'

const { values, index } = defineProps<{ values: WeaponValues; index: number }>()
const { character, sheet, rules, edit, amend } = useSheet()
const set = (changes: Partial<WeaponEntry>): void => amend('weapons', index, changes)

const name = computed(() => values.label)
const isCarried = computed(() => values.entry.id !== BARE_HANDS)
const shooter = computed(() => character.value.id)
const damageWords = computed(() =>
  joined([
    joined(
      values.weapon.damage.map((type) => t(`game.${type}`)),
      ' / ',
    ),
    values.atutes > 0 && `${t('game.atutes')} ${values.atutes}`,
  ]),
)
const summary = computed(() =>
  joined([rules.value.skills.get(values.weapon.harcmodor)?.name, damageWords.value, otherBlows(values)], ' · '),
)
</script>

<template>
  <section class="card stack tight" :aria-label="name" :data-field="`weapons.${index}`">
    <div class="weapon">
      <div class="stack tight">
        <div>
          <h2>
            <RuleName :id="values.entry.id" :kind="values.kind">{{ name }}</RuleName>
          </h2>
          <p class="small muted">{{ summary }}</p>
        </div>
        <div class="row wrap bottom">
          <NumberField
            :model-value="values.mesterfegyver"
            label="Mesterfegyver"
            :scale="SCALES.fok"
            @update:model-value="edit((draft) => setMesterfegyver(draft, values.entry, $event))"
          />
          <NumberField
            :model-value="values.entry.quality"
            :label="t('combat.quality')"
            :scale="SCALES.weaponQuality"
            data-control="quality"
            @update:model-value="set({ quality: $event })"
          />
          <WeaponSizeField
            v-if="isCarried"
            :model-value="values.entry.size"
            @update:model-value="set({ size: $event })"
          />
          <template v-if="values.kind === 'ranged'">
            <SelectField
              v-if="values.attribute && rules.edition.armoury.aimingAttributes.length > 1"
              :model-value="values.attribute"
              :label="t('combat.aimsWith')"
              :options="optionsOf(rules.edition.armoury.aimingAttributes, (id) => ATTRIBUTE_NAMES[id])"
              @update:model-value="set({ attribute: $event })"
            />
            <NumberField
              v-if="values.weapon.type === 'bow' && values.weapon.maxEroBonus"
              :model-value="values.entry.builtForEro ?? 0"
              :label="t('combat.builtForEro')"
              :scale="{ min: 0, max: values.weapon.maxEroBonus }"
              @update:model-value="set({ builtForEro: $event || undefined })"
            />
          </template>
          <TickBox
            v-else-if="values.weapon.oneHanded"
            :model-value="values.entry.oneHanded"
            :label="t('combat.oneHanded')"
            @update:model-value="set({ oneHanded: $event || undefined })"
          />
          <TickBox
            v-if="values.weapon.unqualified"
            :model-value="isQualified(sheet, values.weapon, values.entry)"
            :label="t('combat.qualified')"
            @update:model-value="
              set({ qualified: $event === seemsQualified(sheet, values.weapon) ? undefined : $event })
            "
          />
        </div>
        <div v-if="values.kind === 'ranged'" class="stats">
          <StatValue
            v-if="values.equipped.ke"
            label="KÉ"
            :owner="name"
            :of="values.equipped.ke"
            :bare="values.bare.ke?.total === values.equipped.ke.total ? undefined : values.bare.ke"
          />
          <StatValue :label="t('game.attacks')" :owner="name" :of="values.attacks" />
          <StatValue label="Harckeret" :owner="name" :of="values.harckeret" />
          <StatValue v-if="values.sp" label="SP" :owner="name" :of="values.sp" :text="damageLabel(values)" />
          <StatValue label="Osztó" :owner="name" :of="values.oszto" />
          <StatValue v-if="values.range" label="Hatótáv" :owner="name" :of="values.range" :text="rangeLabel(values)" />
          <StatValue
            v-if="values.reload"
            :label="t('combat.reload')"
            :owner="name"
            :of="values.reload"
            :text="reloadLabel(values.reload)"
          />
        </div>
      </div>
      <div v-if="values.kind === 'ranged'" class="row top aim">
        <TermList class="small grow" :terms="values.bare.ce.terms" />
        <StatValue large label="CÉ" :owner="name" :of="values.bare.ce">
          <RouterLink
            v-if="!isSeat"
            class="button compact"
            :to="{ path: '/table/shot', query: { shooter, weapon: referenceTo(values.entry) } }"
          >
            <Crosshair />
            {{ t('table.shot') }}
          </RouterLink>
        </StatValue>
      </div>
      <div v-else class="stats">
        <MeleeFigures :name="name" :equipped="values.equipped" :bare="values.bare" />
        <StatValue :label="t('game.attacks')" :owner="name" :of="values.attacks" />
        <StatValue label="Harckeret" :owner="name" :of="values.harckeret" />
        <StatValue v-if="values.sp" label="SP" :owner="name" :of="values.sp" :text="damageLabel(values)" />
      </div>
      <div class="stack tight">
        <IconButton
          v-if="!(isSeat && isNumberedByKm(rules, values.entry))"
          :icon="X"
          :label="t('app.remove', { name })"
          @click="edit((draft) => removeWeapon(draft, index))"
        />
        <HandOverButton v-if="isCarried" :place="{ kind: 'weapon', index }" :name="name" />
      </div>
    </div>
    <p v-if="rules[values.kind].get(values.entry.id)" class="small muted">{{ values.weapon.description[language] }}</p>
    <p v-else-if="isSeat" class="small muted">{{ t('building.kmSetsNumbers') }}</p>
    <CustomWeaponFields v-else :entry="values.entry" @change="set" />
    <FieldProblems :field="`weapons.${index}`" />
  </section>
</template>

<style scoped>
.weapon {
  display: grid;
  grid-template-columns: minmax(9rem, 1fr) auto auto;
  align-items: start;
  gap: 0.5rem;
}

.weapon > * {
  isolation: isolate;
}

.aim {
  width: clamp(16rem, 23vw, 24rem);
  padding: 0.4rem 0.6rem;
  border-radius: 6px;
  background: var(--page);
}

.aim .button {
  margin-top: 0.4rem;
}

@container tab (width < 48rem) {
  .weapon {
    grid-template-columns: minmax(0, 1fr);
  }

  .weapon > :last-child {
    position: absolute;
    top: 0.3rem;
    right: 0.3rem;
  }

  h2,
  h2 + p {
    padding-right: 2.75rem;
  }

  .aim {
    width: auto;
  }
}
</style>
