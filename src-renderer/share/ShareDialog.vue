<script setup lang="ts">
// One character's QR code, or with `party` everybody's, of which a click enlarges one.
import { computed, shallowRef } from 'vue'
import type { SharedLink } from '@shared/api/share'
import type { Character } from '@shared/game/character/schema'
import { ask } from '../app/bridge'
import { notify, notifySaved } from '../app/notices'
import { useRules } from '../app/rules'
import { t } from '../locales/index'
import { displayName } from '../roster/display-name'
import ModalDialog from '../ui/ModalDialog.vue'
import QrCode from './QrCode.vue'
import ShareCard from './ShareCard.vue'

/** More rows than this scroll, rather than shrink beyond scanning. */
const MOST_ROWS = 2
const MOST_COLUMNS = 4

const { members, party } = defineProps<{
  members: { character: Character; shared: SharedLink }[]
  /** Its name. */
  party?: string
}>()
const emit = defineEmits<{ close: [] }>()

const chosen = shallowRef(party === undefined ? members[0] : undefined)
const slots = useRules().edition.webBuilder?.slots ?? Infinity
const grid = computed(() => {
  const rows = members.length > MOST_COLUMNS - 1 ? MOST_ROWS : 1
  return { '--rows': rows, '--columns': Math.min(MOST_COLUMNS, Math.ceil(members.length / rows)) }
})

async function copyLink(character: Character): Promise<void> {
  await ask('share.copyLink', { character })
  notify({ text: t('share.copied') })
}

const saveFile = async (character: Character): Promise<void> => notifySaved(await ask('share.saveFile', { character }))

async function saveBackup(): Promise<void> {
  const characters = members.map(({ character }) => character)
  notifySaved(await ask('share.saveBackup', { name: party ?? '', characters }))
}
</script>

<template>
  <ModalDialog
    :title="chosen ? t('share.titleOf', { name: displayName(chosen.character) }) : t('share.party')"
    :width="chosen ? 'calc(86vh + 18rem)' : '94vw'"
    @close="emit('close')"
  >
    <ShareCard v-if="chosen" :name="displayName(chosen.character)" :shared="chosen.shared" />
    <template v-else>
      <p class="muted">{{ t('share.partyHint') }}</p>
      <div class="codes" :style="grid">
        <button v-for="member in members" :key="member.character.id" type="button" @click="chosen = member">
          <QrCode :link="member.shared.link" :name="displayName(member.character)" />
          <b class="clip">{{ displayName(member.character) }}</b>
        </button>
      </div>
      <p v-if="members.length > slots" class="banner">{{ t('share.tooMany', { slots }) }}</p>
    </template>
    <template #actions>
      <!-- One button for both views, so that the focus has somewhere to stay. -->
      <button
        v-if="party !== undefined"
        type="button"
        class="button"
        @click="chosen ? (chosen = undefined) : saveBackup()"
      >
        {{ t(chosen ? 'share.back' : 'share.saveBackup') }}
      </button>
      <template v-if="chosen">
        <button type="button" class="button primary" @click="copyLink(chosen.character)">
          {{ t('share.copyLink') }}
        </button>
        <button type="button" class="button" @click="saveFile(chosen.character)">{{ t('share.saveFile') }}</button>
      </template>
    </template>
  </ModalDialog>
</template>

<style scoped>
.codes {
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, calc((86vh - 10.5rem) / var(--rows) - 2rem)));
  justify-content: space-evenly;
  gap: 0.4rem 1rem;
}

.codes button {
  align-self: end;
  cursor: zoom-in;
  text-align: center;
}

b {
  display: block;
}
</style>
