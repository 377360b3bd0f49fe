// magia.papi.varazslatok: what each priest spell does at a Kisszféra. One whose page gives no figure leaves its name.
import { skillLevel, type CharacterContext } from '../character/knowledge'
import type { Effect } from '../effects/schema'
import { add, bans, type Change } from '../effects/vocabulary'
import { SCALES } from '../scales'
import type { Castable } from './priest'
import type { SpellDamage, SpellPayload } from './spell-payload'

const ANY = SCALES.spellTargets.max
const MINUTES_OF_A_DAY = 24 * 60
/** Gyógyító tűz burns for about half a day. */
const HOURS_OF_THE_PYRE = 12
const ALL = SCALES.wounds.max
const FOR_THE_FIGHT = { endsWithFight: true }
const CONCENTRATING = [...bans('casting'), add('maxAttacks', 0)]

interface Cast extends Castable {
  priest: CharacterContext
  /** The effect that bears the spell's name. Without an end it lasts until it is removed. */
  named(changes?: Change[], end?: Partial<Effect>): Effect[]
}
type Recipe = (cast: Cast) => SpellPayload

/** The value of the highest level that the Kisszféra reaches. */
const at = <Value>(kisszfera: number, byLevel: Record<number, Value>): Value | undefined =>
  Object.entries(byLevel).findLast(([level]) => Number(level) <= kisszfera)?.[1]

const onSelf: Recipe = ({ named }) => ({ mostTargets: 0, nature: 'helpful', effects: named() })
const onFriend: Recipe = ({ named }) => ({ mostTargets: 1, nature: 'helpful', effects: named() })
const whileConcentrating: Recipe = (cast) => ({ ...onSelf(cast), effects: cast.named(CONCENTRATING) })

const closesWounds: Recipe = ({ kisszfera }) => ({
  mostTargets: 1,
  nature: 'helpful',
  healing: {
    columns: at(kisszfera, { 3: 0, 7: 1, 8: 2, 10: 3, 12: 4 }),
    daze: at(kisszfera, { 3: [0, 1, 2, 2], 4: [0, 0, 1, 2], 5: [0, 0, 0, 1], 6: [] }),
    stopsBleeding: true,
  },
})

/** Nobody holds two, whichever spell gave them. */
const holyWeapon = (kisszfera: number): Effect => ({
  kind: 'spell',
  id: 'szent-fegyver',
  name: 'Szent fegyver',
  changes: [add('te', kisszfera), add('ve', kisszfera), ...bans('beingDisarmed')],
  ...FOR_THE_FIGHT,
})
const armsAlly: Recipe = ({ kisszfera }) => ({ mostTargets: 1, nature: 'helpful', effects: [holyWeapon(kisszfera)] })

function lightningOf({ priest, kisszfera }: Cast): SpellDamage {
  const widest = { dice: 1, ...priest.rules.edition.casting.widestScatter }
  const of = (dice: number, faces: number): SpellDamage['scatter'] => ({ dice, faces, times: 1 })
  return {
    sp: 30,
    scatter: at(kisszfera, { 3: widest, 8: of(3, 20), 10: of(2, 20), 12: of(1, 20), 15: of(1, 6) }),
    rounds: at(kisszfera, { 3: 6, 8: 5, 10: 3, 12: 1 }),
    isUncertain: kisszfera < 6,
  }
}

const FIRST_WARD = 5

function wardsOf({ priest, kisszfera }: Cast): Change[] {
  const bodily = Math.min(kisszfera, skillLevel(priest, 'anyag-szfera'))
  return [
    add('magicResistance', 2 * kisszfera, { when: 'astral' }),
    add('magicResistance', 2 * kisszfera, { when: 'mental' }),
    ...(bodily >= FIRST_WARD ? [add('magicResistance', 2 * bodily, { when: 'bodily' })] : []),
  ]
}

