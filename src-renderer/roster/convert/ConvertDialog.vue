<script setup lang="ts">
// A reviewed copy for the later edition: of some characters, or with `campaign` of a whole campaign.
import { computed, onUnmounted, ref, shallowRef, watchEffect } from 'vue'
import type { Edit } from '@shared/api/actions'
import { creationOf } from '@shared/api/edits'
import { idInCampaign } from '@shared/api/keys'
import type { SuccessorChoices } from '@shared/convert/changes'
import { sameName } from '@shared/core/names'
import { conversionFrom, editionOf, type Conversion } from '@shared/editions'
import type { Character } from '@shared/game/character/schema'
import type { HouseRules } from '@shared/game/house-rules'
import { withCastOf } from '@shared/game/scenes/cast'
import type { Scene } from '@shared/game/scenes/schema'
import type { CampaignTable } from '@shared/game/table/schema'
import { useActions } from '../../app/actions'
import { ask } from '../../app/bridge'
import { useDocuments } from '../../app/documents'
import { newId } from '../../app/ids'
import { router } from '../../app/router'
import { useSession } from '../../app/session'
import { offerUndo } from '../../app/undo'
import { language, t } from '../../locales/index'
import ModalDialog from '../../ui/ModalDialog.vue'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import { campaignLabel, createCampaign } from '../campaign-actions'
import { useCharacters } from '../characters'
import { displayName } from '../display-name'
import ChangeList from './ChangeList.vue'
import ConversionReview from './ConversionReview.vue'

const SHOWN_AT_FIRST = 10

const { characters, houseRules, campaign, afterwards } = defineProps<{
  characters: Character[]
  houseRules: HouseRules
  campaign?: { name: string; edition: string; table: CampaignTable; scenes: Scene[]; hasEncounters: boolean }
  afterwards?: () => unknown
}>()
const emit = defineEmits<{ close: [] }>()
const session = useSession()
const documents = useDocuments()

const from = editionOf(campaign ?? characters[0] ?? { edition: '' })
const conversion = conversionFrom(from)
const to = conversion?.to ?? from
const code = shallowRef<Awaited<ReturnType<Conversion['load']>>>()
void conversion?.load().then((loaded) => (code.value = loaded))
onUnmounted(() => afterwards?.())

const fitting = campaign ? [] : session.campaigns.filter(({ deleted, edition }) => !deleted && edition === to.id)
const destination = ref((fitting.find(({ id }) => id === session.campaignId) ?? fitting.at(-1))?.id)
const name = ref(campaign?.name ?? session.campaign?.name ?? '')
const namesakes = shallowRef<string[]>([])
watchEffect(async () => {
  const campaignId = destination.value
  namesakes.value = []
  if (!campaignId) return
  const [{ roster }] = await Promise.all([
    ask('campaigns.open', { campaignId }),
    documents.load([{ kind: 'rules', id: campaignId }]),
  ])
  const isThere = (own: string): boolean => roster.some((entry) => !entry.deleted && sameName(entry.name, own))
  if (campaignId === destination.value) namesakes.value = characters.map(displayName).filter(isThere)
})

const whole = computed(() => campaign && code.value?.convertCampaign({ ...campaign, houseRules }))
const choices = ref<Partial<Record<string, SuccessorChoices>>>({})
const shown = ref(SHOWN_AT_FIRST)
const newIds = new Map<string, string>()
const copies = characters.map((character) => {
  const id = newId()
  newIds.set(character.id, id)
  return computed(() => {
    const newHouseRules = whole.value?.houseRules ?? documents.held.rules.get(destination.value ?? '')
    const setting = { id, language: language.value, houseRules, newHouseRules }
    return code.value?.convertCharacter(character, setting, choices.value[id])
  })
})
const reviewed = computed(() => copies.slice(0, shown.value).flatMap((copy) => copy.value ?? []))

const tableEdits = (campaignId: string, { journal, encounters, ...table }: CampaignTable): Edit[] => [
  { kind: 'table', id: campaignId, set: table },
  ...journal.map((entry) =>
    creationOf('diaryEntry', idInCampaign(campaignId, entry.id), { ...entry, campaignId, deleted: false }),
  ),
]

const sceneCreation = (campaignId: string, scene: Scene): Edit =>
  creationOf('scene', idInCampaign(campaignId, scene.id), { ...withCastOf(scene, newIds), campaignId, deleted: false })

async function confirm(): Promise<void> {
  const made = copies.flatMap((copy) => copy.value?.character ?? [])
  const { creationsOf } = useCharacters()
  const { houseRules: rules, table, scenes = [] } = whole.value ?? {}
  const fill = (id: string): Edit[] => [
    ...creationsOf(made, id),
    ...(rules && table ? [{ kind: 'rules', id, set: { ...rules } } as const, ...tableEdits(id, table)] : []),
    ...scenes.map((scene) => sceneCreation(id, scene)),
  ]
  const campaignId = destination.value
  const text = t('importing.converted', { names: campaign?.name ?? made.map(displayName).join(', ') })
  emit('close')
  const done = await (campaignId
    ? useActions().perform({ campaignId, name: text }, ...fill(campaignId))
    : createCampaign(name.value, to.id, fill))
  await router.push(campaign ? '/table' : `/character/${made[0]?.id}`)
  offerUndo(text, done)
}
</script>

<template>
  <ModalDialog
    :title="t('importing.convertTitle', { from: from.id, to: to.id })"
    :confirm="t('importing.makeCopy', { count: characters.length })"
    :disabled="!code || (!destination && !name.trim())"
    width="58rem"
    @close="emit('close')"
    @confirm="confirm"
  >
    <p>{{ t('importing.convertIntro') }} {{ campaign ? t('importing.logStays') : '' }}</p>
    <div class="row bottom">
      <SelectField
        v-if="fitting.length > 0"
        v-model="destination"
        :label="t('roster.goesTo')"
        :options="[
          ...fitting.map((each) => ({ value: each.id, label: campaignLabel(each) })),
          { value: undefined, label: t('roster.newOfEdition', { edition: to.id }) },
        ]"
      />
      <TextField v-if="!destination" v-model="name" class="grow" :label="t('roster.campaignName')" />
    </div>
    <p v-if="namesakes.length > 0" class="banner danger">
      {{ t('importing.alreadyThere', { names: namesakes.join(', ') }) }}
    </p>
    <ChangeList v-if="whole?.changes.length" class="card small" :changes="whole.changes" />
    <ConversionReview
      v-for="copy in reviewed"
      :key="copy.character.id"
      :model-value="choices[copy.character.id] ?? []"
      :conversion="copy"
      @update:model-value="choices[copy.character.id] = $event"
    />
    <button v-if="characters.length > shown" type="button" class="button" @click="shown = Infinity">
      {{ t('roster.showMore', { count: characters.length - shown }) }}
    </button>
  </ModalDialog>
</template>
