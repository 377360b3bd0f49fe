// Wounds, healing and a change of weapons for several characters, each as one action.
import type { Harm } from '@shared/game/health/damage'
import { afterHarm, afterHealing } from '@shared/game/health/wounds'
import { takeInHand, weaponFor, type Arms } from '@shared/game/table/arms'
import { notify } from '../app/notices'
import { useRules } from '../app/rules'
import { offerUndo } from '../app/undo'
import { t } from '../locales/index'
import { changeCharacters } from '../roster/change-many'
import { useCharacters, type CharacterRecipe } from '../roster/characters'
import { displayName } from '../roster/display-name'
import { changeOfWounds } from '../sheet/vitals/wounding'
import { amountLabel } from './amount'

async function change(ids: string[], nameOf: (names: string) => string, recipe: CharacterRecipe): Promise<void> {
  const { name, result } = await changeCharacters(ids, nameOf, recipe)
  if (result.actionId) offerUndo(name, result)
}

export const harmCharacters = (ids: string[], harm: Partial<Harm>): Promise<void> =>
  change(
    ids,
    (names) => t('harm.damaged', { names, amount: amountLabel(harm) }),
    changeOfWounds({ rules: useRules().rulebook }, (now) => afterHarm(now, harm)),
  )

export const healCharacters = (ids: string[], healing: Partial<Harm>): Promise<void> =>
  change(
    ids,
    (names) => t('harm.healed', { names, amount: amountLabel(healing) }),
    changeOfWounds({ rules: useRules().rulebook }, ({ character }) => afterHealing(character.wounds, healing)),
  )

/** Those who have no such weapon keep what they hold, and are named. */
export async function armCharacters(ids: string[], arms: Arms): Promise<void> {
  const { getUndeleted, sheetOf } = useCharacters()
  await change(
    ids,
    (names) => `${names}: ${t(`selection.${arms}`)}`,
    (draft) => {
      const character = getUndeleted(draft.id)
      if (character) takeInHand(draft, sheetOf(character), arms)
    },
  )
  const without = ids.flatMap((id) => getUndeleted(id) ?? []).filter((each) => !weaponFor(sheetOf(each), arms))
  if (without.length > 0) notify({ text: t('selection.unarmed', { names: without.map(displayName).join(', ') }) })
}