export const PRIEST_PAYLOADS: Record<string, Recipe> = {
  aldas: ({ kisszfera, named }) => ({
    mostTargets: ANY,
    nature: 'helpful',
    effects: named(
      at(kisszfera, {
        6: [
          add('skillCheck', 3, { skill: 'emberismeret', when: 'persuasion' }),
          add('magicResistance', kisszfera, { when: 'place' }),
        ],
      }),
    ),
  }),
  'asztral-atok': ({ named }) => ({ mostTargets: 1, nature: 'resisted', effects: named() }),
  asztralpillantas: onSelf,
  'belso-sikok-lenyei': onSelf,
  'betegseg-gyogyitasa': onFriend,
  elelemteremtes: onSelf,
  'eletero-szipolyozasa': () => ({ mostTargets: 1, drains: true }),
  'eloholt-teremtese': (cast) => ({ ...onSelf(cast), effects: cast.named([], { minutes: MINUTES_OF_A_DAY }) }),
  'engedelmesseg-allatok': ({ named }) => ({ mostTargets: 1, effects: named() }),
  'engedelmesseg-novenyek': onSelf,
  'evilagi-leny-idezese': onSelf,
  feltamasztas: ({ named }) => ({
    mostTargets: 1,
    nature: 'helpful',
    revives: true,
    onCaster: named([add('maxEp', -1)]),
  }),
  'golem-teremtese': (cast) => ({
    ...onSelf(cast),
    effects: cast.named(['idezes-szfera', 'anyag-szfera'].map((skill) => add('szfera', -2, { skill }))),
  }),
  'holtak-megelevenitese': whileConcentrating,
  'idojaras-befolyasolasa': whileConcentrating,
  'karhozott-szellem-megvaltasa': ({ named }) => ({ mostTargets: 1, nature: 'resisted', effects: named() }),
  'lelki-szenvedes-enyhitese': ({ named }) => ({
    mostTargets: 1,
    nature: 'helpful',
    effects: named([], { minutes: 14 * MINUTES_OF_A_DAY }),
  }),
  meregsemlegesites: onFriend,
  regeneracio: ({ priest, spell, kisszfera, named }) => ({
    mostTargets: priest.character.level,
    nature: 'helpful',
    onlyInFight: true,
    effects: named([add('healing', at(kisszfera, { 5: 1, 7: 2, 10: 3, 12: 4, 15: 5 }) ?? 0)], FOR_THE_FIGHT),
    whileSeveral: named(CONCENTRATING, { ...FOR_THE_FIGHT, name: `${spell.name} (Fenntartott)` }),
  }),
  sebgyogyitas: closesWounds,
  'szent-fegyver': armsAlly,
  'szferak-zeneje': () => ({ mostTargets: ANY, nature: 'helpful', healing: { fp: ALL } }),
  szertartas: onSelf,
  'testresz-visszanovesztese': onFriend,
  'tulvilagi-leny-idezese': onSelf,
  'vampir-fegyver': ({ kisszfera, named }) => ({
    mostTargets: 1,
    nature: 'helpful',
    effects: named([add('lifeDrain', at(kisszfera, { 5: 1, 7: 2, 10: 3 }) ?? 0)], FOR_THE_FIGHT),
  }),
  villamcsapas: (cast) => ({ mostTargets: ANY, damage: lightningOf(cast) }),
  'allathoz-hasonulas': (cast) => ({
    ...onFriend(cast),
    effects: cast.named([], { minutes: cast.priest.character.level }),
  }),
  'szent-fegyver-arel': armsAlly,
  solyomalak: (cast) => ({ ...onSelf(cast), effects: cast.named(bans('casting')) }),
  'az-elet-teremtoje': onSelf,
  'a-hit-vedelmezoje': (cast) => ({
    mostTargets: at(cast.kisszfera, { 7: 1, 9: 2, 11: ANY }) ?? 0,
    includesCaster: cast.step.level === 9,
    nature: 'helpful',
    effects: cast.named(wardsOf(cast), { minutes: cast.priest.character.level }),
  }),
  'a-josag-forrasa': ({ named }) => ({ mostTargets: ANY, nature: 'resisted', effects: named() }),
  'a-gyogyito': closesWounds,
  'a-tanito': ({ figure, named }) => ({
    mostTargets: ANY,
    nature: 'resisted',
    effects: named([], { grade: 1, minutes: figure * MINUTES_OF_A_DAY }),
    repeated: [...named([], { grade: 2, minutes: 2 * figure * MINUTES_OF_A_DAY }), ...named([], { grade: 3 })],
  }),
  'az-eretnekek-ostora': onSelf,
  // Its target is the sinner.
  'a-fekete-angyal': ({ priest, kisszfera, figure, named }) => ({
    mostTargets: 1,
    effects: named([add('magicResistance', -priest.character.level)], FOR_THE_FIGHT),
    onCaster: [holyWeapon(kisszfera), ...named([add('conjuredArmour', figure), ...bans('casting')], FOR_THE_FIGHT)],
  }),
  'gyogyito-tuz': () => ({
    mostTargets: 1,
    nature: 'helpful',
    healing: { ep: HOURS_OF_THE_PYRE, stopsBleeding: true },
  }),
}

export function payloadOfPriest(priest: CharacterContext, castable: Castable): SpellPayload {
  const { id, name, resistance } = castable.spell
  const named: Cast['named'] = (changes = [], end) => [
    { kind: 'spell', id, name, ...(changes.length > 0 && { changes }), ...end },
  ]
  return { resistance, ...(PRIEST_PAYLOADS[id] ?? onSelf)({ ...castable, priest, named }) }
}
