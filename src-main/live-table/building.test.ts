// What the builder sends from a seat, and what it would not.
import { randomUUID } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { editOf } from '@shared/api/edits'
import { isDeepEqual } from '@shared/core/patches'
import { EDITIONS } from '@shared/editions'
import { levelledUp } from '@shared/game/character/ledger'
import { masteryOffers, removeWeapon, setMesterfegyver } from '@shared/game/character/mastery'
import { fortelyokNamed, skillsNamed } from '@shared/game/character/named-offers'
import { fortelyOffers, skillOffers, weaponOffers } from '@shared/game/character/offers'
import { filledFromArchetype, isBlankSheet } from '@shared/game/generator/blank-sheet'
import { finishCharacter } from '@shared/game/generator/generate'
import { applyProposal, proposalLines } from '@shared/game/generator/proposal'
import { suggestedArchetypes } from '@shared/game/generator/suggestions'
import { openProblems } from '@shared/game/problems/problems'
import { createRulebook } from '@shared/game/rulebook'
import { deriveSheet } from '@shared/game/sheet'
import { withUids } from '@shared/game/uids'
import { listRevisions } from '../storage/history'
import { deviceAt, openTable, soon, withToken } from './testing/table'

const HOUSE = {
  skills: [{ id: 'custom-runa', name: 'Rúnavésés', category: 'primer' }],
  fortelyok: [{ id: 'custom-dobas', name: 'Nagy dobás', category: 'harci', maxFok: 2 }],
  weapons: [
    { id: 'custom-kasza', name: 'Hadikasza', kind: 'melee', stats: { te: 3, sp: 4 } },
    { id: 'custom-cso', name: 'Köpőcső', kind: 'ranged', stats: { ce: 2 } },
  ],
}

/** A new character's seat. `build` sends a change as the builder does, and gives the refusal if there is one. */
async function newcomer(edition) {
  const host = await openTable(edition)
  await host.perform({ kind: 'rules', id: host.campaignId, set: HOUSE })
  const { joinLink } = host.table.status.open
  const guest = await deviceAt(joinLink)
  await guest.send({ type: 'join', wish: { name: 'Újonc' } })
  await host.table.answerRequest(host.table.status.requests[0].id, true, 3)
  await soon(() => expect(guest.answers).toHaveLength(1))
  const phone = await deviceAt(withToken(joinLink, guest.answers[0]))
  const rules = createRulebook(edition, phone.view.own.houseRules)
  const seen = () => phone.view.own.character
  const { id } = seen()
  function messageOf(change) {
    const draft = structuredClone(seen())
    change(draft)
    const { set } = editOf(
      'character',
      id,
      seen(),
      withUids(draft, () => randomUUID()),
    )
    return phone.editOf(Object.fromEntries(Object.entries(set).filter(([key, to]) => !isDeepEqual(to, seen()[key]))))
  }
  return {
    host,
    phone,
    rules,
    id,
    seen,
    messageOf,
    sheet: () => deriveSheet(rules, seen()),
    build: (change) => phone.refusal(messageOf(change)),
    async kmSets(set) {
      await host.change(id, set)
      await soon(() => expect(seen()).toMatchObject(set))
    },
  }
}

