// Ties the entries of a file to the rulebook, by id or by name.
import { keysOf } from '../../core/keys'
import {
  findOrRefuse,
  findWithSubject,
  fullName,
  sameName,
  sameSpelling,
  type NameIndex,
  type Named,
} from '../../core/names'
import { Refusal } from '../../core/refusal'
import { customId, isCustom, isCustomId, rangedCategoryOf } from '../catalog/custom'
import type { WeaponKind } from '../catalog/vocabulary'
import { MESTERFEGYVER, TRADITION, mesterfegyverOf } from '../character/knowledge'
import { setMesterfegyver } from '../character/mastery'
import type { Build, Character, FortelyEntry, SkillEntry, WeaponEntry } from '../character/schema'
import { fortelyOf, skillOf, weaponOf, type Rulebook } from '../rulebook'
import { skillCategory, weaponDescription } from './house-entries'
import type { EntryKind, ImportNote } from './notes'

type LooseWeapon = Omit<WeaponEntry, 'kind'> & { kind?: WeaponKind }
type LooseBuild = Omit<Build, 'weapons'> & { weapons: LooseWeapon[] }

interface Entry {
  id: string
  name: string
  subject?: string
}

function link<Item extends Entry>(index: NameIndex<Named>, entry: Item, field: string): Item {
  if (!entry.id && !entry.name) throw new Refusal('missing-field', { field: `${field}.name` })
  // A custom entry was a choice, so only an entry of its very name takes its place.
  const byName = (): Named | undefined =>
    isCustomId(entry.id)
      ? index
          .fitting(entry.name)
          .find(({ name, aliases = [] }) => [name, ...aliases].some((own) => sameSpelling(own, entry.name)))
      : (findOrRefuse(index, entry.id) ?? findOrRefuse(index, entry.name))
  const known = index.get(entry.id) ?? byName()
  if (known) return { ...entry, id: known.id, name: known.name }
  return { ...entry, id: entry.id || customId(entry.name), name: entry.name || entry.id }
}

/** "Szakma: kovács" may be a name and a subject, and "Tájtípus" with "erdős" a whole name. */
function linkWithSubject<Item extends Entry>(index: NameIndex<Named>, entry: Item, field: string): Item {
  const found = entry.id ? undefined : findWithSubject(index, fullName(entry))
  if (found) return { ...entry, id: found.entry.id, name: found.entry.name, subject: found.subject }
  return link(index, { ...entry, subject: entry.subject || undefined }, field)
}

export class EntryReader {
  readonly notes: ImportNote[] = []

  constructor(
    private readonly rules: Rulebook,
    private readonly path: string,
  ) {}

  /** The book may have the name after all, as another kind of entry. */
  private noteCustom(entry: Entry, listedAs: EntryKind, category: string): void {
    const { skills, fortelyok, hatterek, melee, ranged } = this.rules
    const indexes: Record<EntryKind, NameIndex<Named>> = {
      skill: skills,
      fortely: fortelyok,
      hatter: hatterek,
      melee,
      ranged,
    }
    const name = fullName(entry)
    const kind = keysOf(indexes).find((other) => other !== listedAs && findWithSubject(indexes[other], name))
    this.notes.push({ code: 'custom-entry', params: { name, category, ...(kind && { kind, listedAs }) } })
  }

  private skill(typed: SkillEntry, field: string): SkillEntry {
    const entry = linkWithSubject(this.rules.skills, typed, field)
    const known = this.rules.skills.get(entry.id)
    if (!known) this.noteCustom(entry, 'skill', skillOf(this.rules, entry).primer ? 'primer' : 'szekunder')
    else if (isCustom(known)) return { ...entry, category: skillCategory(known) }
    const tradition = entry.id === TRADITION ? this.rules.traditions.find(entry.subject ?? '') : undefined
    return { ...entry, subject: tradition?.name ?? entry.subject }
  }

  private fortely(typed: FortelyEntry, field: string): FortelyEntry {
    const entry = linkWithSubject(this.rules.fortelyok, typed, field)
    const known = this.rules.fortelyok.get(entry.id)
    if (!known) this.noteCustom(entry, 'fortely', fortelyOf(this.rules, entry).group)
    return known && isCustom(known) ? { ...entry, category: known.group } : entry
  }

