// A campaign's scenes. Their encounters stay behind with all the others.
import type { Scene } from '../game/scenes/schema'
import { convertArmour, convertWeapon } from './arms'
import type { ConversionChange } from './changes'
import { convertSavedChecks, type Rulebooks } from './table'

export function convertScene(rules: Rulebooks, scene: Scene, changes: ConversionChange[]): Scene {
  const { checks, treasure } = scene
  return {
    ...scene,
    checks: convertSavedChecks(rules, checks, changes),
    encounters: [],
    treasure: treasure && {
      ...treasure,
      weapons: treasure.weapons.map((weapon) => convertWeapon(weapon, changes)),
      armours: treasure.armours.map((armour) => convertArmour(armour, changes)),
    },
  }
}
