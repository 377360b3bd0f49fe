// An attack that is being set up or thrown. It is kept with the table's set-up, so that a restart finds it as it was.
import { z } from 'zod'
import { line, prose } from '../../../core/fields'
import { DAMAGE_TYPES } from '../../catalog/vocabulary'
import { rolledSchema } from '../../table/die'
import type { FighterId, FighterState, StoredEncounter } from '../schema'
import type { Attack } from './attack'

const number = z.int().optional()

export const blowDraftSchema = z.object({
  type: z.enum(DAMAGE_TYPES).optional(),
  hit: z.boolean().optional(),
  numbers: z.partialRecord(z.enum(['te', 've', 'advantage', 'sp', 'ep', 'fp', 'veLoss']), z.int()).optional(),
})

const attempt = z.object({
  points: number,
  counterPoints: number,
  others: z.array(z.int()).optional(),
  variant: line.optional(),
  isHumanoid: z.boolean().optional(),
  numbers: z.partialRecord(z.enum(['difficulty', 'modifier']), z.int()).optional(),
})

/** Names the turn that a draft belongs to. A Kaszabolás is struck in the same pass, and a player may have earned it. */
export function draftKeyOf({ id, round, pass, turn, fighters }: Partial<StoredEncounter> = {}): string {
  return [id, round, pass, turn, fighters?.find((fighter) => fighter.id === turn)?.now.cleaves || []].flat().join()
}

/** An aim is taken for one shot, so it is spent when this count has grown. */
export const shotsFiredBy = ({ story }: Pick<StoredEncounter, 'story'>, fighter: FighterId): number =>
  story.filter(({ kind, who }) => kind === 'shot' && who === fighter).length

export const draftWeaponOf = ({ opensWith, weapon }: FighterState): string | undefined => opensWith ?? weapon

/** What was set for a shot is not meant for the sword that is drawn after it, nor for another target. */
export const blowOfDraft = (
  draft: Partial<TurnDraft>,
  attacker: FighterState,
  target?: FighterId,
): BlowDraft | undefined =>
  draft.target === target && draft.weapon === draftWeaponOf(attacker) ? draft.blow : undefined

export const withBlowDraft = (attack: Attack, { type, numbers, hit }: BlowDraft = {}): Attack => ({
  ...attack,
  type,
  overrules: { ...numbers, hit },
})

export const turnDraftSchema = z.object({
  /** The turn that it belongs to. */
  of: prose,
  /** Whom the KM has granted an attack, and whom the attacker has turned to. */
  outOfTurn: number,
  target: number,
  manover: line.optional(),
  dodges: z.boolean().optional(),
  blow: blowDraftSchema.optional(),
  /** The weapon that `blow` was set for, from `draftWeaponOf`. */
  weapon: line.optional(),
  attempt: attempt.optional(),
})

/** The dice so far, and the attack that they belong to. */
export const halfThrownSchema = z.object({ of: prose, dice: z.array(rolledSchema) })

export type TurnDraft = z.infer<typeof turnDraftSchema>
export type BlowDraft = z.infer<typeof blowDraftSchema>
export type AttemptDraft = z.infer<typeof attempt>
