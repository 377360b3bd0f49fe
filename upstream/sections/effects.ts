// What a status or a situation does, as a list of short texts in upstream's words: "té_dobás -1", "no pszi".
import { z } from 'zod'
import type { Change, Changes, Target } from '@shared/game/effects/vocabulary'
import { setOf } from './values'

export const effectsSchema = z.array(z.object({ operátor: z.string(), cél: z.string(), érték: z.number().optional() }))

/** A change to any other target is prose upstream, and is not compared. */
const TARGET_NAMES: Partial<Record<Target, string[]>> = {
  ke: ['ké_dobás'],
  te: ['té_dobás'],
  ce: ['cé_dobás'],
  sp: ['sebzésdobás'],
  ve: ['vé'],
  foeVeLoss: ['vé_csökkentés'],
  veLossDoubled: ['vé_veszteség'],
  maxAttacks: ['támadások_száma'],
  manover: ['manőver_ellenpróba'],
  check: ['képzettségpróba', 'tulajdonságpróba'],
  skillCheck: ['képzettségpróba'],
  nonCombatSkillCheck: ['képzettségpróba'],
  attributeCheck: ['tulajdonságpróba'],
  physicalCheck: ['fizikai_próba'],
  socialCheck: ['szociális_próba'],
  mentalCheck: ['szellemi_próba'],
  casting: ['varázslás'],
  fighting: ['harci_képesség'],
  moving: ['mozgás'],
  speaking: ['beszéd'],
  pszi: ['pszi'],
}
/** Of the other targets, upstream's lists hold the steps of Előny and Hátrány, and not the amounts. */
const WITH_AMOUNTS: Target[] = ['ve', 'foeVeLoss']

function ourEffect({ target, steps, amount, fails, ban, when }: Change): string[] {
  const names = when === 'sense' ? ['érzék_próba'] : (TARGET_NAMES[target] ?? [])
  const figure = steps ?? (WITH_AMOUNTS.includes(target) ? amount : undefined)
  return names.flatMap((name) => {
    if (fails || ban) return [`no ${name}`]
    if (target === 'veLossDoubled') return [`${name} ×2`]
    if (target === 'maxAttacks') return [`${name} at most ${amount}`]
    return figure ? [`${name} ${figure}`] : []
  })
}

export const ourEffects = (changes: Changes = []): string =>
  setOf(changes.flatMap((change) => (change ? ourEffect(change) : [])))

export const upstreamEffects = (effects: z.infer<typeof effectsSchema>): string =>
  setOf(
    effects.flatMap(({ operátor, cél, érték }) => {
      // Prose, and halved movement, which the app leaves to the KM.
      if (operátor === 'szöveges' || (operátor === 'arányos' && cél === 'mozgás')) return []
      if (operátor === 'letilt') return [`no ${cél}`]
      if (operátor === 'duplázás') return [`${cél} ×${érték}`]
      if (operátor === 'max_limit') return [`${cél} at most ${érték}`]
      return [operátor === 'előny' || operátor === 'hátrány' ? `${cél} ${érték}` : `${cél} ${operátor} ${érték}`]
    }),
  )
