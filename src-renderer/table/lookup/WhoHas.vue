<script setup lang="ts">
import { computed, ref } from 'vue'
import { byName, fullName, searchFor, searchable } from '@shared/core/names'
import { masteredWeapons, type Choice } from '@shared/game/character/knowledge'
import { LANGUAGE } from '@shared/game/character/kp'
import { t } from '../../locales/index'
import { displayName } from '../../roster/character-actions'
import { useParty } from '../party'
import { keyOf } from '../skill-options'

const MOST_NAMES = 12

const party = useParty()
const query = ref('')

const holdings = computed(() => {
  const byFortely = new Map<
    string,
    { name: string; text: string; holders: { name: string; fok: number; label: string }[] }
  >()
  for (const member of party.present) {
    const masteries = masteredWeapons(member).map(({ name, mesterfegyver }) => ({
      id: 'mesterfegyver',
      name: 'Mesterfegyver',
      subject: name,
      fok: mesterfegyver,
    }))
    const owned: (Choice & { fok: number })[] = [...member.fortelyok, ...masteries]
    for (const entry of owned.filter(({ fok }) => fok > 0)) {
      const isLanguage = entry.id === LANGUAGE
      const row = byFortely.get(keyOf(entry)) ?? {
        name: fullName(entry),
        text: searchable(`${fullName(entry)} ${isLanguage ? t('table.language') : ''}`),
        holders: [],
      }
      row.holders.push({
        name: displayName(member),
        fok: entry.fok,
        label: isLanguage ? (entry.fok > 1 ? 'Udvari' : 'Alap') : t('game.fokN', { fok: entry.fok }),
      })
      byFortely.set(keyOf(entry), row)
    }
  }
  return [...byFortely.values()]
    .sort(byName)
    .map((row) => ({ ...row, holders: row.holders.sort((first, other) => other.fok - first.fok) }))
})
const found = computed(() => {
  const holds = searchFor(query.value)
  return holdings.value.filter(({ text }) => holds(text))
})
</script>

<template>
  <section class="card stack" :aria-label="t('table.who')">
    <input
      v-model="query"
      type="search"
      class="input"
      :aria-label="t('table.whoHas')"
      :placeholder="t('table.whoHas')"
    />
    <table v-if="found.length > 0" class="table">
      <tbody>
        <tr v-for="{ name, holders } in found" :key="name">
          <th scope="row" class="fortely">{{ name }}</th>
          <td>
            <span class="row wrap">
              <span v-for="(holder, index) in holders.slice(0, MOST_NAMES)" :key="index" class="chip">
                {{ holder.name }}
                <span class="muted">{{ holder.label }}</span>
              </span>
              <span v-if="holders.length > MOST_NAMES" class="small muted">
                {{ t('table.andMore', { more: holders.length - MOST_NAMES }) }}
              </span>
            </span>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else class="muted">{{ t('table.nobodyHas') }}</p>
  </section>
</template>

<style scoped>
.fortely {
  width: 16rem;
}
</style>
