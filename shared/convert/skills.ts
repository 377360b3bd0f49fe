// A character's skills, and the fortélyok that its Szakmák become.
import { fullName } from '../core/names'
import { grantedSkills } from '../game/character/knowledge'
import type { FortelyEntry, SkillEntry } from '../game/character/schema'
import type { Sheet } from '../game/sheet'
import { conversionChange, type ConversionChange } from './changes'
import { SZAKMA, craftOf, renaming, skillCounterpart } from './counterparts'
import { craftSuccessors, skillSuccessors, successor } from './successors'

export function convertSkills(original: Sheet, changes: ConversionChange[]): SkillEntry[] {
  const { skills } = original.character
  const [bestCraft] = skills.filter(({ id }) => id === SZAKMA).toSorted((first, second) => second.level - first.level)
  for (const granted of grantedSkills(original)) {
    const bought = skillCounterpart(granted)
    const offer = bought ? [successor('skill', bought.id, granted.level)] : []
    changes.push(conversionChange('grant-ended', { name: granted.name, level: granted.level }, offer))
  }
  return skills.flatMap((entry, index) => {
    const params = { name: fullName(entry), level: entry.level }
    const to = skillCounterpart(entry)
    if (!to) {
      const kp = original.purchases.skills[index]?.cost ?? 0
      changes.push(conversionChange('skill-dropped', { ...params, kp }, skillSuccessors(entry)))
      return []
    }
    if (!bestCraft || entry.id !== SZAKMA) changes.push(...renaming('skills', entry, to))
    else changes.push(conversionChange('craft-merged', { ...params, to: to.name, best: bestCraft.level }))
    return entry.id === SZAKMA && entry !== bestCraft ? [] : [{ ...entry, ...to }]
  })
}

/** `held` are the fortélyok that the copy has so far. */
export function withCrafts(held: FortelyEntry[], skills: SkillEntry[], changes: ConversionChange[]): FortelyEntry[] {
  const fortelyok = [...held]
  for (const entry of skills.filter(({ id, subject, level }) => id === SZAKMA && subject && level > 0)) {
    const name = fullName(entry)
    const craft = craftOf(entry.subject)
    if (!craft) changes.push(conversionChange('craft-dropped', { name, level: entry.level }, craftSuccessors(entry)))
    else if (!fortelyok.some(({ id }) => id === craft.id)) {
      fortelyok.push({ ...craft, fok: 1 })
      changes.push(conversionChange('craft-added', { name, to: craft.name }))
    }
  }
  return fortelyok
}