describe.each(EDITIONS)('in $id', (edition) => {
  it('a blank sheet takes any archetype, and the next level its proposal', async () => {
    const { rules, seen, sheet, build, kmSets } = await newcomer(edition)
    const blank = seen()
    expect(isBlankSheet(blank)).toBe(true)
    const archetypes = suggestedArchetypes('en')
    for (const archetype of archetypes) {
      const filled = filledFromArchetype(rules, blank, { archetype, seed: 7 })
      expect(await build((draft) => Object.assign(draft, filled)), archetype.id).toBeUndefined()
      expect(seen()).toMatchObject({ name: 'Újonc', level: 3, archived: true, attributes: filled.attributes })
      expect(openProblems(sheet().problems), archetype.id).toEqual([])
    }
    expect(isBlankSheet(seen())).toBe(false)

    const { level, milestones } = levelledUp(seen())
    await kmSets({ level, milestones, archived: false })
    const kp = sheet().budgets.kp.left
    const lines = proposalLines(rules, seen(), finishCharacter(rules, seen(), archetypes.at(-1), 7))
    expect(await build((draft) => applyProposal(draft, lines))).toBeUndefined()
    expect(sheet().budgets.kp.left).toBeLessThan(kp - 40)
  })

  it("a seat takes the house rules' entries, and a Mesterfegyver that outlasts its weapon", async () => {
    const { rules, seen, sheet, build } = await newcomer(edition)
    const take = async (offers, name) =>
      expect(await build(offers.find((offer) => offer.name === name).take), name).toBeUndefined()
    await take(skillOffers(sheet()), 'Rúnavésés')
    await take(fortelyOffers(sheet()), 'Nagy dobás')
    await take(masteryOffers(sheet(), rules.fortelyok.get('mesterfegyver')), 'Mesterfegyver: Köpőcső')
    await take(weaponOffers(sheet()), 'Hadikasza')
    expect(await build((draft) => setMesterfegyver(draft, draft.weapons[1], 2))).toBeUndefined()
    expect(await build((draft) => (draft.weapons[1].quality = 2))).toBeUndefined()
    expect(await build((draft) => (draft.weapons[1].stats.te = 9))).toBe('only-the-km')
    expect(await build((draft) => removeWeapon(draft, 1))).toBeUndefined()
    expect(seen().masteries.map(({ mesterfegyver }) => mesterfegyver)).toEqual([1, 2])
    for (const mastery of seen().masteries)
      expect(await build((draft) => setMesterfegyver(draft, mastery, 0))).toBeUndefined()
    expect(seen().masteries).toBeUndefined()
  })

  it('only the KM prices a custom entry', async () => {
    const { seen, sheet, build, kmSets } = await newcomer(edition)
    const [skill, fortely] = [skillsNamed(sheet(), 'Zzyzx').custom, fortelyokNamed(sheet(), 'Zzyzx').custom]
    const asSzabad = (draft) => draft.fortelyok.push({ ...draft.fortelyok.pop(), category: 'szabad' })
    expect(await build((draft) => [fortely.take(draft), asSzabad(draft)])).toBe('only-the-km')
    expect([await build(skill.take), await build(fortely.take)]).toEqual([undefined, undefined])
    expect(await build(asSzabad)).toBe('only-the-km')

    await kmSets({ skills: [{ ...seen().skills[0], category: 'primer' }] })
    expect(await build((draft) => (draft.skills[0].level = 3))).toBeUndefined()
    expect(await build((draft) => delete draft.skills[0].category)).toBe('only-the-km')
  })

  it('a price that the KM set can be neither shed nor lent, and an entry at the usual price can be dropped', async () => {
    const { seen, sheet, build, kmSets } = await newcomer(edition)
    for (const [list, named, category] of [
      ['skills', skillsNamed, 'primer'],
      ['fortelyok', fortelyokNamed, 'szabad'],
    ] as const) {
      const { take } = named(sheet(), 'Zzyzx').custom
      const drop = (draft) => draft[list].pop()
      const priceAs = (to) => kmSets({ [list]: seen()[list].with(-1, { ...seen()[list].at(-1), category: to }) })
      await build(take)
      const usual = seen()[list].at(-1).category
      await priceAs(category)
      const rename = (draft) => (draft[list].at(-1).name = 'Más')
      const double = (draft) => draft[list].push({ ...draft[list].at(-1), subject: 'más' })
      for (const change of [drop, rename, double]) expect(await build(change), change.name).toBe('only-the-km')

      // Nor does an earlier level's price come back.
      const { level, milestones } = levelledUp(seen())
      await kmSets({ level, milestones })
      const priced = seen()[list].at(-1)
      await priceAs(usual)
      expect(await build(drop)).toBeUndefined()
      expect(await build((draft) => draft[list].push(priced))).toBe('only-the-km')
      expect(await build(take)).toBeUndefined()
    }
  })

  it("the KM's numbers stay on their weapon, a gift keeps its name, and the dead stay dead", async () => {
    const { seen, build, kmSets } = await newcomer(edition)
    const club = { id: 'custom-bot', name: 'Korhadt bot', kind: 'melee', mesterfegyver: 0, quality: 0 }
    expect(await build((draft) => draft.weapons.push(club))).toBeUndefined()
    expect(await build((draft) => removeWeapon(draft, 0))).toBeUndefined()
    await kmSets({
      weapons: [{ ...club, uid: 'club', stats: { te: -3 } }],
      fortelyok: [{ id: 'custom-ajandek', name: 'Ajándék', fok: 1, gift: true }],
      wounds: { ...seen().wounds, state: 'dead' },
    })
    for (const change of [
      (draft) => removeWeapon(draft, 0),
      (draft) => delete draft.weapons[0].stats,
      (draft) => (draft.weapons[0].category = 'kardvivas'),
      (draft) => draft.weapons.push({ ...club, id: 'custom-mas', stats: { te: -3 } }),
      (draft) => (draft.fortelyok[0].name = 'Más'),
      (draft) => delete draft.wounds.state,
    ])
      expect(await build(change), String(change)).toBe('only-the-km')
    expect(await build((draft) => setMesterfegyver(draft, draft.weapons[0], 1))).toBeUndefined()
  })

  it("a creature's values are the KM's, and its wounds and notes the player's", async () => {
    const { build, kmSets } = await newcomer(edition)
    await kmSets({ creature: { ep: 12 } })
    expect(await build((draft) => (draft.attributes.ero = 5))).toBe('only-the-km')
    expect(await build((draft) => draft.skills.push({ id: 'maszas', name: '', level: 9 }))).toBe('only-the-km')
    expect(await build((draft) => [(draft.wounds.ep = 2), (draft.notes = 'Vau')])).toBeUndefined()
  })

  it("a category on one of the book's entries changes no price, and a second free tongue is a problem", async () => {
    const { rules, sheet, build } = await newcomer(edition)
    const { id, name } = rules.fortelyok.all.find(({ group }) => group === 'harci')
    const kp = sheet().budgets.kp.left
    await build((draft) => draft.fortelyok.push({ id, name, fok: 1, category: 'szabad' }))
    expect(sheet().budgets.kp.left).toBe(kp - 6)

    const learn = (more) => build((draft) => draft.fortelyok.push({ id: 'nyelvismeret', name: '', fok: 1, ...more }))
    const overspent = () => sheet().problems.find(({ code }) => code === 'language-points-overspent')?.excess
    await learn({ subject: 'Erv', native: true })
    expect(overspent()).toBeUndefined()
    await learn({ subject: 'Toroni', native: true })
    await learn({ subject: 'Közös és dzsad' })
    expect(overspent()).toBe(2)
  })
})

