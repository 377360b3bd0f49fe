// What effects add to SFÉ and to the resistance against magic.
import { entriesOf, recordFromKeys } from '../../core/keys'
import type { Magic } from '../character/magic'
import type { Edition } from '../edition'
import { effectSources, termsOn, type ChangeSource } from '../effects/resolve'
import type { Target } from '../effects/vocabulary'
import { wornArmour, type Sfe } from '../melee/armour'
import type { DerivedValues } from '../sheet'
import { addUp, addUpAtLeast, type Term } from '../terms'

/** A conjured armour stands in place of what is worn, if it is the better. */
function wardedSfe({ armoury }: Edition, sfe: Sfe | undefined, sources: ChangeSource[]): Sfe | undefined {
  const added = termsOn(sources, 'sfe')
  const [conjured] = termsOn(sources, 'conjuredArmour')
  if (added.length === 0 && !conjured) return sfe
  return recordFromKeys(armoury.sfeTypes, (type) => {
    const own = sfe?.[type]
    const base: Term[] = conjured && conjured.amount >= (own?.total ?? 0) ? [conjured] : (own?.terms ?? [])
    return addUpAtLeast(0, [...base, ...added])
  })
}

function wardedMagic(magic: Magic, sources: ChangeSource[]): Magic {
  const added = termsOn(sources, 'magicResistance')
  if (added.length === 0) return magic
  const kinds = entriesOf(magic.resistance).map(([kind, { terms }]) => [kind, addUp([...terms, ...added])])
  return { ...magic, resistance: Object.fromEntries(kinds) }
}

export function withWards(values: DerivedValues): DerivedValues {
  if (values.character.effects.length === 0) return values
  const sources = effectSources(values)
  return {
    ...values,
    sfe: wardedSfe(values.rules.edition, values.sfe, sources),
    magic: wardedMagic(values.magic, sources),
  }
}

/** An effect's SFÉ has no gaps, unless it only adds to an armour that has. */
export function isWardedAllOver(values: DerivedValues): boolean {
  if (values.character.effects.length === 0) return false
  const has = (target: Target): boolean => termsOn(effectSources(values), target).length > 0
  return has('conjuredArmour') || (has('sfe') && !wornArmour(values.character))
}
