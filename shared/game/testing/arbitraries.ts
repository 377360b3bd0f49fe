// Any character, check and shot within the scales, legal or not.
import fc from 'fast-check'
import { keysOf, recordFromKeys } from '../../core/keys'
import { ATTRIBUTES } from '../attributes'
import { PIECES, SHIELDS, SHIELD_PLACES } from '../catalog/armoury'
import { CHARACTER_KINDS, ITEM_SIZES } from '../catalog/vocabulary'
import type { Character, FortelyEntry, SkillEntry, WeaponEntry } from '../character/schema'
import type { SkillCheck } from '../checks/skill-check'
import type { Edition } from '../edition'
import type { Shot } from '../ranged/shot'
import { linksOfSkill } from '../rulebook'
import { SCALES } from '../scales'
import { characterKit } from './characters'

export const between = (min: number, max: number) => fc.integer({ min, max })
const keyOf = <Key extends string>(table: Record<Key, unknown>) => fc.constantFrom(...keysOf(table))
const maybe = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 2 })
const upTo = <Item>(maxLength: number, item: fc.Arbitrary<Item>) => fc.array(item, { maxLength, size: 'max' })
const record = <Value>(model: { [Key in keyof Value]: fc.Arbitrary<Value[Key]> }) =>
  fc.record(model, { noNullPrototype: true }) as fc.Arbitrary<Value>

const SUBJECTS = ['Közös', 'kovács', 'Papi', 'Magasmágia', 'Amund', 'Dzsenn']

const entryOf = (entries: { id: string; name: string; repeatable: boolean }[]) =>
  fc
    .tuple(fc.constantFrom(...entries), maybe(fc.constantFrom(...SUBJECTS)))
    .map(([{ id, name, repeatable }, subject]) => ({ id, name, subject: repeatable ? subject : undefined }))

export const anyAttributes = record(recordFromKeys(ATTRIBUTES, () => fc.integer(SCALES.attribute)))
export const anyPoints = fc.integer(SCALES.modifierPoints)

