// 065_04, 068_01, 069_02, 069_03, R19, R30
import { SHIELDS, STRUCTURES } from '../../k100/catalog/armour'
import type { Requirement } from '../catalog/schema'
import { fokOf, sameWeapon } from '../character/knowledge'
import { mesterfegyverNeeds, unmetNeeds } from '../character/prerequisites'
import { MAX_BLADES, TWO_WEAPONS } from '../melee/two-weapons'
import type { Values } from '../sheet'
import { fieldOf, lacking, over, type Findings } from './problem'

const ero = (min: number): Requirement[] => [{ type: 'attribute', id: 'ero', min }]

function weaponFindings({ character, weapons }: Values): Findings {
  return weapons.flatMap(({ entry, weapon, mesterfegyver }, index): Findings => {
    const field = fieldOf('weapons', index)
    const quality = over('quality-out-of-range', field, Math.abs(entry.quality), 5, weapon.name)
    if (character.weapons.findIndex((other) => sameWeapon(entry, other)) < index) return [quality]
    const mastery = `Mesterfegyver: ${weapon.name}`
    return [
      quality,
      lacking(field, weapon.name, unmetNeeds(character, weapon.needs)),
      lacking(field, mastery, unmetNeeds(character, mesterfegyverNeeds(weapon.harcmodor, mesterfegyver))),
      over('fok-over-cap', field, mesterfegyver, 3, mastery),
    ]
  })
}

/** The harcmodor levels of the main and the off hand, by fok of Kétkezes harc. */
const TWO_WEAPON_LEVELS = [
  [0, 0],
  [6, 3],
  [9, 6],
  [9, 9],
]

function twoWeaponFindings({ character, twoWeapons }: Values): Findings {
  if (!twoWeapons) return []
  const { main, off, blades } = twoWeapons
  const levels = TWO_WEAPON_LEVELS[Math.min(3, fokOf(character, TWO_WEAPONS))] ?? []
  const needs = [main, off].map(({ weapon }, hand): Requirement => ({
    type: 'skill',
    id: weapon.harcmodor,
    min: levels[hand] ?? 0,
  }))
  const strength = main.weapon.blade === 1 && off.weapon.blade === 1 ? ero(2) : []
  const name = `${main.weapon.name} + ${off.weapon.name}`
  return [
    over('blades-too-long', 'two-weapons', blades, MAX_BLADES, name),
    lacking('two-weapons', name, unmetNeeds(character, [...needs.toReversed(), ...strength])),
    ...[main, off].map(
      ({ weapon }): Findings[number] =>
        weapon.hands === 2 &&
        !weapon.traits.includes('mk') && {
          code: 'needs-both-hands',
          field: 'two-weapons',
          params: { name: weapon.name },
        },
    ),
  ]
}

function armourFindings({ character, armour: values }: Values): Findings {
  const { armour, shield } = character
  const structure = armour && STRUCTURES[armour.structure]
  const eroNeeded = armour?.worn ? values?.eroNeeded : undefined
  return [
    structure &&
      over('quality-out-of-range', 'armour', Math.abs(armour.quality), structure.qualityRange, structure.name),
    structure && eroNeeded !== undefined && lacking('armour', structure.name, unmetNeeds(character, ero(eroNeeded))),
    shield && lacking('shield', SHIELDS[shield.size].name, unmetNeeds(character, ero(SHIELDS[shield.size].ero))),
  ]
}

export const armsFindings = (values: Values): Findings => [
  ...weaponFindings(values),
  ...twoWeaponFindings(values),
  ...armourFindings(values),
]