it('a seat chooses a race of the book, a portrait, and Kegy only until it is accepted', async () => {
  const { host, id, rules, seen, build, kmSets } = await newcomer(EDITIONS[0])
  const race = rules.races.all.at(-1).id
  const portrait = `data:image/jpeg;base64,${'ABCD'.repeat(30_000)}`
  expect(await build((draft) => Object.assign(draft, { race, portrait, caster: { kegy: 2 } }))).toBeUndefined()
  expect(await build((draft) => (draft.race = 'félisten'))).toBe('only-the-km')
  await kmSets({ archived: false })
  expect(await build((draft) => (draft.caster.kegy = 3))).toBe('only-the-km')
  expect(await build((draft) => (draft.caster.kegy = 1))).toBeUndefined()
  expect(seen()).toMatchObject({ race, portrait, caster: { kegy: 1 } })
  expect(await build((draft) => delete draft.portrait)).toBeUndefined()
  expect(host.stored(id).portrait).toBeUndefined()
})

it("a purchase made while the KM gives a gift keeps both, and the history has each one's author", async () => {
  const { host, phone, id, seen, sheet, messageOf, kmSets } = await newcomer(EDITIONS[0])
  const [bought, given] = fortelyOffers(sheet())
  const message = messageOf(bought.take)
  await kmSets({ fortelyok: [...seen().fortelyok, { id: given.fortely.id, name: given.name, fok: 1, gift: true }] })
  expect(await phone.refusal(message)).toBeUndefined()
  expect(seen().fortelyok.map(({ name }) => name)).toEqual(expect.arrayContaining([bought.name, given.name]))
  expect(listRevisions(host.store.db, id).map(({ author }) => author)).toEqual([`player/${id}`, 'km', 'km'])
})
