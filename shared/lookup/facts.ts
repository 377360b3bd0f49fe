// The numbers and relations that an article lists under its text.
import { entriesOf } from '../core/keys'
import { decimal, say, signed, type Phrase } from '../core/phrase'
import type { Language } from '../core/text'
import { ATTRIBUTE_NAMES } from '../game/attributes'
import { amountAt } from '../game/catalog/catalog'
import type {
  Fortely,
  Link,
  MeleeWeapon,
  Race,
  RangedWeapon,
  Requirement,
  Skill,
  Spell,
  Tradition,
} from '../game/catalog/schema'
import { LINK_KINDS } from '../game/catalog/vocabulary'
import { ELEMENTAL_ARKANUM } from '../game/magic/elements'
import { linksOfFortely, linksOfSkill, type Rulebook } from '../game/rulebook'
import { describeRequirements } from '../wording/requirements'
import type { ArticleFact } from './article'
import { elementFacts } from './element-facts'

type Facts = (ArticleFact | false | undefined)[]
export type FactsOf<Entry> = (entry: Entry, rules: Rulebook, language: Language) => Facts

const NEEDS: Phrase = ['Követelmény', 'Needs']
const LINK_LABELS: Record<Link['kind'], Phrase> = {
  normal: ['Normál kiterjesztés', 'Normál extension'],
  eros: ['Erős kiterjesztés', 'Erős extension'],
  bonus: ['Bónusz', 'Bonus'],
}
const DAMAGE_NAMES = { S: 'szúró', V: 'vágó', Z: 'zúzó' }

const fact = (label: Phrase, value: string, language: Language): ArticleFact => ({ label: say(label, language), value })
const needsFact = (needs: Requirement[], rules: Rulebook, language: Language): ArticleFact =>
  fact(NEEDS, describeRequirements(rules, needs, language), language)
const modifier = (label: string, value: number | undefined): ArticleFact | false =>
  value !== undefined && { label, value: signed(value) }

function linkFacts(rules: Rulebook, links: readonly Link[], other: 'skill' | 'fortely', language: Language): Facts {
  function named(link: Link): string {
    const fortely = rules.fortelyok.get(link.fortely)
    const name = (other === 'skill' ? rules.skills.get(link.skill) : fortely)?.name ?? ''
    const { bonus } = link
    if (!bonus || !fortely) return name
    return `${name} (${fortely.foks.map((_, index) => signed(amountAt(bonus, index + 1))).join(' / ')})`
  }
  return LINK_KINDS.map((kind) => {
    const names = links.filter((link) => link.kind === kind).map(named)
    return fact(LINK_LABELS[kind], names.join(', '), language)
  })
}

export const skillFacts: FactsOf<Skill> = (skill, rules, language) => [
  fact(['Fajtája', 'Kind'], skill.primer ? 'primer' : 'szekunder', language),
  fact(['Tulajdonság', 'Rolled with'], skill.attributes.map((id) => ATTRIBUTE_NAMES[id]).join(', '), language),
  ...(skill.name.endsWith(ELEMENTAL_ARKANUM) ? elementFacts(language) : []),
  ...linkFacts(rules, linksOfSkill(rules, skill.id), 'fortely', language),
  ...skill.requirements.map(({ level, needs }) => ({
    label: say(['{level}. szinthez', 'Level {level} needs'], language, { level }),
    value: describeRequirements(rules, needs, language),
  })),
]

export const fortelyFacts: FactsOf<Fortely> = (fortely, rules, language) => [
  ...fortely.foks.flatMap(({ effect, needs }, index): Facts => {
    const fok = index + 1
    const label = say(['{fok}. fok', 'Fok {fok}'], language, { fok })
    const required = needsFact(needs, rules, language)
    if (!effect && fortely.foks.length === 1) return [required]
    const parts = [effect?.[language], required.value && `${required.label}: ${required.value}`]
    return [{ label, fok, value: parts.filter(Boolean).join('\n') }]
  }),
  fortely.grantsKp !== undefined && fact(['Fokonként ad', 'Each fok gives'], `${fortely.grantsKp} KP`, language),
  ...linkFacts(rules, linksOfFortely(rules, fortely.id), 'skill', language),
]

function weaponFacts(weapon: MeleeWeapon | RangedWeapon, own: Facts, rules: Rulebook, language: Language): Facts {
  const { sp, damage, atutes, speed, hands, maxEroBonus } = weapon
  const blow = [`k20${sp ? signed(sp) : ''}`, damage.map((type) => DAMAGE_NAMES[type]).join(' / ')]
  return [
    { label: 'Harcmodor', value: rules.skills.get(weapon.harcmodor)?.name ?? '' },
    modifier('KÉ', weapon.ke),
    ...own,
    sp !== null && { label: 'SP', value: blow.filter(Boolean).join(', ') },
    atutes > 0 && { label: 'Átütés', value: String(atutes) },
    speed !== null && { label: 'Sebesség', value: String(speed) },
    maxEroBonus !== undefined && fact(['Erőbónusz legfeljebb', 'Most Erő bonus'], String(maxEroBonus), language),
    hands === 2 && fact(['Fogás', 'Grip'], say(['két kézzel', 'in two hands'], language), language),
    needsFact(weapon.needs, rules, language),
  ]
}

export const meleeFacts: FactsOf<MeleeWeapon> = (weapon, rules, language) => {
  const blade = fact(['Pengehossz', 'Blade length'], decimal(weapon.blade, language), language)
  return weaponFacts(weapon, [modifier('TÉ', weapon.te), modifier('VÉ', weapon.ve), blade], rules, language)
}

export const rangedFacts: FactsOf<RangedWeapon> = (weapon, rules, language) => {
  const { ce, oszto, range, rangePerEro, reload } = weapon
  const own: Facts = [
    modifier('CÉ', ce),
    { label: 'Osztó', value: String(oszto) },
    range !== null && { label: 'Hatótáv', value: `${range}${rangePerEro ? ` + ${rangePerEro} × Erő` : ''} m` },
    reload !== undefined &&
      fact(['Újratöltés', 'Reload'], say(['{reload} kör', '{reload} rd'], language, { reload }), language),
  ]
  return weaponFacts(weapon, own, rules, language)
}

export const traditionFacts: FactsOf<Tradition> = ({ needs, gods = [] }, rules, language) => [
  needsFact(needs, rules, language),
  fact(['Istenek', 'Gods'], gods.join(', '), language),
]

export const raceFacts: FactsOf<Race> = ({ limits }) =>
  entriesOf(limits).map(([id, range]) => ({
    label: ATTRIBUTE_NAMES[id],
    value: range.map((limit) => signed(limit)).join(' … '),
  }))

export const spellFacts: FactsOf<Spell> = ({ szferak, god, steps, figure }, rules, language) => [
  fact(
    ['Szféra', 'Szféra'],
    szferak.map((ids) => ids.map((id) => rules.skills.get(id)?.name).join(' / ')).join(', '),
    language,
  ),
  fact(['Isten', 'God'], god ?? '', language),
  ...steps.map(({ level, effect }) => ({
    label: `Kisszféra ${level}`,
    value: effect?.[language].replaceAll('{n}', String(figure ? figure.base + figure.perLevel * level : '')) ?? '',
  })),
]
