// What the KM sets on the turn card of a player's fighter, through the real server.
import { describe, expect, it } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { referenceTo } from '@shared/game/character/weapon-reference'
import { draftKeyOf } from '@shared/game/fight/attack/draft'
import { overrule } from '@shared/game/fight/turns/overrules'
import { PLAIN_CONDITIONS } from '@shared/game/ranged/target'
import { FOE, FRIEND, HERO, SECOND_FOE, fightAtTable } from './testing/fight'
import { messageOf } from './testing/samples'

const isRanged = ({ kind }) => kind === 'ranged'
const NEAR = { distance: 2, conditions: PLAIN_CONDITIONS }

describe.each(EDITIONS)('in $id', (edition) => {
  async function heroOnTurn({ shoots = false } = {}) {
    const table = await fightAtTable(edition, (party) => party.find(({ weapons }) => weapons.some(isRanged)))
    await table.take(overrule, FOE, { ve: -500 })
    await table.begin()
    const phone = await table.phoneOf(table.hero)
    const weapon = referenceTo(table.stored(table.hero.id).weapons.find(isRanged))
    if (shoots) await phone.does({ kind: 'weapon', weapon })
    const { id } = table.now()
    async function setUp(set) {
      const { campaignId } = table
      await table.km.ask('actions.perform', { campaignId, name: '', edits: [{ kind: 'setup', id: campaignId, set }] })
      await phone.current()
    }
    const aimed = {
      aimedBy: `${id},${HERO}`,
      aimedAt: `${id},${FOE},fighting`,
      distance: 15,
      startingDistance: 15,
      weapon,
      shotsFired: 0,
    }
    const last = () => table.now().story.findLast(({ kind }) => kind === 'shot' || kind === 'blow')
    /** With real dice, and taken back afterwards. */
    async function tried(fighter, shot?) {
      await phone.does({ kind: 'strike', target: table.seen(fighter), shot, typed: [[edition.fights.faces - 1]] })
      if (phone.view.turn.begun) await phone.does({ kind: 'throw', after: phone.view.turn.begun.after, typed: [[10]] })
      const event = last()
      await table.step('undo')
      await phone.current()
      return event
    }
    return {
      table,
      phone,
      weapon,
      last,
      tried,
      aim: (shot = {}) => setUp({ shot: { ...aimed, ...shot } }),
      draft: (draft) => setUp({ fight: { draft: { of: draftKeyOf(table.now()), target: FOE, ...draft } } }),
      told: (fighter) => phone.view.turn.attack.targets.find((each) => each.id === table.seen(fighter)),
    }
  }

  it('the player gives the distance until the KM does, and the story tells it', async () => {
    const { table, aim, told, tried } = await heroOnTurn({ shoots: true })
    // The motion that the card takes from a secret paralysis is not told.
    await aim({ aimedAt: `${table.now().id},${FOE},motionless` })
    expect(told(FOE).shot).toEqual({ conditions: {}, handling: {} })
    expect((await tried(FOE, NEAR)).distance).toBe(2)

    await aim({ distance: 7, conditions: { ...PLAIN_CONDITIONS, dusk: true, size: 'head', motion: 'erratic' } })
    expect([told(FOE).shot, told(SECOND_FOE).shot]).toEqual([
      { distance: 7, conditions: { dusk: true, size: 'head', motion: 'erratic' }, handling: {} },
      { distance: 7, conditions: { dusk: true }, handling: {} },
    ])
    const [hard, plain] = [await tried(FOE, NEAR), await tried(SECOND_FOE, NEAR)]
    expect([hard.distance, plain.distance, hard.ve > plain.ve]).toEqual([7, 7, true])
  })

  it('a dodge counts at its target alone', async () => {
    const { aim, draft, tried } = await heroOnTurn({ shoots: true })
    await aim({ conditions: { ...PLAIN_CONDITIONS, motion: 'fighting' } })
    await draft({ dodges: true })
    async function shotAt(fighter) {
      const { dice, ve } = await tried(fighter, NEAR)
      return { ve, hasDodgeDie: dice.some(({ role }) => role === 'dodge') }
    }
    // From so near no k20 dodge can succeed, but one who tries is a moving target.
    const dodging = edition.id === 'k20' ? { ve: 3, hasDodgeDie: false } : { ve: 3, hasDodgeDie: true }
    const standing = { ve: edition.id === 'k20' ? 1 : 3, hasDodgeDie: false }
    expect([await shotAt(FOE), await shotAt(SECOND_FOE)]).toEqual([dodging, standing])
  })

  it('a typed Szorzó and a modifier count, and only the modifier is told', async () => {
    const { aim, told, tried } = await heroOnTurn({ shoots: true })
    await aim({ szorzo: 2 })
    const before = await tried(FOE, NEAR)
    await aim({ szorzo: 6, handling: { modifier: 40 } })
    expect(told(FOE).shot).toEqual({ conditions: PLAIN_CONDITIONS, hasSzorzo: true, handling: { modifier: 40 } })
    const { te, ve } = await tried(FOE, NEAR)
    expect([te - before.te, ve]).toEqual([40, 3 * before.ve])
  })

  it('an aim counts for one shot', async () => {
    const { aim, told } = await heroOnTurn({ shoots: true })
    await aim({ handling: { aimRounds: 1 } })
    expect(told(FOE).shot.handling).toEqual({ aimRounds: 1 })
    await aim({ handling: { aimRounds: 1 }, shotsFired: -1 })
    expect(told(FOE).shot.handling).toEqual({})
  })

  it('what the KM overrules counts at his target, and the player is told only the TÉ', async () => {
    const { phone, draft, told, tried } = await heroOnTurn()
    await draft({ blow: { numbers: { te: 77, ve: 4321 } } })
    expect([told(FOE).te, told(SECOND_FOE).te]).toEqual([77, undefined])
    expect(await tried(FOE)).toMatchObject({ success: false, te: 77, ve: 4321 })
    expect((await tried(SECOND_FOE)).overruled).toBeUndefined()
    await draft({ blow: { numbers: { ve: 4321 } }, outOfTurn: FRIEND })
    expect((await tried(FOE)).success).toBe(true)
    expect(phone.bytes).not.toMatch(/:4321\b/)
  })

  it("the phone is led to the KM's target, and an overrule lapses with its weapon", async () => {
    const { table, phone, weapon, draft, told } = await heroOnTurn()
    expect(phone.view.turn.attack.kmsTarget).toBeUndefined()
    await draft({ target: SECOND_FOE, blow: { numbers: { te: 77 } } })
    const { suggested, kmsTarget } = phone.view.turn.attack
    expect([suggested, kmsTarget, told(SECOND_FOE).te]).toEqual([table.seen(SECOND_FOE), suggested, 77])
    await phone.does({ kind: 'weapon', weapon })
    expect(told(SECOND_FOE).te).toBeUndefined()
  })

  it('an overrule between the attack and the damage counts', async () => {
    const { table, phone, draft, last } = await heroOnTurn()
    await phone.does({ kind: 'strike', target: table.seen(FOE), typed: [[10]] })
    await draft({ blow: { numbers: { ep: 2 } } })
    await phone.does({ kind: 'throw', after: phone.view.turn.begun.after, typed: [[20]] })
    expect(last().harm.ep).toBe(2)
  })

  it('an overrule outlasts a restart in mid-blow, and holds in a reroll', async () => {
    const { table, phone, draft, last } = await heroOnTurn()
    await draft({ blow: { numbers: { ep: 2 } } })
    await phone.does({ kind: 'strike', target: table.seen(FOE), typed: [[10]] })
    await draft({})
    await table.restart()
    const again = await table.phoneOf(table.hero)
    await again.does({ kind: 'throw', after: again.view.turn.begun.after, typed: [[20]] })
    expect(last()).toMatchObject({ overruled: { ep: 2 }, harm: { ep: 2 } })
    if (!edition.tables.szilank.rerolls) return
    await again.send(
      messageOf({ kind: 'szilank', use: 'reroll', of: again.view.rolling.reroll.id, typed: [[12], [19]] }),
    )
    expect(last()).toMatchObject({ dice: [{ face: 12 }, { face: 19 }], harm: { ep: 2 } })
  })
})
