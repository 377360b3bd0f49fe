// What finishing a character would add, as lines that can each be taken, changed or left.
import { fullName } from '../../core/names'
import type { Scale } from '../../core/scale'
import { ATTRIBUTES, ATTRIBUTE_NAMES } from '../attributes'
import { SHIELDS } from '../catalog/armoury'
import { entryKey, masteredWeapons, mesterfegyverOf, sameWeapon, weaponKey } from '../character/knowledge'
import { addWeapon, setMesterfegyver } from '../character/mastery'
import type { Character } from '../character/schema'
import { structureOf } from '../melee/armour'
import { fortelyOf, type Rulebook } from '../rulebook'
import { SCALES } from '../scales'

export const PROPOSAL_PARTS = ['attributes', 'combat', 'skills', 'fortelyok', 'gear', 'hatterek'] as const

export interface ProposalLine {
  key: string
  part: (typeof PROPOSAL_PARTS)[number]
  name: string
  from: number
  to: number
  /** What the value may be changed to; none for a thing that is simply taken or left. */
  scale?: Scale
  apply(draft: Character, value: number): unknown
}

function gearLines(rules: Rulebook, before: Character, after: Character): ProposalLine[] {
  const line = (key: string, name: string, apply: ProposalLine['apply']): ProposalLine => ({
    key,
    part: 'gear',
    name,
    from: 0,
    to: 1,
    apply,
  })
  const { armour, shield } = after
  return [
    ...after.weapons
      .filter((weapon) => !before.weapons.some((own) => sameWeapon(own, weapon)))
      .map((weapon) =>
        line(weaponKey(weapon), weapon.name, (draft) => addWeapon(draft, { ...weapon, mesterfegyver: 0 })),
      ),
    ...(armour && !before.armour
      ? [line('armour', `Páncél: ${structureOf(rules.edition, armour).name}`, (draft) => (draft.armour = armour))]
      : []),
    ...(shield && !before.shield
      ? [line('shield', SHIELDS[shield.size].name, (draft) => (draft.shield = shield))]
      : []),
    ...after.equipment
      .slice(before.equipment.length)
      .map((item, index) => line(`item/${index}`, item.name, (draft) => draft.equipment.push(item))),
    ...after.hatterek.slice(before.hatterek.length).map((hatter): ProposalLine => ({
      ...line(`hatter/${hatter.id}`, hatter.name, (draft) => draft.hatterek.push(hatter)),
      part: 'hatterek',
    })),
  ]
}

/** `after` is `before` finished: its lists begin with the same entries, in the same places. */
export function proposalLines(rules: Rulebook, before: Character, after: Character): ProposalLine[] {
  const put = <Entry>(list: Entry[], index: number, known: number, entry: Entry): unknown =>
    index < known ? (list[index] = entry) : list.push(entry)
  const points = (
    key: string,
    name: string,
    read: (character: Character) => number,
    apply: ProposalLine['apply'],
  ): ProposalLine => ({
    key,
    part: 'combat',
    name,
    from: read(before),
    to: read(after),
    scale: SCALES.modifierPoints,
    apply,
  })
  const lines: ProposalLine[] = [
    ...ATTRIBUTES.map((id): ProposalLine => ({
      key: id,
      part: 'attributes',
      name: ATTRIBUTE_NAMES[id],
      from: before.attributes[id],
      to: after.attributes[id],
      scale: SCALES.attribute,
      apply: (draft, value) => (draft.attributes[id] = value),
    })),
    ...gearLines(rules, before, after),
    points(
      'te',
      'HM (TÉ)',
      ({ hm }) => hm.te,
      (draft, value) => (draft.hm.te = value),
    ),
    points(
      've',
      'HM (VÉ)',
      ({ hm }) => hm.ve,
      (draft, value) => (draft.hm.ve = value),
    ),
    points(
      'cm',
      'CM',
      ({ cm }) => cm,
      (draft, value) => (draft.cm = value),
    ),
    ...masteredWeapons(after).map((weapon): ProposalLine => ({
      key: `mastery/${weaponKey(weapon)}`,
      part: 'combat',
      name: `Mesterfegyver: ${weapon.name}`,
      from: mesterfegyverOf(before, weapon),
      to: weapon.mesterfegyver,
      scale: SCALES.fok,
      apply: (draft, fok) => setMesterfegyver(draft, weapon, fok),
    })),
    ...after.skills.map((entry, index): ProposalLine => ({
      key: `skill/${entryKey(entry, true)}`,
      part: 'skills',
      name: fullName(entry),
      from: before.skills[index]?.level ?? 0,
      to: entry.level,
      scale: SCALES.skill,
      apply: (draft, level) => put(draft.skills, index, before.skills.length, { ...entry, level }),
    })),
    ...after.fortelyok.map((entry, index): ProposalLine => ({
      key: `fortely/${entryKey(entry, true)}`,
      part: 'fortelyok',
      name: fullName(entry),
      from: before.fortelyok[index]?.fok ?? 0,
      to: entry.fok,
      scale: fortelyOf(rules, entry).foks.length > 1 ? SCALES.fok : undefined,
      apply: (draft, fok) => put(draft.fortelyok, index, before.fortelyok.length, { ...entry, fok }),
    })),
  ]
  return lines.filter(({ from, to }) => from !== to)
}

/** `changed` holds the values that are not the proposal's; a line at its old value is left out. */
export function applyProposal(draft: Character, lines: ProposalLine[], changed: Record<string, number> = {}): void {
  for (const { key, from, to, apply } of lines) {
    const value = changed[key] ?? to
    if (value !== from) apply(draft, value)
  }
}
