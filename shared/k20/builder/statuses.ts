// The builder's active statuses, each a text such as "Érzékvesztés: Látás (2)".
import { sameName } from '../../core/names'
import { MAX_NAME_LENGTH } from '../../core/scale'
import { ATTRIBUTE_NAMES } from '../../game/attributes'
import { effectLabel } from '../../game/effects/effects'
import type { Effect } from '../../game/effects/schema'
import type { BuilderSession } from './schema'

/** The statuses that the builder has under the book's name. */
const KNOWN = [
  'Bénultság',
  'Blokkolt',
  'Eszmélet',
  'Érzékvesztés',
  'Félelem',
  'Fizikai',
  'Hangulat',
  'Indulat',
  'Késztetés',
  'Rosszullét',
  'Szellemi',
  'Trauma',
  'Zavar',
]
/** It has a blessing and a curse for each kind of subject. */
const BLESSING = /^(Áldott|Átkozott) (Tulajdonság|Képzettség|Viselkedés)$/
/** Both programs work it out from the wounds. */
const isWoundStatus = (text: string): boolean => text.startsWith('Sérült (')

function textsIn({ extra }: BuilderSession): string[] {
  const texts = extra?.aktív_státuszok
  return Array.isArray(texts) ? texts.filter((text) => typeof text === 'string') : []
}

function effectFrom(text: string): Effect {
  const [, named = '', grade] = /^(.*?)(?: \((\d{1,3})\))?$/s.exec(text.slice(0, MAX_NAME_LENGTH)) ?? []
  const [head = '', ...rest] = named.split(': ')
  const [, name = head, kind] = BLESSING.exec(head) ?? []
  const subject = rest.join(': ') || kind
  return { kind: 'status', id: '', name, ...(subject && { subject }), ...(grade && { grade: Number(grade) }) }
}

export const effectsFromBuilder = (session: BuilderSession): Effect[] =>
  textsIn(session)
    .filter((text) => text.trim() !== '' && !isWoundStatus(text))
    .map(effectFrom)

/** Nothing for an effect that the builder does not have. One that we do not have either goes back as it came. */
export function builderStatus(effect: Effect): string | undefined {
  const { kind, id, name, subject = '', grade = 1 } = effect
  if (kind !== 'status') return undefined
  if (!id) return effectLabel(effect)
  if (KNOWN.includes(name)) return effectLabel({ name, subject, grade })
  if (BLESSING.test(`${name} ${subject}`)) return `${name} ${subject} (${grade})`
  const isAttribute = Object.values(ATTRIBUTE_NAMES).some((attribute) => sameName(attribute, subject))
  const blessing = `${name} ${isAttribute ? 'Tulajdonság' : 'Képzettség'}`
  return BLESSING.test(blessing) ? effectLabel({ name: blessing, subject, grade }) : undefined
}

/** E4: the builder would add up a status that is there twice, so only its highest grade goes. */
const isOutranked = (effect: Effect, index: number, all: Effect[]): boolean =>
  effect.id !== '' &&
  all.some(
    (other, place) =>
      other.kind === 'status' &&
      other.id === effect.id &&
      sameName(other.subject ?? '', effect.subject ?? '') &&
      ((other.grade ?? 1) - (effect.grade ?? 1) || index - place) > 0,
  )

/** Those that came from the builder and still hold keep their place and their spelling. */
export function builderStatuses(effects: Effect[], kept: BuilderSession): string[] {
  const isAs = (text: string) => (effect: Effect) => effectLabel(effectFrom(text)).trim() === effectLabel(effect)
  const fresh = effects.filter((...entry) => builderStatus(entry[0]) !== undefined && !isOutranked(...entry))
  const staying = textsIn(kept).filter((text) => {
    const index = fresh.findIndex(isAs(text))
    if (index >= 0) fresh.splice(index, 1)
    return index >= 0 || isWoundStatus(text)
  })
  return [...staying, ...fresh.flatMap((effect) => builderStatus(effect) ?? [])]
}
