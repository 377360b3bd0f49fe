<script setup lang="ts">
import { computed, ref } from 'vue'
import { matching } from '@shared/core/names'
import { LANGUAGE } from '@shared/game/character/kp'
import { holdingsOf, type Holding } from '@shared/game/table/holdings'
import { useRules } from '../../app/rules'
import { t } from '../../locales/index'
import { displayName } from '../../roster/display-name'
import { useParty } from '../party'

const MOST_NAMES = 12

const party = useParty()
const rules = useRules()
const query = ref('')

const holdings = computed(() =>
  holdingsOf(rules.rulebook, party.present).map((holding) => {
    const { list, id, name } = holding
    const aliases = rules.rulebook[list].get(id)?.aliases ?? []
    return { ...holding, label: name, keywords: [...aliases, id === LANGUAGE ? t('table.language') : ''].join(' ') }
  }),
)
const found = computed(() => matching(holdings.value, query.value))

function rankOf({ list, id }: Holding, value: number): string {
  if (list === 'skills') return t('game.levelN', { level: value })
  return id === LANGUAGE ? (value > 1 ? 'Udvari' : 'Alap') : t('game.fokN', { fok: value })
}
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
        <tr v-for="holding in found" :key="holding.key">
          <th scope="row" class="fortely">{{ holding.name }}</th>
          <td>
            <span class="row wrap">
              <span
                v-for="{ character, value } in holding.holders.slice(0, MOST_NAMES)"
                :key="character.id"
                class="chip"
              >
                {{ displayName(character) }}
                <span class="muted">{{ rankOf(holding, value) }}</span>
              </span>
              <span v-if="holding.holders.length > MOST_NAMES" class="small muted">
                {{ t('table.andMore', { more: holding.holders.length - MOST_NAMES }) }}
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
