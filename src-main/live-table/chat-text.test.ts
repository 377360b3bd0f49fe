import { describe, expect, it } from 'vitest'
import { EDITIONS } from '@shared/editions'
import { endFight } from '@shared/game/fight/turns/ending'
import { melee } from '@shared/game/testing/characters'
import { chatText } from './chat-text'
import { kmAt } from './testing/km'
import { campaignWithTable } from './testing/table'

const PLAIN = { level: 3, skills: { Kardvívás: 3 }, weapons: [melee('Kard, hosszú')] }
const ERO = { attributes: ['ero'], called: [], target: 5 }

describe.each(EDITIONS)('$id, with the table closed', (edition) => {
  async function evening() {
    const host = campaignWithTable(edition)
    const km = kmAt(host, edition)
    const anna = await km.add({ ...PLAIN, name: '*Anna* {whom}' })
    const orc = await km.add({ ...PLAIN, name: 'Ork', kind: 'njk' })
    const text = (of, id, language = 'en') => chatText(host.store, { campaignId: host.campaignId, of, id }, language)
    const lastRoll = (language) => text('roll', [...km.data().rolls][0].id, language)
    return { km, anna, orc, text, lastRoll }
  }

  it("a JK's check is told without its target or its opponent, and a secret one or an NJK's not at all", async () => {
    const { km, anna, orc, text } = await evening()
    const id = await km.check(anna, ERO)
    expect(text('roll', id)).toMatch(/^\*Anna\* \{whom\}: Erő · k\d+: \d+( [+-] \d+ = -?\d+)? · (Success|Failure)$/)
    expect(text('roll', id, 'hu')).toMatch(/ · (Siker|Kudarc)$/)
    const opposed = text('roll', await km.check(anna, { ...ERO, opposing: ERO }, { opponent: orc }))
    expect(opposed).toContain('Erő · Opposed')
    expect(opposed).not.toContain('Ork')
    expect(text('roll', await km.check(anna, ERO, { secret: true }))).toBeNull()
    expect(text('roll', await km.check(orc, ERO))).toBeNull()
  })

  it('a fight is told without true names, hidden fighters or the figures of foes, also once it is over', async () => {
    const { km, anna, orc, text, lastRoll } = await evening()
    const fight = await km.prepare('Rajtaütés', ['Mi', 'Orkok'], [anna, 0], [orc, 1, 3])
    await fight.show([3], { hidden: true })
    await fight.show([4], { name: 'Csuklyás' })
    expect(text('fight', fight.id)).toBeNull()
    await fight.round({ 1: 9, 2: 3, 3: 2, 4: 1 })
    await fight.strike(1, 2, { hit: true })
    expect(lastRoll()).toMatch(
      /^\*Anna\* \{whom\} → Foe 1 \(Kard, hosszú\) · k\d+: \d+ \+ \d+ = \d+, Damage k20: 10 · Hit · wounded$/,
    )
    expect(lastRoll('hu')).toContain('Talál · sebet ejt')
    await fight.strike(4, 1, { hit: false })
    expect(lastRoll('hu')).toMatch(/^Csuklyás → \*Anna\* \{whom\} · Nem talál( · -\d+ VÉ)?$/)

    const camps = /\nParty: \*Anna\* \{whom\} \(unhurt\)\nFoes: Foe 1 \((badly )?hurt\); Csuklyás \(unhurt\)$/.source
    expect(text('fight', fight.id)).toMatch(new RegExp(`^A fight, round 1${camps}`))
    await fight.take(endFight)
    expect(text('fight', fight.id)).toMatch(new RegExp(`^The fight is over \\(round 1\\)${camps}`))

    const trial = await km.prepare('Próba', ['A', 'B'], [orc, 0, 1], [orc, 1, 1])
    await trial.round({ 1: 5, 2: 3 })
    expect(text('fight', trial.id)).toBeNull()
  })
})
