<script setup lang="ts">
// Shows one character's conversion. Its parent converts again when the choices change.
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { CHANGE_KINDS, changesOfKind, type SuccessorChoices, type ConvertedCharacter } from '@shared/convert/changes'
import { recordFromKeys } from '@shared/core/keys'
import { editionOf } from '@shared/editions'
import { describeKeyValue, describeKpFreed } from '@shared/wording/conversion'
import { describeProblem } from '@shared/wording/problems'
import { language, t } from '../../locales/index'
import ChangeList from './ChangeList.vue'

const { conversion } = defineProps<{ conversion: ConvertedCharacter }>()
const choices = defineModel<SuccessorChoices>({ required: true })

const changes = computed(() => recordFromKeys(CHANGE_KINDS, (kind) => changesOfKind(conversion.changes, kind)))
const problems = computed(() => {
  const { catalog } = editionOf(conversion.character)
  return conversion.problems.map((problem) => describeProblem(catalog, problem, language.value))
})
</script>

<template>
  <section class="card stack" :aria-label="conversion.character.name">
    <div class="row wrap">
      <h3 class="grow">{{ conversion.character.name }}</h3>
      <b role="status">{{ describeKpFreed(conversion.kpFreed, language) }}</b>
    </div>
    <div class="row top sides">
      <div class="stack tight values">
        <table class="table">
          <thead>
            <tr>
              <th scope="col">{{ t('convert.value') }}</th>
              <th scope="col" class="number">{{ conversion.from }}</th>
              <th scope="col" class="number">{{ conversion.character.edition }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(value, index) in conversion.values" :key="index">
              <th scope="row">{{ describeKeyValue(value, language) }}</th>
              <td class="number muted">{{ value.before }}</td>
              <td class="number">{{ value.after }}</td>
            </tr>
          </tbody>
        </table>
        <p class="small muted">{{ t('convert.scale') }}</p>
      </div>
      <div class="stack changes">
        <div>
          <h4>{{ t('convert.lost') }}</h4>
          <p class="small muted">{{ t(changes.lost.length > 0 ? 'convert.lostHint' : 'convert.nothingLost') }}</p>
          <ChangeList v-if="changes.lost.length > 0" v-model="choices" :changes="changes.lost" />
        </div>
        <div v-if="changes.suggested.length > 0">
          <h4>{{ t('convert.suggested') }}</h4>
          <ChangeList v-model="choices" :changes="changes.suggested" />
        </div>
        <div v-if="changes.adjusted.length > 0">
          <h4>{{ t('convert.adjusted') }}</h4>
          <ChangeList class="small" :changes="changes.adjusted" />
        </div>
        <details v-if="changes.renamed.length > 0" class="small">
          <summary class="link">{{ t('convert.renamed', { count: changes.renamed.length }) }}</summary>
          <ChangeList :changes="changes.renamed" />
        </details>
      </div>
    </div>
    <div v-if="problems.length > 0" class="banner small">
      <h4>{{ t('convert.problems') }}</h4>
      <ul>
        <li v-for="(problem, index) in problems" :key="index">
          <TriangleAlert class="muted" />
          {{ problem }}
        </li>
      </ul>
    </div>
  </section>
</template>

<style scoped>
.sides {
  flex-wrap: wrap;
  gap: 0.75rem 1.5rem;
}

.values {
  flex: 1 1 16rem;
}

.changes {
  flex: 2 1 22rem;
}

h4 {
  margin: 0;
}

summary {
  cursor: pointer;
}
</style>
