// What a player of the builder finds changed here, where there are no two numbers to show.
import type { Phrase } from '../../core/phrase'
import { ATTRIBUTES, ATTRIBUTE_NAMES } from '../../game/attributes'
import { attributeLimits } from '../../game/character/budgets'
import { fokOf } from '../../game/character/knowledge'
import type { ImportNote } from '../../game/file/notes'
import { structureOf, wornArmour } from '../../game/melee/armour'
import { PARRYING, TWO_WEAPONS } from '../../game/melee/two-weapons'
import { sheetFieldOf } from '../../game/problems/problem'
import { rangedWeapons, type Sheet } from '../../game/sheet'
import type { BuilderFormat } from '../../game/web-builder'
import { armourMgt } from '../melee/armour'
import { BUILDER_ACROBATICS } from './figures'
import type { BuilderCharacter } from './schema'

const remark = (wording: Phrase): ImportNote => ({ code: 'builder-changed', params: {}, wording })

/** A remark on these names, if there are any. */
const about = (names: string[], wording: Phrase): ImportNote | false =>
  names.length > 0 && { ...remark(wording), params: { names: [...new Set(names)].join('; ') } }

/** K2: the builder lacks every limit that starts at 0 or above, and a goblin's Önuralom. */
function overUncheckedLimits(sheet: Sheet): string[] {
  const { race, attributes } = sheet.character
  return ATTRIBUTES.filter((id) => {
    const [min, max] = attributeLimits(sheet, id)
    const isUnchecked = min >= 0 || (race === 'goblin' && id === 'onuralom')
    return isUnchecked && attributes[id] <= 5 && (attributes[id] < min || attributes[id] > max)
  }).map((id) => ATTRIBUTE_NAMES[id])
}

/** K4: those of Kétkezes harc, of a weapon and its Mesterfegyver, and of a shield. */
function uncheckedNeeds({ character, problems }: Sheet): string[] {
  const twoWeapons = sheetFieldOf(
    'fortelyok',
    character.fortelyok.findIndex(({ id }) => id === TWO_WEAPONS),
  )
  // A Mesterfegyver without its weapon has no row, so its problem is the whole list's.
  const ofArms = /weapons|shield|^fortelyok$/
  return problems
    .filter(({ code, field }) => code === 'prerequisite-unmet' && (field === twoWeapons || ofArms.test(field)))
    .map(({ params }) => String(params.name))
}

/** K11: the builder turns fok 3 off in armour that only fok 1 and 2 forbid. */
function isAcrobaticsBarred(sheet: Sheet): boolean {
  const { rules, character } = sheet
  const armour = wornArmour(character)
  if (!armour || !character.withoutAcrobatics || fokOf(character, BUILDER_ACROBATICS) < 3) return false
  const { stiffness } = structureOf(rules.edition, armour)
  const mgt = armourMgt(sheet).total
  return stiffness !== 'rigid-metal' && mgt <= 10 && (stiffness !== 'soft' || mgt > 5)
}

export function remarksOn(sheet: Sheet, file: BuilderCharacter, source: BuilderFormat): ImportNote[] {
  const { character, weapons } = sheet
  const hasCrossbow = rangedWeapons(weapons).some(({ weapon }) => weapon.type === 'crossbow')
  const dependsOnPlay =
    [BUILDER_ACROBATICS, TWO_WEAPONS, PARRYING].some((id) => fokOf(character, id) > 0) ||
    character.shield ||
    weapons.length > 1
  const extending = file.fortélyok.filter(({ kiterjeszti }) => kiterjeszti.length > 0).map(({ név }) => név)
  return [
    about(overUncheckedLimits(sheet), [
      'Kívül esik a faj határain (021. oldal és a faj oldala): {names}. A webes karakteralkotó ezt a határt nem ismeri.',
      "Outside the race's limits (page 021 and the race's own): {names}. The web builder does not know this limit.",
    ]),
    about(uncheckedNeeds(sheet), [
      'Nem teljesül a követelménye (a fortély oldala, illetve a 068. oldal): {names}. A webes karakteralkotó ezt nem, vagy csak részben ellenőrzi.',
      "A prerequisite is not met (the fortély's page, or page 068): {names}. The web builder checks this only in part, or not at all.",
    ]),
    about(extending, [
      'Az egyedi fortély kiterjesztése (030_08_01. oldal) a megjegyzésébe került: {names}. A próbákba akkor számít bele, ha a KM felveszi a házi szabályok közé.',
      "A custom fortély's extension (page 030_08_01) went to its note: {names}. It counts in checks once the KM adds it to the house rules.",
    ]),
    isAcrobaticsBarred(sheet) &&
      remark([
        'A Harci akrobatika ki van kapcsolva, mert a webes karakteralkotó ebben a vértben nem engedi. A 3. fok megengedi (a fortély oldala), így itt bekapcsolhatod.',
        "Harci akrobatika is off, as the web builder forbids it in this armour. Fok 3 allows it (the fortély's page), so you may turn it on here.",
      ]),
    hasCrossbow &&
      fokOf(character, 'mesterlovesz') > 0 &&
      remark([
        'A Mesterlövész nyílpuskával az 5. cellától 1-gyel csökkenti a Cellát (a fortély oldala); a webes karakteralkotó nem számol vele.',
        "With a crossbow Mesterlövész takes 1 off a Cella of 5 or more (the fortély's page); the web builder ignores it.",
      ]),
    source === 'link' &&
      dependsOnPlay &&
      remark([
        'A link nem viszi át a fegyverfogást: a legjobb TÉ-jű fegyver van kézben, a pajzs a háton van, ' +
          'nincs két fegyver kézben, és a Harci akrobatika ki van kapcsolva. Állítsd be a lapon.',
        'A link does not carry the grip: the weapon with the best TÉ is in hand, a shield is on the back, ' +
          'no two weapons are held, and Harci akrobatika is off. Set them on the sheet.',
      ]),
  ].flatMap((note) => note || [])
}
