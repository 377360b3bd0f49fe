// A small fight for tests, played through the steps that the screen takes.
import type { Edition } from '../edition'
import { previewAttack, strike, type Attack } from '../fight/attack/attack'
import type { FightContext } from '../fight/state/fight-state'
import { addCondition, setTactics } from '../fight/turns/conditions'
import { typeInitiative } from '../fight/turns/initiative'
import { tryManover } from '../fight/attack/manover'
import { previewManover, type ManoverAttempt } from '../fight/attack/manover-plan'
import { joinEncounter, newEncounter } from '../fight/turns/roster'
import { beginTurns, nextRound } from '../fight/turns/rounds'
import type { Encounter } from '../fight/schema'
import type { DiceStepResult } from '../fight/state/steps'
import { viewOf } from '../fight/view/view'
import { deriveSheet } from '../sheet'
import { ID, characterKit, melee, type Spec } from './characters'

export const [HERO, FOE, THIRD] = [1, 2, 3]

/** Two attacks with a long sword, and no armour. */
const SWORDSMAN: Spec = { level: 9, gyorsasag: 1, skills: { Kardvívás: 9 }, weapons: [melee('Kard, hosszú')] }

/** The first fighter stands against the others; each is the swordsman but for what its spec says. */
export function boutsIn(edition: Edition) {
  const { RULES, character } = characterKit(edition)
  return (hero: Spec = {}, foe: Spec = {}, ...others: Spec[]) => {
    const sheets = [hero, foe, ...others].map((spec, index) =>
      deriveSheet(RULES, { ...character({ ...SWORDSMAN, ...spec }), id: `${ID.slice(0, -1)}${index}` }),
    )
    const context: FightContext = { rules: RULES, sheetOf: (id) => sheets.find((sheet) => sheet.character.id === id) }
    const start = sheets.reduce(
      (fight, sheet, index) => joinEncounter(context, fight, sheet.character, Math.min(1, index)),
      newEncounter(ID, '', ['A', 'B']),
    )
    return boutOf(context, start)
  }
}

/** A bout never changes: each step gives the next one. */
export class Bout {
  constructor(
    readonly context: FightContext,
    readonly fight: Encounter,
  ) {}

  take<Args extends unknown[]>(
    step: (context: FightContext, fight: Encounter, ...args: Args) => Encounter,
    ...args: Args
  ): Bout {
    return boutOf(this.context, step(this.context, this.fight, ...args))
  }

  /** Entries as `id` or `id grade`. */
  give(who: number, ...entries: string[]): Bout {
    return entries.reduce<Bout>((bout, text) => {
      const [id = '', number] = text.split(' ')
      const choice = { id, grade: number === undefined ? undefined : Number(number) }
      const condition = this.context.rules.edition.fights.conditions.get(id)
      if (condition?.id !== id) return bout.take(setTactics, who, [...bout.row(who).state.tactics, choice])
      return bout.take(addCondition, who, { ...choice, other: condition.other === 'mutual' ? FOE : undefined })
    }, this)
  }

  /** The next round, with these initiative dice. Whoever burns rolls a 10. */
  round(...faces: number[]): Bout {
    const rolled = faces.reduce<Bout>(
      (bout, face, index) => bout.take(typeInitiative, index + 1, face),
      this.take(nextRound, () => 10),
    )
    return rolled.take(beginTurns)
  }

  row(who = HERO) {
    const row = viewOf(this.context, this.fight).rows[who - 1]
    if (!row) throw new Error(`No fighter ${who}`)
    return row
  }

  has(who: number): string[] {
    const { conditions, effects = [], pendingEffects = [] } = this.row(who).state
    return [...conditions, ...effects, ...pendingEffects].map(({ id }) => id)
  }

  preview(attack: Partial<Attack> = {}) {
    return previewAttack(this.context, this.fight, { attacker: HERO, defender: FOE, ...attack })
  }

  settled<Result>(answer: DiceStepResult<Result>) {
    if (answer.asks) throw new Error(`Asks for ${answer.asks.role}`)
    return { ...answer, next: boutOf(this.context, answer.encounter) }
  }

