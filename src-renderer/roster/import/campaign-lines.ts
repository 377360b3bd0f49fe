// The lines of a campaign's merge in words: each names its encounter, scene, entry or character.
import type { CampaignLine, ShownCampaign, ShownEncounter, ShownScene } from '@shared/api/importing'
import { groupedBy } from '@shared/core/keys'
import { fullName } from '@shared/core/names'
import type { Edition } from '@shared/game/edition'
import type { DiaryEntry } from '@shared/game/evening/diary'
import { type StoredFighter } from '@shared/game/fight/schema'
import { fighterName } from '@shared/game/fight/fighter-names'
import type { CampaignState } from '@shared/game/file/campaign-update'
import { dayOf, headingOf } from '../../evening/heading'
import { handoutsLabel } from '../../evening/gains'
import { houseRuleFacts } from '../../house-rules/facts'
import { t } from '../../locales/index'
import { moneyLabel } from '../../money/labels'
import { characterDifferences } from '../../sheet/facts'
import { clockLabel } from '../../time/clock'
import { factsFrom, wholeDifferences, type Difference, type Facts } from '../../ui/facts'
import { joined } from '../../ui/joined'
import { sceneFacts, sceneSummary } from './scene-facts'
import { listedChanges, storedDifference, wordedLines, type WordedLine } from './worded-lines'

function campaignFacts(edition: Edition, { name, rules, table }: CampaignState): Facts {
  const there = t('importing.there')
  return factsFrom([
    { label: t('roster.campaignName'), value: name },
    ...houseRuleFacts(edition, rules).values(),
    table.clock !== undefined && { label: t('time.clock'), value: clockLabel(table.clock) },
    table.purse && { label: t('money.purse'), value: moneyLabel(table.purse) || t('money.empty') },
    table.coinRates && { label: t('money.silverPerGold'), value: String(table.coinRates.silverPerGold) },
    table.coinRates && { label: t('money.copperPerSilver'), value: String(table.coinRates.copperPerSilver) },
    table.szilank !== undefined && { label: t('szilank.partyPool'), value: String(table.szilank) },
    ...table.pinned.map((pin) => ({ label: t('importing.pin', { name: fullName(pin) }), value: there })),
    ...table.situations.map(({ name, setup }) => ({
      label: t('importing.situation', { name }),
      value: joined([setup.skill && fullName(setup.skill), String(setup.target)]),
      exactly: JSON.stringify(setup),
    })),
    table.initiative.length > 0 && {
      label: t('importing.initiative'),
      value: table.initiative.map(({ ke, roll }) => ke + roll).join(', '),
    },
  ])
}

function courseOf({ phase, round, storyLength }: ShownEncounter): string {
  if (phase === 'prepared') return t('fight.prepared')
  return joined([
    t('fight.roundN', { round }),
    phase === 'ended' && t('importing.over'),
    t('importing.storyLines', { count: storyLength }),
  ])
}

const fighterLabel = ({ sides }: ShownEncounter, { side, wounds, out, conditions }: StoredFighter): string =>
  joined([
    sides[side]?.name || String(side + 1),
    wounds && wounds.ep > 0 && `${t('table.epWounds')} ${wounds.ep}`,
    wounds && wounds.fp > 0 && `FP ${wounds.fp}`,
    wounds && wounds.veLoss > 0 && `${t('table.veLoss')} ${wounds.veLoss}`,
    out && t('importing.outOfFight'),
    ...conditions.map(({ id }) => id),
  ])

const encounterFacts = (encounter: ShownEncounter): Facts =>
  factsFrom([
    { label: t('sheet.name'), value: encounter.name },
    { label: t('table.state'), value: courseOf(encounter) },
    { label: t('importing.sides'), value: joined(encounter.sides.map(({ name }) => name)) },
    {
      label: t('selection.situations'),
      value: joined([encounter, ...encounter.sides].flatMap(({ conditions = [] }) => conditions.map(({ id }) => id))),
    },
    ...encounter.fighters.map((fighter) => {
      const value = fighterLabel(encounter, fighter)
      return {
        label: fighterName(fighter),
        value,
        whole: value,
        exactly: JSON.stringify([fighter.weapon, fighter.tactics]),
      }
    }),
  ])

