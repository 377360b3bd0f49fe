// What weapons, armour and shields ask of their bearer.
import { SHIELDS } from '../catalog/armoury'
import type { Requirement } from '../catalog/schema'
import { sameWeapon } from '../character/knowledge'
import { mesterfegyverNeeds, unmetNeeds } from '../character/prerequisites'
import { structureOf } from '../melee/armour'
import { MAX_BLADES } from '../melee/two-weapons'
import type { Values } from '../sheet'
import { fieldOf, lacking, over, type Findings } from './problem'

const ero = (min: number): Requirement[] => [{ type: 'attribute', id: 'ero', min }]

function weaponFindings(values: Values): Findings {
  const { character, weapons } = values
  return weapons.flatMap(({ entry, weapon, mesterfegyver }, index): Findings => {
    const field = fieldOf('weapons', index)
    const quality = over('quality-out-of-range', field, Math.abs(entry.quality), 5, weapon.name)
    if (character.weapons.findIndex((other) => sameWeapon(entry, other)) < index) return [quality]
    const mastery = `Mesterfegyver: ${weapon.name}`
    return [
      quality,
      lacking(field, weapon.name, unmetNeeds(values, weapon.needs)),
      lacking(field, mastery, unmetNeeds(values, mesterfegyverNeeds(weapon.harcmodor, mesterfegyver))),
      over('fok-over-cap', field, mesterfegyver, 3, mastery),
    ]
  })
}

function twoWeaponFindings(values: Values): Findings {
  if (!values.twoWeapons) return []
  const { main, off, blades, isTooLong, needs } = values.twoWeapons
  const name = `${main.weapon.name} + ${off.weapon.name}`
  return [
    isTooLong && over('blades-too-long', 'two-weapons', blades, MAX_BLADES, name),
    lacking('two-weapons', name, unmetNeeds(values, needs)),
    ...[main, off].map(
      ({ weapon }): Findings[number] =>
        weapon.hands === 2 &&
        !weapon.oneHanded && {
          code: 'needs-both-hands',
          field: 'two-weapons',
          params: { name: weapon.name },
        },
    ),
  ]
}

function armourFindings(values: Values): Findings {
  const { armour, shield } = values.character
  const structure = armour && structureOf(values.rules.edition, armour)
  const eroNeeded = armour?.worn ? values.armour?.eroNeeded : undefined
  return [
    structure &&
      over('quality-out-of-range', 'armour', Math.abs(armour.quality), structure.qualityRange, structure.name),
    structure && eroNeeded !== undefined && lacking('armour', structure.name, unmetNeeds(values, ero(eroNeeded))),
    shield && lacking('shield', SHIELDS[shield.size].name, unmetNeeds(values, ero(SHIELDS[shield.size].ero))),
  ]
}

export const armsFindings = (values: Values): Findings => [
  ...weaponFindings(values),
  ...twoWeaponFindings(values),
  ...armourFindings(values),
]
