// `attack` and `simulate`: the files' characters in an encounter that lasts for one answer.
import { randomInt, randomUUID } from 'node:crypto'
import { findOrRefuse, findWithSubject, indexByName, type NameIndex } from '@shared/core/names'
import { decimal, percent, say } from '@shared/core/phrase'
import { Refusal } from '@shared/core/refusal'
import type { Language } from '@shared/core/text'
import type { DamageType } from '@shared/game/catalog/vocabulary'
import { weaponKey } from '@shared/game/character/knowledge'
import { previewAttack, strike } from '@shared/game/fight/attack/attack'
import { whyForbidden } from '@shared/game/fight/state/bans'
import { faintingCheck } from '@shared/game/fight/attack/checks'
import type { FightEntry } from '@shared/game/fight/catalog/entry'
import { combatantAt, fightStateOf, type FightContext } from '@shared/game/fight/state/fight-state'
import { damageAdvantage } from '@shared/game/fight/attack/outcome'
import { profileOf } from '@shared/game/fight/state/combat-profile'
import { withStatusesAsEffects } from '@shared/game/fight/state/released-statuses'
import { joinEncounter, newEncounter } from '@shared/game/fight/turns/roster'
import { shareSituation, type SituationScope } from '@shared/game/fight/turns/shared-situations'
import { MAX_FIGHTERS, type ActiveEntry, type Encounter, type FighterState } from '@shared/game/fight/schema'
import { simulation } from '@shared/game/fight/odds/simulate'
import { viewOf } from '@shared/game/fight/view/view'
import { deriveSheet, meleeWeapons, type Sheet } from '@shared/game/sheet'
import type { DieRole } from '@shared/game/table/die'
import { CONDUCT, describeEvent } from '@shared/wording/fights'
import { describeDie } from '@shared/wording/terms'
import { breakdownRows, textTable, verdict, type CommandOutput } from './output'
import { readParty, refuseForeignOptions } from './party'

export const MAX_SEED = 2 ** 31 - 1

/** The first `own` characters are one side. Each gets an id of its own, so a file named twice is two fighters. */
async function stage(
  files: string[],
  own: number,
  oneEach: boolean,
): Promise<{ context: FightContext; encounter: Encounter; sheets: Sheet[] }> {
  const { rules, members } = await readParty(files, { oneEach })
  if (members.length > MAX_FIGHTERS)
    throw new Refusal('too-many-fighters', { count: members.length, limit: MAX_FIGHTERS })
  const sheets = members.map(({ character }) => deriveSheet(rules, { ...character, id: randomUUID() }))
  const byId = new Map(sheets.map((sheet) => [sheet.character.id, sheet]))
  const context: FightContext = { rules, sheetOf: (id) => byId.get(id) }
  const encounter = sheets.reduce(
    (staged, { character }, index) => joinEncounter(context, staged, character, index < own ? 0 : 1),
    newEncounter(randomUUID(), '', ['1', '2']),
  )
  return { context, encounter, sheets }
}

function meleeKey(sheet: Sheet, typed: string): string {
  const weapons = [...meleeWeapons(sheet.weapons), profileOf(sheet).fist]
  const id = findOrRefuse(indexByName(weapons.map(({ weapon }) => weapon)), typed)?.id
  const found = weapons.find(({ weapon }) => weapon.id === id)
  if (found) return weaponKey(found.entry)
  const options = [...new Set(weapons.map(({ weapon }) => weapon.name))].join(', ')
  throw new Refusal('no-such-melee-weapon', { name: typed, character: sheet.character.name, options })
}

const choicesNamed = (
  index: NameIndex<FightEntry>,
  code: 'unknown-tactic' | 'unknown-situation',
  names: string[],
): ActiveEntry[] =>
  names.map((name) => {
    const found = findWithSubject(index, name)
    const grade = found?.subject === undefined ? undefined : Number(found.subject)
    if (!found || !Number.isInteger(grade ?? 0)) throw new Refusal(code, { name })
    return { id: found.entry.id, grade }
  })

const withSituations = (
  context: FightContext,
  encounter: Encounter,
  scope: SituationScope,
  names: string[],
): Encounter =>
  choicesNamed(context.rules.edition.fights.conditions, 'unknown-situation', names).reduce(
    (now, choice) => shareSituation(context, now, scope, choice),
    encounter,
  )

interface AttackOptions
  extends
    Record<'tactic' | 'defenderTactic' | 'situation' | 'defenderSituation' | 'sharedSituation', string[]>,
    Partial<Record<'veLost' | 'nth' | 'roll' | 'damageRoll' | 'armourRoll', number>> {
  weapon: string
  against?: string
  type?: DamageType
}

