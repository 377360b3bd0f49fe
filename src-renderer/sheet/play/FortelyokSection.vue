<script setup lang="ts">
import { byName, fullName } from '@shared/core/names'
import { MESTERFEGYVER } from '@shared/game/character/knowledge'
import { fortelyOf } from '@shared/game/rulebook'
import { t } from '../../locales/index'
import { joined } from '../../ui/joined'
import { stableComputed } from '../../ui/stable-computed'
import { useSheet } from '../open-sheet'
import { effectOf } from '../knowledge/purchase-labels'
import EmptyNote from './EmptyNote.vue'
import PlaySection from './PlaySection.vue'
import RuleLabel from './RuleLabel.vue'

const { character, sheet, rules } = useSheet()

const rows = stableComputed(() => {
  const own = character.value.fortelyok.flatMap((entry) => {
    const fortely = fortelyOf(rules.value, entry)
    // Languages, cultures and towns stand with the hátterek.
    if (fortely.group === 'kiemelt' && fortely.repeatable) return []
    const effect = joined([effectOf(fortely, entry.fok), entry.note && `(${entry.note})`], ' ')
    return [{ id: entry.id, name: fullName({ ...entry, name: fortely.name }), fok: entry.fok, effect }]
  })
  const mastery = fortelyOf(rules.value, { id: MESTERFEGYVER, name: '' })
  const masteries = sheet.value.purchases.combat
    .filter(({ kind }) => kind === 'mesterfegyver')
    .map(({ name, value }) => ({ id: MESTERFEGYVER, name, fok: value, effect: effectOf(mastery, value) }))
  return [...own, ...masteries].sort(byName)
})
</script>

<template>
  <PlaySection :title="t('game.fortelyok')">
    <ul v-if="rows.length > 0" class="rows">
      <li v-for="({ id, name, fok, effect }, index) in rows" :key="index">
        <b class="fok" :title="t('game.fokN', { fok })">{{ fok }}</b>
        <p>
          <b><RuleLabel :id="id" kind="fortely" :name="name" /></b>
          {{ ' ' }}
          <span class="small muted">{{ effect }}</span>
        </p>
      </li>
    </ul>
    <EmptyNote v-else :text="t('play.noFortelyok')" tab="fortelyok" />
  </PlaySection>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: 1rem minmax(0, 1fr);
  gap: 0.5rem;
  padding: 0.25rem 0;
  line-height: 1.25;
  overflow-wrap: anywhere;
}

.fok {
  text-align: right;
}

p > b {
  margin-right: 0.2rem;
}
</style>
