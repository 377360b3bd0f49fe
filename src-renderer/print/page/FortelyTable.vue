<script setup lang="ts">
import { computed } from 'vue'
import { byName, fullName } from '@shared/core/names'
import { MESTERFEGYVER } from '@shared/game/character/knowledge'
import { fortelyOf } from '@shared/game/rulebook'
import type { Sheet } from '@shared/game/sheet'
import { t } from '../../locales/index'
import { effectOf } from '../../sheet/knowledge/purchase-labels'
import { joined } from '../../ui/joined'

const { sheet } = defineProps<{ sheet: Sheet }>()

const rows = computed(() => {
  const { rules, character, purchases } = sheet
  const own = character.fortelyok.flatMap((entry) => {
    const fortely = fortelyOf(rules, entry)
    const effect = joined([effectOf(fortely, entry.fok), entry.gift && `(${t('sheet.gift')})`, entry.note], ' ')
    // Languages, cultures and towns have lines of their own further down.
    return fortely.group === 'kiemelt' && fortely.repeatable
      ? []
      : [{ name: fullName({ ...entry, name: fortely.name }), fok: entry.fok, effect }]
  })
  const mastery = fortelyOf(rules, { id: MESTERFEGYVER, name: '' })
  const masteries = purchases.combat
    .filter(({ kind }) => kind === 'mesterfegyver')
    .map(({ name, value }) => ({ name, fok: value, effect: effectOf(mastery, value) }))
  return [...own, ...masteries].sort(byName)
})
</script>

<template>
  <div v-if="rows.length > 0" class="listing">
    <h2>{{ t('game.fortelyok') }}</h2>
    <table>
      <thead>
        <tr>
          <th class="name">{{ t('game.fortely') }}</th>
          <th class="number fok">{{ t('print.fok') }}</th>
          <th>{{ t('print.effect') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ name, fok, effect }, index) in rows" :key="index">
          <th scope="row">{{ name }}</th>
          <td class="number">
            <b>{{ fok }}</b>
          </td>
          <td class="small">{{ effect }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.name {
  width: 41mm;
}

.fok {
  width: 10mm;
}
</style>
