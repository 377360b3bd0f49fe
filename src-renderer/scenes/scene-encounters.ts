// A scene's fights.
import type { ListedEncounter } from '@shared/api'
import { creationOf } from '@shared/api/edits'
import { idInCampaign } from '@shared/api/keys'
import type { ListedScene } from '@shared/api/scenes'
import { freeName } from '@shared/core/numbering'
import { asStored, type StoredEncounter } from '@shared/game/fight/schema'
import { joinEncounter, newEncounter } from '@shared/game/fight/turns/roster'
import { CAMPS } from '@shared/game/table/camps'
import { withEncounterUids } from '@shared/game/uids'
import { useDocuments } from '../app/documents'
import { newId } from '../app/ids'
import { router } from '../app/router'
import { useSession } from '../app/session'
import { useEncounters } from '../fight/encounters'
import { useFight } from '../fight/fight'
import { currentFightContext } from '../fight/steps'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { livingOf, presentJkIds } from '../roster/present-jks'
import { useParty } from '../table/party'
import { castOf } from './cast'
import { performOnScenes, sceneEdits } from './editing'
import { sceneName, useScenes } from './scenes'

export const encountersOf = ({ encounters }: ListedScene): ListedEncounter[] =>
  encounters.flatMap((id) => useEncounters().listed.find((listed) => listed.id === id) ?? [])

/** One that ended long ago is listed only once it is loaded. */
export const loadEncountersOf = ({ encounters }: ListedScene): Promise<void> =>
  useDocuments().load(encounters.map((id) => ({ kind: 'encounter', id: idInCampaign(useSession().campaignId, id) })))

export const phaseLabel = ({ phase }: ListedEncounter): string =>
  t(phase === 'prepared' ? 'fight.prepared' : phase === 'ended' ? 'fight.over' : 'fight.running')

export function openEncounter(id: string): Promise<unknown> {
  useFight().open(id)
  return router.push('/fight')
}

/** The cast of the encounter's scenes who are not in it, such as those who were cast after it was made. */
export function castLeftOutOf({ id, fighters }: StoredEncounter): string[] {
  const cast = useScenes().all.flatMap((scene) => (scene.encounters.includes(id) ? castOf(scene) : []))
  return [...new Set(cast.map((entry) => entry.id))].filter(
    (each) => !fighters.some(({ character }) => character === each),
  )
}

/** A new encounter of the scene, with the party and the cast each in their camp. Returns its id. */
export async function addEncounter(scene: ListedScene): Promise<string> {
  const { campaignId } = useSession()
  const ids = await livingOf([...new Set([...presentJkIds(), ...castOf(scene).map(({ id }) => id)])])
  await useScenes().load([scene.id])
  const taken = useEncounters().listed.map(({ name }) => name)
  const context = currentFightContext()
  const made = ids
    .flatMap((id) => useCharacters().getUndeleted(id) ?? [])
    .reduce(
      (encounter, character) =>
        joinEncounter(context, encounter, character, CAMPS.indexOf(useParty().campOf(character))),
      newEncounter(newId(), freeName(sceneName(scene), taken), [t('fight.friends'), t('fight.foes')]),
    )
  const stored = withEncounterUids({ ...asStored(made), campaignId, deleted: false }, newId)
  await performOnScenes(
    `${sceneName(scene)}: ${t('fight.new')}`,
    creationOf('encounter', idInCampaign(campaignId, made.id), stored),
    ...sceneEdits(scene.id, ({ encounters }) => encounters.push(made.id)),
  )
  return made.id
}
