<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { sameSpelling, type Named } from '@shared/core/names'
import { ATTRIBUTE_NAMES } from '@shared/game/attributes'
import { customFortelyGroups } from '@shared/game/catalog/custom'
import { WEAPON_KINDS, type WeaponKind } from '@shared/game/catalog/vocabulary'
import { newEntry, removeEntry, type EntryIndex as Index, type EntryList as List } from '@shared/game/house-entries'
import type { HouseRules } from '@shared/game/house-rules'
import { SCALES } from '@shared/game/scales'
import { askForName } from '../app/dialogs'
import { useRules } from '../app/rules'
import { t } from '../locales/index'
import CustomWeaponFields from '../sheet/combat/CustomWeaponFields.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf } from '../ui/options'
import SectionCard from '../ui/SectionCard.vue'
import SelectField from '../ui/SelectField.vue'
import TickBox from '../ui/TickBox.vue'
import EntryFrame from './EntryFrame.vue'

const rules = useRules()

function amend<Name extends List>(list: Name, index: number, changes: Partial<HouseRules[Name][number]>): void {
  rules.editHouseRules((draft) => Object.assign(draft[list][index] ?? {}, changes))
}

const remove = (list: List, index: number): void => rules.editHouseRules((draft) => removeEntry(draft, list, index))

function askForFreeName(title: string, index: Index, onDone: (name: string) => void, own?: Named): Promise<void> {
  function objection(name: string): string | undefined {
    const taken = rules.rulebook[index].all.find(
      (entry: Named) =>
        entry.id !== own?.id && [entry.name, ...(entry.aliases ?? [])].some((other) => sameSpelling(other, name)),
    )
    return taken && t('rules.taken', { name: taken.name })
  }
  const confirm = t(own ? 'app.rename' : 'app.add')
  return askForName({ title, label: t('sheet.name'), confirm, initial: own?.name, objection, onDone })
}

const add = (title: string, index: Index, push: (draft: HouseRules, named: Named) => unknown): Promise<void> =>
  askForFreeName(title, index, (name) => {
    const entry = newEntry(rules.rulebook, rules.houseRules, index, name)
    rules.editHouseRules((draft) => push(draft, entry))
  })

/** The id stays, so the characters that have it keep it. */
const rename = (list: List, index: number, entry: Named & { kind?: WeaponKind }): Promise<void> =>
  askForFreeName(
    t('app.rename'),
    list === 'weapons' ? (entry.kind ?? 'melee') : list,
    (name) => amend(list, index, { name }),
    entry,
  )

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
      @rename="rename('skills', index, skill)"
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
      @rename="rename('fortelyok', index, fortely)"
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
      @rename="rename('weapons', index, weapon)"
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
