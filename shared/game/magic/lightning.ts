// villamcsapas: in a fight, lightning that has been called waits on its targets as an effect.
import { inflictHarm } from '../fight/attack/blow'
import type { Dice } from '../fight/state/dice'
import { currentModifiers, type FightState } from '../fight/state/fight-state'
import { spellHit } from './spell-damage'

/** At the end of the effect's last round. */
export function strikeLightning(fight: FightState, dice: Dice): void {
  for (const victim of fight.combatants) {
    const { id, effects = [], wounds } = victim.state
    for (const { name, rounds, changes } of effects) {
      const sp = rounds === 0 && changes?.find(({ target }) => target === 'lightning')?.amount
      if (!sp || wounds.state === 'dead') continue
      const hit = spellHit(currentModifiers(victim).profile.sheet, { sp }, (faces) => dice('armour', id, faces, 0))
      if (!hit) continue
      const { fell, saddle } = inflictHarm(fight, victim, hit.harm, dice)
      const { ep, fp, veLoss } = hit.harm
      fight.record?.({ kind: 'harmed', whom: id, what: name, sp: hit.net.total, harm: { ep, fp, veLoss } })
      if (saddle === 'lost') fight.record?.({ kind: 'unhorsed', who: id })
      if (fell) fight.record?.({ kind: 'fell', who: id })
    }
  }
}
