<script setup lang="ts">
// On a phone, in place of a sheet's attack or cast, which would not count in the running fight.
import { RouterLink } from 'vue-router'
import { t } from '../locales/index'
</script>

<template>
  <div class="banner row wrap">
    <span class="grow">{{ t('commands.inFight') }}</span>
    <RouterLink class="button primary" to="/fight">{{ t('commands.toFight') }}</RouterLink>
  </div>
</template>
