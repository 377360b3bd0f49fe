import { describe, expect, it } from 'vitest'
import { EDITIONS } from '../../../editions'
import type { Character } from '../../character/schema'
import { statBlockSchema } from '../../creatures/schema'
import { deriveSheet } from '../../sheet'
import { combatValuesOf } from '../../table/combat-values'
import { Bout, FOE, HERO, boutsIn } from '../../testing/bout'
import { melee, ranged } from '../../testing/characters'
import { withFoeCount } from '../odds/even-fight'
import { setUpFighter } from '../turns/conditions'
import { joinEncounter } from '../turns/roster'
import { afterWoundsChanged, syncedWithSheets } from './sheets'
import { viewOf } from '../view/view'

describe.each(EDITIONS)('a sheet that changes in mid-fight, in $id', (edition) => {
  const weapons = [melee('Kard, hosszú'), melee('Tőr'), ranged('Rövid íj')]
  const start = boutsIn(edition)({ weapons }, { name: 'Őr' }, { name: 'Kém' }).round(9, 5, 1)
  const { id } = start.context.sheetOf(start.row().state.character)!.character

  /** Without a change the hero's character is deleted. */
  function edited({ context, fight }: Bout, change?: (character: Character) => Partial<Character>): Bout {
    const { character } = context.sheetOf(id)!
    const sheet = change && deriveSheet(context.rules, { ...character, ...change(character) })
    const after = { ...context, sheetOf: (other: string) => (other === id ? sheet : context.sheetOf(other)) }
    const isWounded = sheet && sheet.character.wounds !== character.wounds
    return new Bout(
      after,
      isWounded ? afterWoundsChanged(after, fight, id, character.wounds) : syncedWithSheets(after, fight),
    )
  }
  const wounded = (ep: number) => () => ({ wounds: { ep, fp: 0, veLoss: 0 } })
  const holding = (index: number) => (character: Character) => ({
    weapons: character.weapons.map((entry, at) => ({ ...entry, hand: at === index ? ('main' as const) : undefined })),
  })
  const told = ({ fight }: Bout) => fight.story.slice(start.fight.story.length).map(({ kind }) => kind)

  it('is the same encounter while nothing has changed', () => {
    expect(edited(start, () => ({ notes: 'x' })).fight).toBe(start.fight)
  })

  it('brings its wound into the story', () => {
    const hurt = edited(start, wounded(3))
    expect(hurt.fight.story.at(-1)).toMatchObject({ kind: 'harmed', whom: HERO, harm: { ep: 3 } })
  })

  it('tells how much VÉ came back', () => {
    const tired = (veLoss: number) => () => ({ wounds: { ep: 0, fp: 0, veLoss } })
    const { story } = edited(edited(start, tired(5)), tired(2)).fight
    expect(story.at(-1)).toMatchObject({ kind: 'recovered', who: HERO, amount: 3 })
  })

  it('loses the turn by a fall, and is back when healed', () => {
    const down = edited(start, wounded(start.row().boxes))
    const up = edited(down, wounded(1))
    expect([down.fight.turn, up.fight.turn, up.row().isUp]).toEqual([FOE, FOE, true])
    expect(told(up)).toEqual(['harmed', 'fell', 'healed', 'returned'])
  })

  it('takes up the weapon that is marked as in hand, and keeps a later choice', () => {
    const archer = edited(start, holding(2))
    expect(archer.row().state.opensWith).toBe('ranged/rovid-ij')
    const knifed = edited(archer, holding(1))
    expect([knifed.row().state.opensWith, knifed.row().weapon]).toEqual([undefined, 'Tőr'])
    const chosen = knifed.take(setUpFighter, HERO, { weapon: 'melee/kard-hosszu' })
    expect(edited(chosen, wounded(1)).row().weapon).toBe('Kard, hosszú')
  })

  it('tells two weapons of one name apart, and still knows those that a release stored', () => {
    const twins = edited(start, ({ weapons: [sword, knife] }) => ({
      weapons: [
        { ...knife!, uid: 'c', hand: 'main' },
        { ...sword!, uid: 'a' },
        { ...sword!, uid: 'b', quality: 3 },
      ],
    }))
    const teWith = (bout: Bout, weapon: string) => bout.take(setUpFighter, HERO, { weapon }).row().te.total
    const [plain, fine] = [teWith(twins, 'a'), teWith(twins, 'b')]
    expect(fine).toBeGreaterThan(plain)
    const [hero, ...others] = twins.fight.fighters
    const released = {
      ...twins.fight,
      fighters: [{ ...hero!, weapon: 'melee/kard-hosszu', inHand: 'main melee/tor' }, ...others],
    }
    expect(new Bout(twins.context, syncedWithSheets(twins.context, released)).row().te.total).toBe(plain)
  })

  it('keeps a creature’s attack when its place in the list changes', () => {
    const attacks = [1, 5].map((sp) => ({ uid: `a${sp}`, name: 'Karom', sp }))
    const beast = (attacks: object[]) => () => ({ creature: statBlockSchema.parse({ ep: 20, attacks }) })
    const clawing = edited(start, beast(attacks)).take(setUpFighter, HERO, { weapon: 'a5' })
    expect(
      edited(clawing, beast(attacks.toReversed().toSpliced(0, 0, { sp: 9 }, { sp: 8 }))).preview().damage.sp?.total,
    ).toBe(5)
  })

  it('fights with the bow that is all it has, at the VÉ of the table', () => {
    const archer = edited(start, (character) => ({ weapons: character.weapons.slice(2) }))
    const { state, ve } = archer.row()
    expect([state.opensWith, ve.total]).toEqual([
      'ranged/rovid-ij',
      combatValuesOf(archer.context.sheetOf(id)!).ve.total,
    ])
  })

  it('keeps its number apart from that of its copies', () => {
    const named = edited(start, () => ({ name: 'Farkas 1' }))
    expect(named.take(joinEncounter, named.context.sheetOf(id)!.character, 0, 2).row(5).name).toBe('Farkas 1/2')
  })

  it('is one kind with its numbered fellows, when their count is set', () => {
    const pack = boutsIn(edition)({}, { name: 'Farkas 1' }, { name: 'Farkas 2' })
    const fewer = pack.take(withFoeCount, pack.row(FOE).state, 1)
    expect(fewer.fight.fighters.slice(1).map(({ name }) => name)).toEqual(['Farkas 1'])
  })

  it('puts away a bow that is gone', () => {
    const archer = start.take(setUpFighter, HERO, { opensWith: 'ranged/rovid-ij' })
    const bowless = edited(archer, (character) => ({ weapons: character.weapons.slice(0, 2) }))
    expect(bowless.row().state.opensWith).toBeUndefined()
  })

  it('passes the turn on when it is deleted', () => {
    const { context, fight } = edited(start)
    expect([fight.phase, fight.turn, viewOf(context, fight).missing.length]).toEqual(['turns', FOE, 1])
  })

  it('gives its copies none of its wounds', () => {
    const hurt = edited(start, wounded(3))
    expect(hurt.take(joinEncounter, hurt.context.sheetOf(id)!.character, 0, 1).row(4).condition).toBe('unhurt')
  })
})
