// Which changes reach a check.
import type { Phrase } from '../../core/phrase'
import type { AttributeId } from '../attributes'
import type { CharacterContext } from '../character/knowledge'
import type { Term } from '../terms'
import { banOn, effectSources, termOf, type ChangeSource } from './resolve'
import type { Change, Target } from './vocabulary'

/** A check, as effects tell one from another. */
export interface CheckTraits {
  /** None for an attribute check. */
  skill?: { id: string; group: string }
  attributes: AttributeId[]
  physical: boolean
  social: boolean
  mental: boolean
  casting: boolean
  /** It decides whether the character stays conscious or alive. */
  vital?: boolean
  /** E8: the keys of the ticks that the KM has set. */
  ticked?: string[]
}

/** E8: what the book leaves to the KM. */
export const TICKS: Record<string, Phrase> = {
  applies: ['érvényes erre a próbára', 'it applies to this check'],
  helps: ['segíti', 'it helps'],
  hinders: ['hátráltatja', 'it hinders'],
  sense: ['a próba ezen az érzéken múlik', 'the check relies on this sense'],
  creative: ['alkotó tevékenység', 'creative work'],
  concentration: ['összpontosítást kíván', 'it needs concentration'],
  obsession: ['a megszállottság tárgyához kötődik', 'it concerns the obsession'],
  persuasion: ['Befolyásolás ellen dob', 'it is rolled against Befolyásolás'],
  place: ['egy hely mágiája hat rá', 'the magic is that of a place'],
  astral: ['a mágia asztrális', 'the magic is astral'],
  mental: ['a mágia mentális', 'the magic is mental'],
  bodily: ['a mágia a testre hat', 'the magic is bodily'],
  blinded: ['a megszállottság elvakítja', 'the obsession blinds it'],
}

/** How narrow each kind of check is, and whether this one is of it. */
const KINDS: Partial<Record<Target, [narrowness: number, fits: (check: CheckTraits) => boolean]>> = {
  check: [0, () => true],
  skillCheck: [1, ({ skill }) => skill !== undefined],
  attributeCheck: [1, ({ skill }) => skill === undefined],
  nonCombatSkillCheck: [2, ({ skill }) => skill !== undefined && skill.group !== 'harci'],
  physicalCheck: [3, ({ physical }) => physical],
  socialCheck: [3, ({ social }) => social],
  mentalCheck: [3, ({ mental }) => mental],
  casting: [4, ({ casting }) => casting],
}

const reaches = ({ target, skill, attribute, ban }: Change, check: CheckTraits): boolean =>
  !ban &&
  KINDS[target]?.[1](check) === true &&
  (!skill || skill === check.skill?.id) &&
  (!attribute || check.attributes.includes(attribute))

const narrownessOf = ({ target, skill, attribute }: Change): number =>
  (KINDS[target]?.[0] ?? 0) + (skill || attribute ? 5 : 0)
const benefitOf = ({ fails, steps = 0 }: Change): number => (fails ? -99 : steps)

/** The same for everyone who has the effect, so one tick serves a whole party. */
const tickKey = ({ effect }: ChangeSource, { when }: Change): string =>
  [effect?.id || effect?.name, effect?.subject, when].filter(Boolean).join('/')

/** E3: of a status only the narrowest line counts, and of two as narrow the worse. What the KM ticks is narrowest. */
function countingOf(source: ChangeSource, check: CheckTraits): Change[] {
  const reaching = source.changes.filter((change) => reaches(change, check))
  const ticked = reaching.filter((change) => change.when && check.ticked?.includes(tickKey(source, change)))
  const plain = reaching.filter(({ when }) => !when)
  if (source.effect?.kind !== 'status') return [...plain, ...ticked]
  if (ticked.length > 0) return ticked
  return plain.sort((a, b) => narrownessOf(b) - narrownessOf(a) || benefitOf(a) - benefitOf(b)).slice(0, 1)
}

/** A term that `fails` is a sure failure. K31: nothing but its die fails a check for life or consciousness. */
export function effectTermsOnCheck(context: CharacterContext, check: CheckTraits): Term[] {
  return effectSources(context).flatMap((source) => {
    const barred = (check.casting && banOn([source], 'casting')) || (check.physical && banOn([source], 'moving'))
    const terms = barred ? [barred] : countingOf(source, check).map((change) => termOf(source, change))
    return terms.filter(({ amount, advantage, fails }) => (fails ? !check.vital : amount !== 0 || advantage))
  })
}

interface OptionalModifier {
  /** Goes into the check's `ticked`. */
  key: string
  label: Phrase
  /** What it would add; it names the effect. */
  term: Term
}

export const ticksOnCheck = (context: CharacterContext, check: CheckTraits): OptionalModifier[] =>
  effectSources(context).flatMap((source) =>
    source.changes.flatMap((change): OptionalModifier[] => {
      const { when } = change
      if (!when || !reaches(change, check)) return []
      const label = Object.hasOwn(TICKS, when) ? TICKS[when] : undefined
      return [{ key: tickKey(source, change), label: label ?? [when, when], term: termOf(source, change) }]
    }),
  )
