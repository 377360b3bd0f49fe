// Giving doses and rolling resistances, each as one action however many it is for.
import type { ActionResult, Edit } from '@shared/api/actions'
import type { Character } from '@shared/game/character/schema'
import type { CheckRolls } from '@shared/game/checks/rolls'
import { withEffect } from '@shared/game/effects/effects'
import {
  afterResistance,
  dueDosesOf,
  isDue,
  newDose,
  resistanceTo,
  strengthOfDose,
  type Dosing,
  type PendingDose,
} from '@shared/game/poison/dose'
import type { Poison } from '@shared/game/poison/schema'
import { diceOfCheck, type TypedFaces } from '@shared/game/table/dice'
import { useActions } from '../app/actions'
import { newId } from '../app/ids'
import { useRules } from '../app/rules'
import { currentScreen } from '../app/undo-controls'
import { isFighting } from '../fight/is-fighting'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { displayName } from '../roster/display-name'
import { rollRepeatably } from '../szilank/rerolls'
import { useLog } from '../table/dice/log'
import { recordOf } from '../table/dice/roll'
import { useParty } from '../table/party'

export interface Resistance {
  character: Character
  pending: PendingDose
  check: CheckRolls
}

/** With its entry in the log. */
export type RolledResistance = Resistance & { rollId?: string }

export interface Resisted {
  rolled: RolledResistance[]
  stored: Promise<ActionResult>
}

const resistanceOf = (character: Character, pending: PendingDose): Resistance => ({
  character,
  pending,
  check: resistanceTo({ rules: useRules().rulebook, character }, pending.dose),
})

/** Of those whom the window holds. One dose each, since what the first does may weigh on the next. */
export function dueResistances(): Resistance[] {
  const characters = useCharacters()
  return [...characters.loaded.values()].flatMap((character) => {
    const [pending] = characters.getUndeleted(character.id) ? dueDosesOf(character) : []
    return pending ? [resistanceOf(character, pending)] : []
  })
}

function become(id: string, change: (now: Character) => Character): Edit[] {
  const characters = useCharacters()
  const now = characters.getUndeleted(id)
  if (!now) return []
  const { effects, wounds } = change(now)
  return characters.editFor(id, (draft) => Object.assign(draft, { effects, wounds }))
}

function rollEach(resistances: Resistance[], typed: TypedFaces): RolledResistance[] {
  return resistances.map((resistance, index) => {
    const { character, pending, check } = resistance
    const dice = diceOfCheck(check)
    const about = { kind: 'resistance', poison: pending.name, strength: pending.dose.strength } as const
    function roll(faces?: TypedFaces): void {
      const record = recordOf([displayName(character)], about, dice, faces)
      const resist = (now: Character): Character =>
        afterResistance({ rules: useRules().rulebook, character: now }, pending, record.outcome === 'success')
      useLog().record(record, ...become(character.id, resist))
    }
    return { ...resistance, rollId: rollRepeatably({ by: character.id, dice, roll }, [typed[index] ?? []]) }
  })
}

const namesOf = (who: { character: Character }[]): string[] => who.map(({ character }) => displayName(character))

/** `typed` has a place for each resistance. */
export function rollResistances(resistances: Resistance[], typed: TypedFaces = []): Resisted {
  let rolled: RolledResistance[] = []
  const name = `${t('poison.resistance')}: ${namesOf(resistances).join(', ')}`
  const stored = useActions().asOne({ name, screen: currentScreen() }, () => (rolled = rollEach(resistances, typed)))
  return { rolled, stored }
}

export type DoseChoices = Omit<Dosing, 'isFighting'>

/** What each of the living would get. */
export const dosesFor = (victims: Character[], poison: Poison, choices: DoseChoices): Resistance[] =>
  victims
    .filter(({ wounds }) => wounds.state !== 'dead')
    .map((victim) => resistanceOf(victim, newDose(poison, { ...choices, isFighting: isFighting(victim.id) })))

/** Those that act at once are resisted in the same action, and `typed` has a place for each of them. */
export function giveDoses(
  victims: Character[],
  poison: Poison,
  choices: DoseChoices,
  typed: TypedFaces = [],
): Resisted {
  const doses = dosesFor(victims, poison, choices).map((each) => ({
    ...each,
    pending: { ...each.pending, uid: newId() },
  }))
  const name = t('poison.given', { poison: poison.name, names: namesOf(doses).join(', ') })
  const about = { kind: 'dose', poison: poison.name, strength: strengthOfDose(poison, choices.size) } as const
  let rolled: RolledResistance[] = []
  const stored = useActions().asOne({ name, screen: currentScreen() }, () => {
    void useParty().perform(
      name,
      useLog().creationFor({ who: namesOf(doses), about, dice: [] }),
      ...doses.flatMap(({ character, pending }) =>
        become(character.id, (now) => withEffect({ rules: useRules().rulebook, character: now }, pending)),
      ),
    )
    rolled = rollEach(
      doses.filter(({ pending }) => isDue(pending)),
      typed,
    )
  })
  return { rolled, stored }
}