export function arbitrariesOf(edition: Edition) {
  const { armoury, checks, shots } = edition
  const { RULES, character } = characterKit(edition)
  const BLANK = character()
  const advantage = checks.hasAdvantage && { advantage: maybe(fc.integer(SCALES.advantage)) }

  // What the formulas read comes up more often than its share of the catalog.
  const READ_SKILLS = [
    ...Object.values(RULES.harcmodorok).flat(),
    'tradicio',
    'akrobatika',
    'fajdalomtures',
    'nyelvtanulas',
    'pszi-hasznalat',
  ]
  const READ_GROUPS = ['harci', 'tavharc', 'lovas', 'slan', 'hatrany', 'kiemelt']

  const anySkill: fc.Arbitrary<SkillEntry> = fc
    .tuple(
      fc.oneof(entryOf(RULES.skills.all), entryOf(RULES.skills.all.filter(({ id }) => READ_SKILLS.includes(id)))),
      fc.integer(SCALES.skill),
    )
    .map(([entry, level]) => ({ ...entry, level }))

  const anyFortely: fc.Arbitrary<FortelyEntry> = fc
    .tuple(
      fc.oneof(
        entryOf(RULES.fortelyok.all),
        entryOf(RULES.fortelyok.all.filter(({ group }) => READ_GROUPS.includes(group))),
      ),
      fc.integer(SCALES.fok),
      between(0, 9),
    )
    .map(([entry, fok, luck]) => ({ ...entry, fok, gift: luck === 9 }))

  const weaponOfKind = (kind: WeaponEntry['kind']): fc.Arbitrary<WeaponEntry> =>
    fc
      .tuple(
        fc.constantFrom<{ id: string; name: string }>(...RULES[kind].all, { id: 'custom-sajat', name: 'Saját' }),
        record({
          mesterfegyver: fc.integer(SCALES.fok),
          quality: fc.integer(SCALES.weaponQuality),
          builtForEro: maybe(fc.integer(SCALES.builtForEro)),
          oneHanded: fc.boolean(),
          hand: maybe(fc.constantFrom('main' as const, 'off' as const)),
        }),
      )
      .map(([{ id, name }, rest]) => ({ id, name, kind, ...rest }))

  const anyWeapon = fc.oneof(weaponOfKind('melee'), weaponOfKind('ranged'))

  const condition = {
    armour: maybe(
      record({
        name: fc.constant(''),
        structure: keyOf(armoury.structures),
        metal: keyOf(armoury.metals),
        quality: fc.integer(SCALES.armourQuality),
        workmanship: keyOf(armoury.workmanships),
        pieces: fc.subarray(keysOf(PIECES)),
        worn: fc.boolean(),
        ...(armoury.fits && { fit: keyOf(armoury.fits), damage: between(0, 12) }),
      }),
    ),
    shield: maybe(record({ size: keyOf(SHIELDS), place: fc.constantFrom(...SHIELD_PLACES) })),
    wounds: record({ ep: between(0, 14), fp: between(0, 14), veLoss: between(0, 60) }),
  }

  const anyCharacter: fc.Arbitrary<Character> = record({
    ...condition,
    kind: fc.constantFrom(...CHARACTER_KINDS),
    race: fc.constantFrom(...RULES.races.all.map(({ id }) => id), 'Saját faj'),
    level: fc.integer(SCALES.level),
    attributes: anyAttributes,
    hm: record({ te: anyPoints, ve: anyPoints }),
    cm: fc.oneof(between(0, 60), anyPoints),
    skills: upTo(12, anySkill),
    fortelyok: upTo(24, anyFortely),
    weapons: fc
      .tuple(weaponOfKind('ranged'), upTo(4, weaponOfKind('melee')))
      .map(([first, others]) => [first, ...others]),
    equipment: upTo(
      3,
      record({ name: fc.constant('Zsák'), size: fc.constantFrom(...ITEM_SIZES), count: between(0, 3) }),
    ),
  }).map((choices) => ({ ...BLANK, ...choices }))

  const LINKED_SKILLS = ['lexikum', 'kvantikum', 'eszleles', 'emberismeret', 'varosi-jartassag', 'lopakodas-rejtozes']
  const anyAttribute = fc.constantFrom(...ATTRIBUTES)

  function anyCheckOf(id: string): fc.Arbitrary<SkillCheck> {
    const linked = linksOfSkill(RULES, id).map(({ fortely }) => ({
      id: fortely,
      name: RULES.fortelyok.get(fortely)!.name,
    }))
    const rarely = <Value>(value: fc.Arbitrary<Value>) =>
      fc.oneof(fc.constant(undefined), fc.constant(undefined), value)
    return record<SkillCheck>({
      skill: fc.constant({ id, name: RULES.skills.get(id)!.name }),
      attributes: fc.uniqueArray(anyAttribute, { minLength: 1, maxLength: 2 }),
      target: between(3, 21),
      called: fc.shuffledSubarray(linked, { maxLength: Math.min(4, linked.length) }),
      then: rarely(upTo(2, between(3, 15))),
      secondAttribute: rarely(anyAttribute),
      modifier: rarely(between(-6, 6)),
      ...advantage,
      vallalas: rarely(fc.integer(SCALES.vallalas)),
      substitute: rarely(fc.constant({ id: 'nyomozas', name: 'Nyomozás' })),
      circumstances: rarely(fc.subarray(keysOf(checks.circumstances), { maxLength: 2 })),
    })
  }

  /** Somebody with a fair chance of having what the check calls for, sometimes above its last fok. */
  function memberFor({ skill, called }: SkillCheck): fc.Arbitrary<Character> {
    const anyFok = fc.constantFrom(0, 0, 0, 1, 1, 2, 3)
    return fc
      .tuple(
        record({ attributes: record(recordFromKeys(ATTRIBUTES, () => between(-1, 3))) }),
        fc.oneof(fc.constant({}), fc.constant({}), record(condition)),
        between(0, 10),
        between(0, 15),
        fc.tuple(...called.map(() => anyFok)),
      )
      .map(([body, state, level, substitute, foks]) => ({
        ...BLANK,
        ...body,
        ...state,
        skills: [
          { ...skill, level },
          { id: 'nyomozas', name: 'Nyomozás', level: substitute },
        ],
        fortelyok: called.map((fortely, index) => ({ ...fortely, fok: foks[index]! })),
      }))
  }

  const anyCheckAndParty = (size: number) =>
    fc
      .constantFrom(...LINKED_SKILLS)
      .chain(anyCheckOf)
      .chain((check) =>
        fc.array(memberFor(check), { minLength: size, maxLength: size }).map((members) => ({
          check,
          party: members.map((member, index) => ({ ...member, name: `${index}` })) as [Character, ...Character[]],
        })),
      )

  const anyShot = record<Shot>({
    distance: fc.oneof(between(0, 15), between(0, 120)).map((halves) => halves / 2),
    conditions: fc.oneof(
      between(-5, shots.rows.motion.fighting! + 10),
      record({
        motion: keyOf(shots.rows.motion),
        shooterMotion: keyOf(shots.rows.shooterMotion),
        size: keyOf(shots.rows.size),
        visibility: keyOf(shots.rows.visibility),
        wind: keyOf(shots.rows.wind),
        dusk: fc.boolean(),
      }),
    ),
    aimRounds: between(0, 4),
    snap: fc.boolean(),
    practice: maybe(between(10, 30)),
    unfamiliar: fc.boolean(),
    zeroing: maybe(between(0, 30)),
    pairedThrow: fc.boolean(),
    ricochet: between(0, 7).map((luck) => luck === 7),
    raging: between(0, 7).map((luck) => luck === 7),
    unsuited: fc.boolean(),
    offHand: fc.boolean(),
    ...advantage,
    gait: maybe(keyOf(shots.riding.gaits)),
    modifier: maybe(between(-shots.faces / 2, shots.faces)),
  })

  return { anySkill, anyFortely, anyWeapon, anyCharacter, anyCheckAndParty, anyShot }
}
