<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { ATTRIBUTE_NAMES } from '@shared/game/attributes'
import { customFortelyGroups, customId } from '@shared/game/catalog/custom'
import { WEAPON_KINDS, type WeaponKind } from '@shared/game/catalog/vocabulary'
import type { HouseRules } from '@shared/game/house-rules'
import { SCALES } from '@shared/game/scales'
import { askForName } from '../app/dialogs'
import { notify } from '../app/notices'
import { useRules } from '../app/rules'
import { t } from '../locales/index'
import CustomWeaponFields from '../sheet/combat/CustomWeaponFields.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf } from '../ui/options'
import SectionCard from '../ui/SectionCard.vue'
import SelectField from '../ui/SelectField.vue'
import TickBox from '../ui/TickBox.vue'
import EntryFrame from './EntryFrame.vue'

type List = 'skills' | 'fortelyok' | 'weapons'

const rules = useRules()

function amend<Name extends List>(list: Name, index: number, changes: Partial<HouseRules[Name][number]>): void {
  rules.editHouseRules((draft) => Object.assign(draft[list][index] ?? {}, changes))
}

const remove = (list: List, index: number): void => rules.editHouseRules((draft) => draft[list].splice(index, 1))

function add(
  title: string,
  index: 'skills' | 'fortelyok' | WeaponKind,
  push: (draft: HouseRules, named: { id: string; name: string }) => unknown,
): Promise<void> {
  return askForName({
    title,
    label: t('sheet.name'),
    confirm: t('app.add'),
    onDone(name) {
      const id = customId(name)
      const taken = rules.rulebook[index].find(name) ?? rules.rulebook[index].get(id)
      if (taken) notify({ text: t('rules.taken', { name: taken.name }), isError: true })
      else rules.editHouseRules((draft) => push(draft, { id, name }))
    },
  })
}

const addSkill = (): Promise<void> =>
  add(t('rules.newSkill'), 'skills', (draft, named) => draft.skills.push({ ...named, category: 'szekunder' }))
const addFortely = (): Promise<void> =>
  add(t('rules.newFortely'), 'fortelyok', (draft, named) =>
    draft.fortelyok.push({ ...named, category: 'altalanos', maxFok: 1 }),
  )
const addWeapon = (kind: WeaponKind): Promise<void> =>
  add(t(`rules.${kind}Weapon`), kind, (draft, named) =>
    draft.weapons.push({ ...named, kind, category: kind === 'ranged' ? 'ij' : 'kardvivas' }),
  )
</script>

<template>
  <p class="muted">{{ t('rules.keepsData') }}</p>
  <SectionCard :title="t('game.skills')">
    <template #aside>
      <button type="button" class="button" @click="addSkill">
        <Plus />
        {{ t('rules.newSkill') }}
      </button>
    </template>
    <EntryFrame
      v-for="(skill, index) in rules.houseRules.skills"
      :key="skill.id"
      :entry="skill"
      :links="{ skill: skill.id }"
      @describe="amend('skills', index, { description: $event })"
      @remove="remove('skills', index)"
    >
      <TickBox
        :model-value="skill.category === 'primer'"
        :label="t('game.primer')"
        @update:model-value="amend('skills', index, { category: $event ? 'primer' : 'szekunder' })"
      />
      <TickBox
        :model-value="skill.physical"
        :label="t('game.fizikai')"
        @update:model-value="amend('skills', index, { physical: $event })"
      />
      <TickBox
        :model-value="skill.repeatable"
        :label="t('rules.repeatable')"
        @update:model-value="amend('skills', index, { repeatable: $event })"
      />
    </EntryFrame>
  </SectionCard>
  <SectionCard :title="t('game.fortelyok')">
    <template #aside>
      <button type="button" class="button" @click="addFortely">
        <Plus />
        {{ t('rules.newFortely') }}
      </button>
    </template>
    <EntryFrame
      v-for="(fortely, index) in rules.houseRules.fortelyok"
      :key="fortely.id"
      :entry="fortely"
      :links="{ fortely: fortely.id }"
      @describe="amend('fortelyok', index, { description: $event })"
      @remove="remove('fortelyok', index)"
    >
      <SelectField
        :model-value="fortely.category"
        :label="t('combat.category')"
        :options="optionsOf(customFortelyGroups(rules.edition), (group) => t(`game.${group}`))"
        @update:model-value="amend('fortelyok', index, { category: $event })"
      />
      <NumberField
        :model-value="fortely.maxFok"
        :label="t('rules.foks')"
        :scale="{ min: 1, max: SCALES.fok.max }"
        @update:model-value="amend('fortelyok', index, { maxFok: $event })"
      />
      <TickBox
        :model-value="fortely.repeatable"
        :label="t('rules.repeatable')"
        @update:model-value="amend('fortelyok', index, { repeatable: $event })"
      />
    </EntryFrame>
  </SectionCard>
  <SectionCard :title="t('rules.weapons')">
    <template #aside>
      <button v-for="kind in WEAPON_KINDS" :key="kind" type="button" class="button" @click="addWeapon(kind)">
        <Plus />
        {{ t(`rules.${kind}Weapon`) }}
      </button>
    </template>
    <EntryFrame
      v-for="(weapon, index) in rules.houseRules.weapons"
      :key="weapon.kind + weapon.id"
      :entry="weapon"
      @describe="amend('weapons', index, { description: $event })"
      @remove="remove('weapons', index)"
    >
      <CustomWeaponFields :entry="weapon" @change="amend('weapons', index, $event)" />
      <SelectField
        v-if="weapon.kind === 'ranged' && rules.edition.armoury.aimingAttributes.length > 1"
        :model-value="weapon.attribute ?? 'onuralom'"
        :label="t('combat.aimsWith')"
        :options="optionsOf(rules.edition.armoury.aimingAttributes, (id) => ATTRIBUTE_NAMES[id])"
        @update:model-value="amend('weapons', index, { attribute: $event })"
      />
    </EntryFrame>
  </SectionCard>
</template>
