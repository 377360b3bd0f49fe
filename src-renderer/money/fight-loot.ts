import { idInCampaign } from '@shared/api/keys'
import { afterLooting, lootOf } from '@shared/game/money/loot'
import { useSession } from '../app/session'
import { useFight } from '../fight/fight'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import type { TreasureOffer } from './hand-out'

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
        ...characters.flatMap(useCharacters().editTo),
      ]
    },
  }
}
