<script setup lang="ts">
import { t } from '../locales/index'
import ModalDialog from '../ui/ModalDialog.vue'
import { useSession } from './session'

const emit = defineEmits<{ close: [] }>()
const session = useSession()
</script>

<template>
  <ModalDialog :title="`Szilánk Karakterlap ${session.version}`" width="32rem" @close="emit('close')">
    <p>{{ t('app.aboutApp') }}</p>
    <p>{{ t('app.aboutGame') }}</p>
    <p>{{ t('app.aboutLicence') }}</p>
    <p class="small muted">{{ t('app.aboutFonts') }}</p>
  </ModalDialog>
</template>
