// Whatever can occur twice in a list has a random `uid`, by which a merge and an undo know it.
import type { Character } from './character/schema'
import type { StoredEncounter } from './fight/schema'
import type { Scene } from './scenes/schema'

export type NewUid = (entry: object) => string

/** The same list if no entry lacks one. A copy that repeats an earlier entry's gets its own. */
function filled<Entry extends { uid?: string }>(entries: Entry[], newUid: NewUid): Entry[] {
  const taken = new Set<string>()
  const next = entries.map((entry) => {
    const uid = entry.uid && !taken.has(entry.uid) ? entry.uid : newUid(entry)
    taken.add(uid)
    return uid === entry.uid ? entry : { ...entry, uid }
  })
  return next.every((entry, index) => entry === entries[index]) ? entries : next
}

/** The same object if none of its named lists changes. */
function withFilledLists<Owner extends object>(owner: Owner, lists: (keyof Owner)[], newUid: NewUid): Owner {
  return lists.reduce((result, list) => {
    const entries = owner[list]
    const next = Array.isArray(entries) ? filled(entries, newUid) : entries
    return next === entries ? result : { ...result, [list]: next }
  }, owner)
}

export function withUids<Own extends Character>(character: Own, newUid: NewUid): Own {
  const own = withFilledLists(
    character,
    ['weapons', 'spareArmours', 'spareShields', 'equipment', 'hatterek', 'effects'],
    newUid,
  )
  const caster = own.caster && withFilledLists(own.caster, ['spells'], newUid)
  const creature = own.creature && withFilledLists(own.creature, ['attacks'], newUid)
  return caster === own.caster && creature === own.creature
    ? own
    : { ...own, ...(caster && { caster }), ...(creature && { creature }) }
}

export function withEncounterUids<Own extends StoredEncounter>(encounter: Own, newUid: NewUid): Own {
  const own = withFilledLists(encounter, ['fighters', 'story'], newUid)
  const fighters = own.fighters.map((fighter) => withFilledLists(fighter, ['effects', 'pendingEffects'], newUid))
  return fighters.every((fighter, index) => fighter === own.fighters[index]) ? own : { ...own, fighters }
}

export const withSceneUids = <Own extends Scene>(scene: Own, newUid: NewUid): Own =>
  withFilledLists(scene, ['pictures', 'checks'], newUid)
