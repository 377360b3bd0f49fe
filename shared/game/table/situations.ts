// The book's szituációk that are checks, as presets.
import type { Phrase } from '../../core/phrase'
import type { Text } from '../../core/text'
import type { AttributeId } from '../attributes'
import type { Catalog } from '../catalog/catalog'
import { withTexts } from '../catalog/texts'
import type { CharacterContext } from '../character/knowledge'
import type { TableId } from '../checks/circumstance-tables'
import type { Circumstance } from '../checks/circumstances'
import { hasStatus } from '../effects/effects'
import { STABILISED } from '../effects/status'
import { lifeOf } from '../health/life'
import type { CheckSetup, Side } from './schema'

export interface Situation {
  name: Phrase
  /** Under `szituaciok/`. */
  page: string
  hint?: Phrase
  setup: CheckSetup
}

export const defineSituations = <Id extends string>(
  texts: Record<Id, { name: Text; hint?: Text }>,
  rows: Record<NoInfer<Id>, Pick<Situation, 'page' | 'setup'>>,
): Situation[] => withTexts(texts, rows)

type CalledFortely = Side['called'][number]

interface SideWriter {
  call(id: string, own?: Partial<CalledFortely>): CalledFortely
  /** Without a skill it is an attribute check. */
  side(skill: string | undefined, attribute: AttributeId, ...called: (string | CalledFortely)[]): Side
}

/** Writes sides by ids, and gives them the catalog's names. */
export function sideWriter({ skills, fortelyok }: Catalog): SideWriter {
  const call: SideWriter['call'] = (id, own) => ({ id, name: fortelyok.get(id)?.name ?? id, ...own })
  return {
    call,
    side: (skill, attribute, ...called) => ({
      skill: skill === undefined ? undefined : { id: skill, name: skills.get(skill)?.name ?? skill },
      attributes: [attribute],
      called: called.map((entry) => (typeof entry === 'string' ? call(entry) : entry)),
    }),
  }
}

export const against = (own: Side, target = 12, rest: Partial<CheckSetup> = {}): CheckSetup => ({
  ...own,
  target,
  ...rest,
})
export const opposed = (own: Side, opposing: Side): CheckSetup => ({ ...own, target: own.skill ? 12 : 5, opposing })

/** One of its tables gives the difficulty, and it starts on this row of that. */
export const byTables = (own: Side, row: Circumstance, target: number, ...tables: TableId[]): CheckSetup =>
  against(own, target, { circumstances: [row], tables })

export const JUMP_TABLES: TableId[] = ['run-up', 'load', 'jump-armour']

/** 061_03: on entering S4, and at each later wound. The skill is Fizikai, but this takes no movement. */
export const stayingConscious = (catalog: Catalog): CheckSetup =>
  against(sideWriter(catalog).side('fajdalomtures', 'edzettseg'), 12, { physical: false, vital: true })

/** 061_03: every two minutes at 0 ÉP. */
export const STAYING_ALIVE: CheckSetup = { attributes: ['edzettseg'], called: [], target: 5, vital: true }

/** The check that the character's wounds call for now. */
export function vitalCheckDue(context: CharacterContext): CheckSetup | undefined {
  const { condition, state } = lifeOf(context)
  if (condition === 'dying') return hasStatus(context.character, STABILISED) ? undefined : STAYING_ALIVE
  return condition === 'hurt' && state === 4 ? stayingConscious(context.rules) : undefined
}

/** Whether this is the check that the wounds call for, still. */
export function isVitalCheck(context: CharacterContext, setup: CheckSetup): boolean {
  const due = setup.vital && vitalCheckDue(context)
  return Boolean(due && due.skill?.id === setup.skill?.id)
}
