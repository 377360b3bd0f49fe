<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import type { Waiver } from '@shared/game/problems/problem'
import { sameWaiver } from '@shared/game/problems/waivers'
import { t } from '../../locales/index'
import IconButton from '../../ui/IconButton.vue'
import { useSheet } from '../open-sheet'

const { waiver } = defineProps<{ waiver: Waiver }>()
const { edit } = useSheet()

const withdraw = (): void => edit((draft) => (draft.waivers = draft.waivers.filter((own) => !sameWaiver(own, waiver))))
</script>

<template>
  <IconButton :icon="Undo2" :label="t('sheet.unwaive')" @click="withdraw" />
</template>
