<script setup lang="ts">
import AttributesCard from './AttributesCard.vue'
import IdentityCard from './IdentityCard.vue'
</script>

<template>
  <IdentityCard />
  <AttributesCard />
</template>