const summaryOf = (encounter: ShownEncounter): string =>
  [courseOf(encounter), joined(encounter.fighters.map(fighterName))].filter(Boolean).join(' · ')

const entryFacts = (entry: DiaryEntry): Facts =>
  factsFrom([
    { label: t('evening.date'), value: dayOf(entry) },
    { label: t('evening.title'), value: entry.title },
    { label: t('importing.text'), value: entry.text },
    { label: t('importing.handouts'), value: handoutsLabel(entry) },
    { label: t('importing.shown'), value: t(entry.shown ? 'app.yes' : 'app.no') },
  ])

interface Wording<State> {
  nameOf(state: State): string
  summaryOf(state: State): string
  factsOf(state: State): Facts
}

const ENCOUNTER: Wording<ShownEncounter> = {
  nameOf: ({ name }) => t('importing.encounter', { name }),
  summaryOf,
  factsOf: encounterFacts,
}
const ENTRY: Wording<DiaryEntry> = {
  nameOf: (entry) => t('evening.entryNamed', { name: headingOf(entry) }),
  summaryOf: (entry) => joined([entry.text, handoutsLabel(entry)], '\n') || dayOf(entry),
  factsOf: entryFacts,
}
const sceneWording = (edition: Edition): Wording<ShownScene> => ({
  nameOf: ({ name }) => t('importing.scene', { name }),
  summaryOf: sceneSummary,
  factsOf: (scene) => sceneFacts(edition, scene),
})

function worded<State extends object>(
  wording: Wording<State>,
  { path, ours, theirs, both }: { path: string[]; ours?: State; theirs?: State; both?: State },
): Pick<WordedLine, 'heading' | 'changes' | 'both'> {
  if (!ours || !theirs) {
    const [from, to] = [ours, theirs].map((side) => side && wording.summaryOf(side))
    return { changes: [ours ?? theirs].flatMap((side) => (side ? { label: wording.nameOf(side), from, to } : [])) }
  }
  function changesTo(here: State, other: State): Difference[] {
    const found = wholeDifferences(wording.factsOf(here), wording.factsOf(other))
    const field = path[2]
    if (found.length > 0) return found
    return field
      ? [storedDifference([field], Reflect.get(here, field), Reflect.get(other, field))]
      : [{ label: t('table.state'), from: wording.summaryOf(here), to: wording.summaryOf(other) }]
  }
  return { heading: wording.nameOf(ours), changes: changesTo(ours, theirs), both: both && changesTo(ours, both) }
}

function memberChange({ ours, left, verdict }: CampaignLine & { kind: 'member' }): Difference {
  const changes = ours && left ? characterDifferences(left, ours) : []
  const from = joined([
    t('importing.member'),
    changes.length > 0 && t('importing.changedHere', { changes: listedChanges(changes) }),
  ])
  return { label: ours?.name ?? '', from, to: verdict === 'theirs' ? undefined : t('importing.deletedThere') }
}

export const wordedCampaignLines = (edition: Edition, ours: CampaignState, lines: CampaignLine[]): WordedLine[] =>
  lines.flatMap((line): WordedLine[] => {
    switch (line.kind) {
      case 'campaign':
        return wordedLines(ours, [line], (state) => campaignFacts(edition, state))
      case 'encounter':
        return [{ ...line, both: undefined, ...worded(ENCOUNTER, line) }]
      case 'diaryEntry':
        return [{ ...line, both: undefined, ...worded(ENTRY, line) }]
      case 'scene':
        return [{ ...line, both: undefined, ...worded(sceneWording(edition), line) }]
      case 'member':
        return [{ ...line, changes: [memberChange(line)] }]
    }
  })

export function notesOnFights({ renamed, absences }: ShownCampaign): string[] {
  const byFights = groupedBy(absences, ({ encounter, fightsIn }) => JSON.stringify([encounter, fightsIn]))
  return [
    ...renamed.map((names) => t('importing.renamed', names)),
    ...[...byFights.values()].map((group) =>
      t('importing.absent', { ...group[0], names: joined(group.map(({ name }) => name)) }),
    ),
  ]
}
