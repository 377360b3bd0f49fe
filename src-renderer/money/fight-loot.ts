import type { Edit } from '@shared/api/actions'
import { editOf } from '@shared/api/edits'
import { idInCampaign } from '@shared/api/keys'
import type { Character } from '@shared/game/character/schema'
import { afterLooting, lootOf, withCopiesUnlooted } from '@shared/game/money/loot'
import { useDocuments } from '../app/documents'
import { useSession } from '../app/session'
import { useEncounters } from '../fight/encounters'
import { useFight } from '../fight/fight'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import type { TreasureOffer } from './hand-out'

const unendedKeys = (): string[] =>
  useEncounters().listed.flatMap(({ id, phase }) =>
    phase === 'ended' ? [] : idInCampaign(useSession().campaignId, id),
  )

/** Before looting, as they may have copies of the fallen. */
export const loadUnendedEncounters = (): Promise<void> =>
  useDocuments().load(unendedKeys().map((id) => ({ kind: 'encounter', id })))

const editsOfCopies = (looted: Character[]): Edit[] =>
  unendedKeys().flatMap((id) => {
    const held = useDocuments().held.encounter.get(id)
    if (!held) return []
    const fighters = withCopiesUnlooted(useFight().context, held, looted)
    const isSame = fighters.every((fighter, index) => fighter === held.fighters[index])
    return isSame ? [] : editOf('encounter', id, held, { ...held, fighters })
  })

/** What the fallen of the open fight carry. */
export function lootOffer(): TreasureOffer {
  const fight = useFight()
  return {
    title: t('money.lootOf', { name: fight.encounter?.name ?? '' }),
    sources: () => (fight.encounter ? lootOf(fight.context, fight.encounter) : []),
    editsFor(takings) {
      if (!fight.encounter) return []
      const { encounter, characters } = afterLooting(fight.context, fight.encounter, takings)
      const id = idInCampaign(useSession().campaignId, encounter.id)
      return [
        { kind: 'encounter', id, set: { fighters: encounter.fighters } },
        ...editsOfCopies(characters),
        ...characters.flatMap(useCharacters().editTo),
      ]
    },
  }
}
