<script setup lang="ts">
// On a phone, in place of a sheet's weapon, attack or cast that would not count in the running fight.
import { RouterLink } from 'vue-router'
import { t } from '../locales/index'
</script>

<template>
  <div class="banner row wrap">
    <span class="grow">
      <slot>{{ t('commands.inFight') }}</slot>
    </span>
    <RouterLink class="button primary" to="/fight">{{ t('commands.toFight') }}</RouterLink>
  </div>
</template>