export async function attackCommand(
  files: string[],
  options: AttackOptions,
  language: Language,
): Promise<CommandOutput> {
  const { context, sheets, encounter: staged } = await stage(files, 1, true)
  const [own, foe] = sheets as [Sheet, Sheet]
  const [first, second] = staged.fighters as [FighterState, FighterState]
  const { fights, health } = context.rules.edition
  refuseForeignOptions(context.rules, { '--armour-roll': [options.armourRoll !== undefined, health.rollsForCover] })
  const situations = (names: string[], others: string[]): ActiveEntry[] => {
    const [held, shared] = [names, others].map((list) =>
      choicesNamed(fights.conditions, 'unknown-situation', list),
    ) as [ActiveEntry[], ActiveEntry[]]
    return [
      ...held,
      ...shared.filter(
        ({ id }) => fights.conditions.get(id)?.other === 'mutual' && !held.some((choice) => choice.id === id),
      ),
    ]
  }
  const attacker: FighterState = {
    ...first,
    weapon: meleeKey(own, options.weapon),
    tactics: choicesNamed(fights.tactics, 'unknown-tactic', options.tactic),
    conditions: situations(options.situation, options.defenderSituation),
    now: { ...first.now, used: (options.nth ?? 1) - 1 },
  }
  const defender: FighterState = {
    ...second,
    weapon: options.against && meleeKey(foe, options.against),
    tactics: choicesNamed(fights.tactics, 'unknown-tactic', options.defenderTactic),
    conditions: situations(options.defenderSituation, options.situation),
    wounds: { ...second.wounds, veLoss: options.veLost ?? second.wounds.veLoss },
    now: { ...second.now, charged: 'missed' },
  }
  const apart = withStatusesAsEffects(context.rules.edition, { ...staged, fighters: [attacker, defender] })
  const encounter = withSituations(context, apart, 'everyone', options.sharedSituation)
  const attack = { attacker: first.id, defender: second.id, type: options.type }
  const preview = previewAttack(context, encounter, attack)
  const { te, ve, faces, advantage, attacks, damage } = preview
  const ban =
    whyForbidden(profileOf(own, attacker.weapon), attacker) ??
    whyForbidden(profileOf(foe, defender.weapon), defender) ??
    preview.ban
  const { needs, chance } = ban ? { needs: null, chance: 0 } : preview
  const reason = ban && say(ban.reason, language)
  const json = {
    possible: !ban,
    reason,
    te: te.total,
    ve: ve.total,
    advantage,
    needs,
    chance,
    attacks,
    terms: te.terms,
    veTerms: ve.terms,
  }
  const lines = [
    `${own.character.name} → ${foe.character.name}: ${damage.weapon}`,
    ...textTable([...breakdownRows('TÉ', te, language), ...breakdownRows('VÉ', ve, language)]),
    ...(reason ? [reason] : faces > 0 ? [verdict(needs, describeDie(faces, advantage), chance, language)] : []),
  ]
  if (ban || (options.roll === undefined && faces > 0)) return { json, lines }

  // The checks that follow a wound are passed, as the answer gives only their chance.
  const given: Partial<Record<DieRole, number>> = {
    attack: options.roll,
    damage: options.damageRoll,
    armour: options.armourRoll ?? 1,
    faint: 10,
    riding: 10,
  }
  const thrown: number[] = []
  const steps = health.rollsForCover ? undefined : damageAdvantage(fights, damage, options.roll ?? 0)
  let answer = strike(context, encounter, attack, {})
  while (answer.asks) {
    const face = given[answer.asks.role]
    if (face === undefined)
      return {
        json: { ...json, outcome: { hit: true, damageAdvantage: steps } },
        lines: [...lines, say(['Talál.', 'It hits.'], language)],
      }
    thrown.push(face)
    answer = strike(context, encounter, attack, { faces: thrown })
  }
  const { hit, harm, sp, ownVeLoss, fell } = answer.result
  const row = viewOf(context, answer.encounter).rows[1]
  const staysUp = faintingCheck(combatantAt(fightStateOf(context, answer.encounter), second.id))
  const fainted = fell && row && row.state.wounds.ep + row.state.wounds.fp < row.boxes
  const isChecked = fainted || answer.thrown.some(({ role }) => role === 'faint')
  const outcome = {
    hit,
    ...harm,
    sp: sp?.total,
    damageAdvantage: sp && steps,
    ownVeLoss: ownVeLoss || undefined,
    state: row?.column,
    condition: fainted ? 'hurt' : row?.condition,
    faint: isChecked ? Math.round((1 - staysUp.chance) * 1e6) / 1e6 : 0,
  }
  return {
    json: { ...json, outcome },
    lines: [...lines, ...answer.events.map((event) => describeEvent(encounter, event, language))],
  }
}

interface SimulateOptions extends Record<'against' | 'situation' | 'againstSituation' | 'sharedSituation', string[]> {
  runs: number
  seed?: number
}

export async function simulateCommand(
  files: string[],
  options: SimulateOptions,
  language: Language,
): Promise<CommandOutput> {
  const { members } = await readParty(files, { oneEach: false })
  const { context, encounter: staged } = await stage([...files, ...options.against], members.length, false)
  const scopes = [
    [0, options.situation],
    [1, options.againstSituation],
    ['everyone', options.sharedSituation],
  ] as const
  const encounter = scopes.reduce((now, [scope, names]) => withSituations(context, now, scope, names), staged)
  const forecast = simulation(context, encounter, options.seed ?? randomInt(MAX_SEED)).run(options.runs)
  const { runs, seed, sides, draw, rounds, fighters } = forecast
  const share = (chance: number): string => percent(chance, language)
  return {
    json: forecast,
    lines: [
      say(
        [
          '{runs} harc (seed: {seed}), átlagosan {mean} kör.',
          '{runs} fights (seed {seed}) of {mean} rounds on average.',
        ],
        language,
        { runs, seed, mean: decimal(Math.round(rounds.mean * 10) / 10, language) },
      ),
      ...textTable([
        ...sides.flatMap(({ win, low, high }, side) => [
          [
            say(['{n}. oldal győz', 'Side {n} wins'], language, { n: side + 1 }),
            share(win),
            `${share(low)} – ${share(high)}`,
          ],
          ...fighters
            .filter((fighter) => fighter.side === side)
            .map(({ name, fall }) => [say(['  {name} kidől', '  {name} falls'], language, { name }), share(fall)]),
        ]),
        [say(['Döntetlen', 'A draw'], language), share(draw)],
      ]),
      ...CONDUCT.map((phrase) => say(phrase, language)),
    ],
  }
}