  private weaponKind({ id, name, kind }: LooseWeapon): WeaponKind {
    if (kind) return kind
    const knows = (index: NameIndex<Named>): boolean => (index.get(id) ?? index.find(name)) !== undefined
    const isRanged = knows(this.rules.ranged)
    if (isRanged !== knows(this.rules.melee)) return isRanged ? 'ranged' : 'melee'
    this.notes.push({ code: 'weapon-kind-assumed', params: { name } })
    return 'melee'
  }

  weapon(typed: LooseWeapon, field: string): WeaponEntry {
    const kind = this.weaponKind(typed)
    const index: NameIndex<Named> = this.rules[kind]
    const linked = link(index, { ...typed, kind }, field)
    const known = this.rules[kind].get(linked.id)
    if (!known) {
      const harcmodor = this.rules.skills.get(weaponOf(this.rules, linked).harcmodor)?.name ?? ''
      this.noteCustom(linked, kind, kind === 'ranged' ? rangedCategoryOf(linked.category) : harcmodor)
    }
    if (known && !isCustom(known) && linked.stats)
      this.notes.push({ code: 'stats-ignored', params: { name: known.name } })
    return known && isCustom(known) ? { ...linked, ...weaponDescription(this.rules.edition, known, linked) } : linked
  }

  /** Mesterfegyver belongs on its weapon; one listed among the fortélyok moves there if it names the weapon. */
  private moveMesterfegyver(fortelyok: FortelyEntry[], weapons: WeaponEntry[]): FortelyEntry[] {
    return fortelyok.filter(({ id, subject = '', fok }) => {
      if (id !== MESTERFEGYVER) return true
      const [weapon, ...others] = weapons.filter(
        ({ id, kind, name }) => this.rules[kind].find(subject)?.id === id || sameName(name, subject),
      )
      if (!weapon || others.some(({ kind }) => kind !== weapon.kind)) {
        this.notes.push({ code: 'mesterfegyver-without-weapon', params: { name: subject } })
        return true
      }
      weapon.mesterfegyver = Math.max(weapon.mesterfegyver, fok)
      this.notes.push({ code: 'mesterfegyver-moved', params: { name: weapon.name } })
      return false
    })
  }

  /** A file may list a mastery twice, or beside its weapon. */
  private settleMasteries(build: Build, typed: WeaponEntry[]): void {
    delete build.masteries
    for (const [index, each] of typed.entries()) {
      const entry = this.weapon(each, `${this.path}masteries[${index}]`)
      setMesterfegyver(build, entry, Math.max(entry.mesterfegyver, mesterfegyverOf(build, entry)))
    }
  }

  build<Loose extends LooseBuild>(build: Loose): Loose & Build {
    const weapons = build.weapons.map((entry, index) => this.weapon(entry, `${this.path}weapons[${index}]`))
    const skills = build.skills.map((entry, index) => this.skill(entry, `${this.path}skills[${index}]`))
    const fortelyok = build.fortelyok.map((entry, index) => this.fortely(entry, `${this.path}fortelyok[${index}]`))
    for (const name of Object.keys(build.attributes.extra ?? {}))
      this.notes.push({ code: 'unknown-attribute', params: { name } })
    const read = { ...build, skills, fortelyok: this.moveMesterfegyver(fortelyok, weapons), weapons }
    if (build.masteries) this.settleMasteries(read, build.masteries)
    return read
  }

  race(typed: string): string {
    const race = this.rules.races.find(typed || this.rules.edition.tables.defaultRace)
    if (!race) this.notes.push({ code: 'unknown-race', params: { name: typed } })
    return race?.id ?? typed
  }

  /** The book's list of hátterek is open, so a new one needs no note. */
  hatterek(entries: Character['hatterek']): Character['hatterek'] {
    return entries.map((typed, index) => {
      const entry = link(this.rules.hatterek, typed, `${this.path}hatterek[${index}]`)
      return { ...entry, category: this.rules.hatterek.get(entry.id)?.kind ?? entry.category }
    })
  }
}
