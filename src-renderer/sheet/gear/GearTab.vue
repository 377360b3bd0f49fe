<script setup lang="ts">
import ArmourCard from './ArmourCard.vue'
import EquipmentCard from './EquipmentCard.vue'
import MoneyCard from './MoneyCard.vue'
import ShieldCard from './ShieldCard.vue'
import SparesCard from './SparesCard.vue'
</script>

<template>
  <ArmourCard />
  <ShieldCard />
  <SparesCard />
  <EquipmentCard />
  <MoneyCard />
</template>
