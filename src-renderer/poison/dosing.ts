// Giving doses and rolling resistances, each as one action however many it is for.
import type { ActionResult } from '@shared/api/actions'
import type { Character } from '@shared/game/character/schema'
import type { CheckRolls } from '@shared/game/checks/rolls'
import {
  dueDosesOf,
  isDue,
  newDose,
  resistanceTo,
  strengthOfDose,
  type DoseOptions,
  type PendingDose,
} from '@shared/game/poison/dose'
import type { Poison } from '@shared/game/poison/schema'
import { diceOfCheck, type TypedFaces } from '@shared/game/table/dice'
import { useActions } from '../app/actions'
import { ask } from '../app/bridge'
import { newId } from '../app/ids'
import { useRules } from '../app/rules'
import { runCommand } from '../app/run-command'
import { useSession } from '../app/session'
import { currentScreen } from '../app/undo-controls'
import { isInLoadedFight } from '../fight/is-fighting'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { displayName } from '../roster/display-name'
import { useLog } from '../table/dice/log'
import { recordOf } from '../table/dice/roll'
import { useParty } from '../table/party'
import { isOwn } from './poisons'
import { addDose, copiesInFight, faintingBy, settleDose, victimsAmong, type PoisonVictim } from './victims'

export interface DueResistance extends PoisonVictim {
  pending: PendingDose
  check: CheckRolls
}

/** With its entry in the log. */
export type RolledResistance = DueResistance & { rollId?: string }

interface Resisted {
  rolled: RolledResistance[]
  stored: Promise<ActionResult>
}

const resistanceOf = (victim: PoisonVictim, pending: PendingDose): DueResistance => ({
  ...victim,
  pending,
  check: resistanceTo({ rules: useRules().rulebook, character: victim.character }, pending.dose),
})

/** Reads all who carry a dose, seated or not, so that `dueResistances` misses none. */
export async function loadDosed(): Promise<void> {
  const { load } = useCharacters()
  await load(await ask('characters.withDoses', { campaignId: useSession().campaignId }))
}

/** Of those whom the window holds. One dose each, since what the first does may weigh on the next. */
export function dueResistances(): DueResistance[] {
  const { loaded, getUndeleted } = useCharacters()
  const held = [...loaded.values()].filter(({ id, effects }) => effects.length > 0 && getUndeleted(id))
  return victimsAmong(held, copiesInFight()).flatMap((victim) =>
    dueDosesOf(victim.character)
      .slice(0, 1)
      .map((pending) => resistanceOf(victim, pending)),
  )
}

/** A copy is no character, so it gives no command, and has no Szilánk to roll again with. */
function rollForCopy(resistance: DueResistance, typed: TypedFaces): string {
  const { character, pending, check } = resistance
  const about = { kind: 'resistance', poison: pending.name, strength: pending.dose.strength } as const
  const record = recordOf([character], about, diceOfCheck(check), typed, pending.dose.staysSecret)
  const hasPassed = record.outcome === 'success'
  const { dice: more, faints } = faintingBy(resistance, pending, hasPassed)
  const rollId = useLog().record({ ...record, about: { ...about, faints }, dice: [...record.dice, ...more] })
  settleDose(resistance, pending, hasPassed, faints)
  return rollId
}

function rollEach(resistances: DueResistance[], typed: TypedFaces): RolledResistance[] {
  return resistances.map((resistance, index) => {
    const { character, copy, pending } = resistance
    const own = [typed[index] ?? []]
    const rollId = copy
      ? rollForCopy(resistance, own)
      : runCommand(character.id, { kind: 'resistance', pending, typed: own }).rollId
    return { ...resistance, rollId }
  })
}

const namesOf = (who: PoisonVictim[]): string[] => who.map(({ character }) => displayName(character))

/** `typed` has a place for each resistance. */
export function rollResistances(resistances: DueResistance[], typed: TypedFaces = []): Resisted {
  let rolled: RolledResistance[] = []
  const name = `${t('poison.resistance')}: ${namesOf(resistances).join(', ')}`
  const stored = useActions().asOne({ name, screen: currentScreen() }, () => (rolled = rollEach(resistances, typed)))
  return { rolled, stored }
}

type DoseChoices = Omit<DoseOptions, 'isFighting'>

/** What each of the living would get. */
export const dosesFor = (victims: PoisonVictim[], poison: Poison, choices: DoseChoices): DueResistance[] =>
  victims
    .filter(({ character }) => character.wounds.state !== 'dead')
    .map((victim) =>
      resistanceOf(
        victim,
        newDose(poison, { ...choices, isFighting: !!victim.copy || isInLoadedFight(victim.character.id) }),
      ),
    )

/** Those that act at once are resisted in the same action, and `typed` has a place for each of them. */
export function giveDoses(
  victims: PoisonVictim[],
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
      useLog().creationFor(
        recordOf(
          doses.map(({ character }) => character),
          about,
          [],
          [],
          choices.isSecret,
        ),
      ),
    )
    for (const dose of doses) addDose(dose, dose.pending)
    rolled = rollEach(
      doses.filter(({ pending }) => isDue(pending)),
      typed,
    )
  })
  return { rolled, stored }
}

/** For a resistance that was rolled as a check: the poison acts at once. It is part of an action, which has the name. */
export function actOnResisted(
  character: Character,
  poison: Poison,
  { strength, hasPassed }: { strength: number; hasPassed: boolean },
  isRolledInSecret = false,
): void {
  const isSecret = isRolledInSecret || isOwn(poison)
  const pending = { ...newDose(poison, { size: 'normal', isSecret, isFighting: false }), uid: newId() }
  const { dice, faints } = faintingBy({ character }, pending, hasPassed)
  const about = { kind: dice.length > 0 ? 'resistance' : 'dose', poison: poison.name, strength, faints } as const
  useLog().record({ who: [displayName(character)], by: [character.id], about, dice, ...(isSecret && { secret: true }) })
  settleDose({ character }, pending, hasPassed, faints)
}
