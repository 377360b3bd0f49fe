// A character as a list of facts, to show it or to tell two states of it apart.
import { fullName } from '@shared/core/names'
import { editionOf } from '@shared/editions'
import { ATTRIBUTES, ATTRIBUTE_NAMES } from '@shared/game/attributes'
import { SHIELDS } from '@shared/game/catalog/armoury'
import { COINS } from '@shared/game/catalog/vocabulary'
import { masteredWeapons } from '@shared/game/character/knowledge'
import type { Character, WeaponEntry } from '@shared/game/character/schema'
import { statBlockFacts } from '../creatures/labels'
import { effectFact } from '../effects/facts'
import { dateTime, signed, t } from '../locales/index'
import { spellName, writtenKey, writtenLabel } from '../magic/labels'
import { differences, factsFrom, type Difference, type Fact, type Facts } from '../ui/facts'
import { joined } from '../ui/joined'
import { raceLabel } from './character-labels'
import { armourLabel, piecesLabel } from './gear/armour-labels'

const EXCERPT = 80

const fact = (label: string, value: string | number, exactly?: unknown): Fact => ({
  label,
  value: String(value),
  exactly,
})
const counted = (label: string, value: number): Fact | false => value !== 0 && { ...fact(label, value), otherwise: '0' }
const text = (label: string, value: string): Fact => ({
  ...fact(label, value.length > EXCERPT ? `${value.slice(0, EXCERPT)}…` : value, value),
  whole: value,
})

function weaponFact(entry: WeaponEntry): Fact {
  const summary = joined([
    t(`game.${entry.kind}`),
    entry.quality !== 0 && `${t('combat.quality')} ${signed(entry.quality)}`,
    entry.attribute && ATTRIBUTE_NAMES[entry.attribute],
    entry.size && t(`game.${entry.size}`).toLowerCase(),
    entry.oneHanded && t('combat.oneHanded'),
    entry.qualified !== undefined && `${t('combat.qualified')}: ${t(entry.qualified ? 'app.yes' : 'app.no')}`,
    entry.builtForEro !== undefined && `${t('combat.builtForEro')} ${entry.builtForEro}`,
  ])
  return fact(entry.name, summary, JSON.stringify([entry.category, Object.entries(entry.stats ?? {}).sort()]))
}

function casterFacts({ caster = {} }: Character): (Fact | false | undefined)[] {
  const { godAttribute, castingAttribute, kegy = 0, spentSlots = [], spells = [] } = caster
  return [
    godAttribute && fact(t('magic.godAttribute'), ATTRIBUTE_NAMES[godAttribute]),
    castingAttribute && fact(t('magic.castingAttribute'), ATTRIBUTE_NAMES[castingAttribute]),
    counted(t('magic.kegy'), kegy),
    spentSlots.length > 0 && fact(t('magic.spentSlots'), spentSlots.length, spentSlots.join()),
    counted(t('time.slotMinutes'), caster.slotMinutes ?? 0),
    ...spells.map((spell) => fact(spellName(spell), writtenLabel(spell), writtenKey(spell))),
  ]
}

