// What weapons, armour and shields ask of their bearer.
import { SHIELDS } from '../catalog/armoury'
import type { Requirement } from '../catalog/schema'
import { mesterfegyverOf, sameWeapon } from '../character/knowledge'
import { mesterfegyverNeeds, unmetNeeds } from '../character/prerequisites'
import type { WeaponEntry } from '../character/schema'
import { structureOf } from '../melee/armour'
import { needsBothHands } from '../melee/hands'
import { MAX_BLADES } from '../melee/two-weapons'
import { weaponOf } from '../rulebook'
import type { DerivedValues } from '../sheet'
import { sheetFieldOf, unmetFinding, overLimitFinding, type SheetField, type Findings } from './problem'

const ero = (min: number): Requirement[] => [{ type: 'attribute', id: 'ero', min }]

function masteryFindings(values: DerivedValues, entry: WeaponEntry, field: SheetField): Findings {
  const { name, harcmodor } = weaponOf(values.rules, entry)
  const fok = mesterfegyverOf(values.character, entry)
  const mastery = `Mesterfegyver: ${name}`
  return [
    unmetFinding(field, mastery, unmetNeeds(values, mesterfegyverNeeds(harcmodor, fok))),
    overLimitFinding('fok-over-cap', field, fok, 3, mastery),
  ]
}

function weaponFindings(values: DerivedValues): Findings {
  const { character, weapons } = values
  const carried = weapons.flatMap(({ entry, weapon }, index): Findings => {
    const field = sheetFieldOf('weapons', index)
    const quality = overLimitFinding('quality-out-of-range', field, Math.abs(entry.quality), 5, weapon.name)
    if (character.weapons.findIndex((other) => sameWeapon(entry, other)) < index) return [quality]
    return [
      quality,
      unmetFinding(field, weapon.name, unmetNeeds(values, weapon.needs)),
      ...masteryFindings(values, entry, field),
    ]
  })
  return [...carried, ...(character.masteries ?? []).flatMap((entry) => masteryFindings(values, entry, 'fortelyok'))]
}

function twoWeaponFindings(values: DerivedValues): Findings {
  if (!values.twoWeapons) return []
  const { main, off, blades, isTooLong, isBarred, needs } = values.twoWeapons
  const name = `${main.weapon.name} + ${off.weapon.name}`
  return [
    isTooLong && overLimitFinding('blades-too-long', 'two-weapons', blades, MAX_BLADES, name),
    isBarred && { code: 'no-second-weapon', field: 'two-weapons', params: { name: off.weapon.name } },
    unmetFinding('two-weapons', name, unmetNeeds(values, needs)),
    ...[main, off].map(
      ({ weapon }): Findings[number] =>
        needsBothHands(weapon) && {
          code: 'needs-both-hands',
          field: 'two-weapons',
          params: { name: weapon.name },
        },
    ),
  ]
}

function armourFindings(values: DerivedValues): Findings {
  const { armour, shield } = values.character
  const structure = armour && structureOf(values.rules.edition, armour)
  const eroNeeded = armour?.worn ? values.armour?.eroNeeded : undefined
  return [
    structure &&
      overLimitFinding(
        'quality-out-of-range',
        'armour',
        Math.abs(armour.quality),
        structure.qualityRange,
        structure.name,
      ),
    structure && eroNeeded !== undefined && unmetFinding('armour', structure.name, unmetNeeds(values, ero(eroNeeded))),
    shield && unmetFinding('shield', SHIELDS[shield.size].name, unmetNeeds(values, ero(SHIELDS[shield.size].ero))),
  ]
}

export const armsFindings = (values: DerivedValues): Findings => [
  ...weaponFindings(values),
  ...twoWeaponFindings(values),
  ...armourFindings(values),
]