  /** Dice beyond `faces` show their highest. */
  strike(faces: number[], attack: Partial<Attack> = {}) {
    const throws = { faces, roll: (highest: number) => highest }
    return this.settled(strike(this.context, this.fight, { attacker: HERO, defender: FOE, ...attack }, throws))
  }

  weigh(manover: string, attempt: Partial<ManoverAttempt> = {}) {
    return previewManover(this.context, this.fight, { actor: HERO, foe: FOE, manover, ...attempt })
  }

  /** Wins every phase; `faces` are the dice that follow. */
  pullOff(manover: string, ...faces: number[]) {
    return this.pullOffAs(manover, {}, ...faces)
  }

  pullOffAs(manover: string, how: Partial<ManoverAttempt>, ...faces: number[]) {
    const attempt = { actor: HERO, foe: FOE, manover, modifier: -20, ...how }
    const best = this.context.rules.edition.fights.faces
    const phases = this.weigh(manover, how).phases.map(({ phase }) =>
      phase === 'M' ? 1 : phase === 'E' ? 10 : best - 1,
    )
    const throws = { faces: [...phases, ...faces], roll: (highest: number) => highest }
    return this.settled(tryManover(this.context, this.fight, attempt, throws))
  }
}

const boutOf = (context: FightContext, fight: Encounter): Bout => new Bout(context, fight)

export const BACK = { attacker: FOE, defender: HERO }

function figuresOf(bout: Bout, face: number) {
  const { ke, keAdvantage, attacks, isUp } = bout.row()
  if (!isUp) return { out: 1 }
  const [own, foe] = [bout.preview(), bout.preview(BACK)]
  const missed = (attack: Partial<Attack>): number =>
    bout.strike([face], { ...attack, free: true, overrules: { hit: false } }).result.harm.veLoss
  const attacking = attacks > 0 && {
    te: own.te.total,
    teSteps: own.advantage,
    sp: own.damage.sp?.total,
    spSteps: own.damage.steps,
    spDie: own.damage.faces,
    takes: missed({}),
  }
  return {
    ke: ke.total,
    keSteps: keAdvantage,
    ve: foe.ve.total,
    attacks,
    blade: own.reach.gap,
    loses: missed(BACK),
    foeTe: foe.te.total,
    foeVe: own.ve.total,
    ...attacking,
  }
}

/** How much each figure changes; `takes` and `loses` are the VÉ of the hero's and the foe's miss with `face`. */
export type Changes = Partial<Record<keyof ReturnType<typeof figuresOf>, number>>

export function changesBy(prepared: Bout, entries: string, face: number): Changes {
  const bout = prepared.take(nextRound, () => 10)
  const before = new Map(Object.entries(figuresOf(bout, face)))
  const after = Object.entries(figuresOf(bout.give(HERO, ...entries.split(', ')), face))
  const changes = after.map(([name, value = 0]) => [name, value - (before.get(name) ?? 0)] as const)
  return Object.fromEntries(changes.filter(([, change]) => change !== 0))
}

/** Phases, and the Ellenpróba's target beyond the foe's own values. */
export function termsOfManover(
  bout: Bout,
  id: string,
  how: Partial<ManoverAttempt> = {},
): { phases: string; difficulty?: number; isMet: boolean } {
  const { phases } = bout.weigh(id, how)
  const terms = phases.find(({ phase }) => phase === 'E')?.target.terms ?? []
  return {
    phases: phases.map(({ phase }) => phase).join(''),
    difficulty: terms.find(({ source }) => source === 'difficulty')?.amount,
    isMet: !terms.some(({ source }) => source === 'manover-unmet'),
  }
}

export const withFortely = (name: string, fok: number, rest: Spec = {}): Spec => ({
  fortelyok: { [name]: fok },
  ...rest,
})
export const armedWith = (name: string, rest: Spec = {}): Spec => ({ weapons: [melee(name)], ...rest })
export const wrestler = (level: number, fortelyok: Spec['fortelyok'] = {}): Spec =>
  armedWith('Puszta kéz', { skills: { Közelharc: level }, fortelyok })