export function factsOf(character: Character): Facts {
  const { armour, shield, wounds } = character
  return factsFrom([
    fact(t('sheet.name'), character.name),
    fact(t('sheet.kind'), t(`game.${character.kind}`)),
    fact(t('sheet.player'), character.player),
    fact(t('game.race'), raceLabel(character)),
    ...(character.creature ? statBlockFacts(character.creature) : [fact(t('game.level'), character.level)]),
    !character.creature && character.size !== undefined && fact(t('creatures.size'), character.size),
    ...ATTRIBUTES.map((id) => fact(ATTRIBUTE_NAMES[id], signed(character.attributes[id]))),
    counted(t('combat.hmTe'), character.hm.te),
    counted(t('combat.hmVe'), character.hm.ve),
    counted('CM', character.cm),
    ...character.skills.map((entry) => fact(fullName(entry), entry.level, entry.category)),
    ...character.fortelyok.map((entry) =>
      fact(
        fullName(entry),
        joined([
          t('game.fokN', { fok: entry.fok }),
          entry.gift && t('sheet.gift'),
          entry.native && t('sheet.native'),
          entry.note,
        ]),
        entry.category,
      ),
    ),
    ...character.weapons.map(weaponFact),
    ...character.weapons.map(({ name, hand }) => hand && fact(t(`combat.${hand}Hand`), name)),
    ...masteredWeapons(character).map(({ name, mesterfegyver }) => counted(`Mesterfegyver: ${name}`, mesterfegyver)),
    armour && fact(t('combat.armour'), joined([armourLabel(editionOf(character), armour), piecesLabel(armour)])),
    armour && fact(t('combat.armourWorn'), t(armour.worn ? 'app.yes' : 'app.no')),
    shield && fact(t('combat.shield'), `${SHIELDS[shield.size].name}, ${t(`combat.${shield.place}`)}`),
    ...(character.spareArmours ?? []).map((spare) =>
      fact(
        t('money.spare', { name: t('money.armour') }),
        joined([armourLabel(editionOf(character), spare), piecesLabel(spare)]),
      ),
    ),
    ...(character.spareShields ?? []).map(({ size }) =>
      fact(t('money.spare', { name: t('money.shield') }), SHIELDS[size].name),
    ),
    character.withoutAcrobatics && fact(t('combat.useAcrobatics'), t('app.no')),
    ...character.hatterek.map(({ name, category, note }) => fact(name, joined([t(`game.${category}`), note]))),
    ...character.equipment.map(({ name, size, count, note }) =>
      fact(name || t('sheet.item'), joined([t('sheet.pieces', { count }), t(`game.${size}`).toLowerCase(), note])),
    ),
    ...COINS.map((coin) => counted(t(`game.${coin}`), character.money[coin])),
    fact(t('sheet.szilankPoints'), character.szilank),
    fact(t('szilank.rerolledAt'), character.rerolledAt ? dateTime(character.rerolledAt) : ''),
    counted(t('table.epWounds'), wounds.ep),
    counted('FP', wounds.fp),
    wounds.state && fact(t('table.state'), t(`game.${wounds.state}`)),
    counted(t('table.veLoss'), wounds.veLoss),
    wounds.carried && fact(t('time.carried'), t('app.yes'), JSON.stringify(wounds.carried)),
    ...character.effects.map((effect) => effectFact(character, effect)),
    ...casterFacts(character),
    fact(t('sheet.party'), character.party),
    fact(t('scenes.scene'), character.scene ?? ''),
    fact(t('sheet.tags'), joined(character.tags)),
    character.archived && fact(t('roster.archive'), t('app.yes')),
    text(t('sheet.description'), character.description),
    text(t('sheet.notes'), character.notes),
    text(t('sheet.kmNotes'), character.kmNotes),
    character.waivers.length > 0 &&
      fact(t('sheet.waivers'), character.waivers.length, JSON.stringify(character.waivers)),
    character.portrait !== undefined && {
      ...fact(t('sheet.portrait'), t('app.yes'), character.portrait),
      whole: t('app.yes'),
    },
  ])
}

/** With what the player wrote in the web builder, which only an import changes. */
export function importedFactsOf(character: Character): Facts {
  const passages = editionOf(character).webBuilder?.passagesOf(character) ?? []
  return factsFrom([...factsOf(character).values(), ...passages.map(([label, value]) => text(label, value))])
}

/** Each edit is named by its differences, so the entries that it has left alone are not put into words. */
function withoutEntriesOf(other: Character, character: Character): Character {
  const own = <Entry>(entries: Entry[], shared: Entry[]): Entry[] => entries.filter((entry) => !shared.includes(entry))
  return {
    ...character,
    skills: own(character.skills, other.skills),
    fortelyok: own(character.fortelyok, other.fortelyok),
  }
}

export const characterDifferences = (before: Character, after: Character): Difference[] =>
  differences(factsOf(withoutEntriesOf(after, before)), factsOf(withoutEntriesOf(before, after)))
