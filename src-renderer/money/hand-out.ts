// The form that hands treasure out, and what it would do.
import { computed, reactive, watch, type ComputedRef } from 'vue'
import type { Edit } from '@shared/api/actions'
import { Refusal } from '@shared/core/refusal'
import type { Character } from '@shared/game/character/schema'
import { addMoney, noMoney, type Money } from '@shared/game/money/coins'
import type { Gear } from '@shared/game/money/gear'
import {
  PURSE,
  gearIn,
  handedOut,
  treasureOf,
  type TreasureShare,
  type TreasureSource,
} from '@shared/game/money/treasure'
import { useRules } from '../app/rules'
import { t } from '../locales/index'
import { useCharacters } from '../roster/characters'
import { displayName } from '../roster/display-name'
import { joined } from '../ui/joined'
import { performWithUndo, usePartyMembers } from './party'
import { purseEdits, purseNow, ratesNow } from './purse'
import { treasureLabel } from './treasure-label'

export interface TreasureOffer {
  title: string
  sources(): TreasureSource[]
  /** What takes the things away from where they were, by the sources' ids. */
  editsFor(takings: Map<number, TreasureShare>): Edit[]
}

export const EVENLY = 'evenly'

interface HandOutForm {
  rows: { source: TreasureSource; taking: TreasureShare }[]
  /** A character's id, `PURSE` or `EVENLY`. */
  moneyTo: string
}

export function useHandOut(offer: TreasureOffer): {
  form: HandOutForm
  members: ComputedRef<Character[]>
  /** All that is taken. */
  money: ComputedRef<Money>
  confirm(): Promise<void>
} {
  const members = usePartyMembers()
  const form = reactive<HandOutForm>({ rows: [], moneyTo: PURSE })

  // The choices go by place, so they start again if the treasure changes elsewhere.
  watch(
    () => JSON.stringify(offer.sources()),
    () =>
      (form.rows = offer.sources().map((source) => ({
        source,
        taking: { takesMoney: !source.isFriend, receivers: gearIn(source.treasure).map(() => undefined) },
      }))),
    { immediate: true },
  )

  const money = computed(() =>
    addMoney(noMoney(), ...form.rows.flatMap(({ source, taking }) => (taking.takesMoney ? source.treasure.money : []))),
  )

  /** "Ilvana: 4 × Kard, rövid; Party purse: 56 silver". */
  function whoGetsWhat(): string {
    const moneyFor = (id: string): Money => (form.moneyTo === id ? money.value : noMoney())
    const gearFor = (id: string): Gear[] =>
      form.rows.flatMap(({ source, taking }) =>
        gearIn(source.treasure).filter((_, index) => taking.receivers[index] === id),
      )
    const receivers = [
      ...members.value.map((member) => ({ id: member.id, name: displayName(member) })),
      { id: PURSE, name: t('money.purse') },
      { id: EVENLY, name: t('money.evenly') },
    ]
    const shares = receivers.map(({ id, name }) => {
      const got = treasureLabel(treasureOf(moneyFor(id), gearFor(id)))
      return got && `${name}: ${got}`
    })
    return joined(shares, '; ')
  }

  function confirm(): Promise<void> {
    const chosen = form.rows.map(({ source, taking }) => ({ id: source.id, taking }))
    const shown = JSON.stringify(form.rows.map(({ source }) => source))
    return performWithUndo(
      offer.title,
      () => {
        const sources = offer.sources()
        if (JSON.stringify(sources) !== shown) throw new Refusal('stale-edit')
        const takings = new Map(chosen.map(({ id, taking }) => [id, taking]))
        const taken = sources.flatMap(({ id, treasure }) => {
          const taking = takings.get(id)
          return taking ? [{ treasure, taking }] : []
        })
        const sharers = form.moneyTo === EVENLY ? members.value.map(({ id }) => id) : [form.moneyTo]
        const party = { characters: members.value, purse: purseNow() }
        const after = handedOut(useRules().rulebook, ratesNow(), party, taken, sharers)
        return [
          ...offer.editsFor(takings),
          ...after.characters.flatMap(useCharacters().editTo),
          ...purseEdits(after.purse),
        ]
      },
      whoGetsWhat(),
    )
  }

  return { form, members, money, confirm }
}
