// What players may see. Everything that leaves for them passes through here, and what is not listed stays behind.
import { keysOf } from '../core/keys'
import { foldName } from '../core/names'
import { isDeepEqual } from '../core/patches'
import { isObject } from '../core/json'
import type { Character } from './character/schema'
import type { DiaryEntry } from './evening/diary'
import type { CampaignRecord, WholeCampaign } from './file/campaign-file'
import { picturesOf } from './file/scene-pictures'
import type { HouseRules } from './house-rules'
import type { Waiver } from './problems/problem'
import type { Scene, ScenePicture } from './scenes/schema'
import type { CampaignTable, TableState } from './table/schema'

export const AUDIENCES = ['km', 'players'] as const
export type Audience = (typeof AUDIENCES)[number]

type Json = Record<string, unknown>

/** For each field: `true` if players see it as it is, else what they get in its place. A new field needs a line. */
type Allowed<Whole> = {
  [Key in Exclude<keyof Whole, 'extra'>]: true | ((value: Whole[Key]) => Whole[Key])
}

function allowedOf<Whole extends { extra?: Json }>(allowed: Allowed<Whole>, whole: Whole): Whole {
  const seen: Json = {}
  for (const [key, rule] of Object.entries<unknown>(allowed)) {
    const value: unknown = Reflect.get(whole, key)
    seen[key] = typeof rule === 'function' ? rule(value) : value
  }
  return { ...seen, extra: whole.extra } as Whole
}

/** A dose of poison that has yet to act always is. */
export const isSecret = ({ secret, dose }: { secret?: unknown; dose?: unknown }): boolean => Boolean(secret || dose)

const nothing = (): undefined => undefined
const none = (): never[] => []
const blank = (): string => ''

/** It stands on the player's sheet with its reason, which the player may have written. */
const WAIVER: Allowed<Waiver> = { problem: true, breach: true, excess: true, reason: true }

const CHARACTER: Allowed<Character> = {
  edition: true,
  id: true,
  name: true,
  kind: true,
  player: true,
  race: true,
  level: true,
  attributes: true,
  hm: true,
  cm: true,
  skills: true,
  fortelyok: true,
  weapons: true,
  masteries: true,
  creature: true,
  size: true,
  armour: true,
  shield: true,
  spareArmours: true,
  spareShields: true,
  withoutAcrobatics: true,
  hatterek: true,
  equipment: true,
  money: true,
  szilank: true,
  rerolledAt: true,
  wounds: true,
  effects: (effects) => effects.filter((effect) => !isSecret(effect)),
  caster: true,
  party: true,
  scene: nothing,
  tags: true,
  archived: true,
  description: true,
  notes: true,
  kmNotes: blank,
  waivers: (waivers) => waivers.map((waiver) => allowedOf(WAIVER, waiver)),
  milestones: true,
  portrait: true,
}

const HOUSE_RULES: Allowed<HouseRules> = {
  options: true,
  skills: true,
  fortelyok: true,
  weapons: true,
  links: true,
  removed: nothing,
  archetypes: nothing,
  poisons: nothing,
}

const DIARY_ENTRY: Allowed<DiaryEntry> = { id: true, date: true, title: true, text: true, handouts: true, shown: true }

const PICTURE: Allowed<ScenePicture> = { uid: true, hash: true, caption: true, shown: true }

const SCENE: Allowed<Scene> = {
  id: true,
  name: true,
  order: true,
  text: true,
  shown: true,
  kmNotes: blank,
  pictures: (pictures) => pictures.filter(({ shown }) => shown).map((picture) => allowedOf(PICTURE, picture)),
  cast: none,
  checks: none,
  encounters: none,
  treasure: nothing,
}

const TABLE: Allowed<CampaignTable> = {
  pinned: none,
  situations: none,
  szilank: true,
  clock: true,
  scene: nothing,
  purse: true,
  coinRates: true,
  initiative: none,
  openRoll: nothing,
  journal: (entries) => entries.filter(({ shown }) => shown).map((entry) => allowedOf(DIARY_ENTRY, entry)),
  encounters: nothing,
}

/**
 * Which of the keys that this version does not know go along. A character's own file promises to keep them `all`.
 * Elsewhere only the `builder`'s do, which the player wrote.
 */
type UnknownKeys = 'all' | 'builder'

/** As they may be spelled in a file that was edited by hand, or copied into a milestone. */
const KM_KEY = /[kg]m(note|jegyzet)|^(scene|waivers|archetypes|poisons|encounters)$/

function withoutKmKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.filter((item) => !(isObject(item) && item.secret === true)).map(withoutKmKeys)
  if (!isObject(value)) return value
  const kept = Object.entries(value).filter(([key]) => !KM_KEY.test(foldName(key)))
  return Object.fromEntries(kept.map(([key, inner]) => [key, withoutKmKeys(inner)]))
}

/** At every depth. It leaves no key without a value, so what had no secret comes out as it went in. */
function withUnknownKeys<Value>(value: Value, which: UnknownKeys): Value {
  if (Array.isArray(value)) return value.map((item: unknown) => withUnknownKeys(item, which)) as Value
  if (!isObject(value)) return value
  const seen: Json = {}
  for (const key of keysOf(value)) {
    const inner = key === 'extra' ? unknownKeysOf(value[key], which) : withUnknownKeys(value[key], which)
    if (inner !== undefined) seen[key] = inner
  }
  return seen as Value
}

function unknownKeysOf(extra: unknown, which: UnknownKeys): unknown {
  if (!isObject(extra)) return undefined
  const kept = withoutKmKeys(which === 'all' ? extra : extra.webBuilder ? { webBuilder: extra.webBuilder } : {})
  return isObject(kept) && Object.keys(kept).length > 0 ? kept : undefined
}

/** Of any character that the KM hands out, an NJK too. */
export const characterForPlayers = (character: Character, unknownKeys: UnknownKeys = 'builder'): Character =>
  withUnknownKeys(allowedOf(CHARACTER, character), unknownKeys)

export const houseRulesForPlayers = (rules: HouseRules, unknownKeys: UnknownKeys = 'builder'): HouseRules =>
  withUnknownKeys(allowedOf(HOUSE_RULES, rules), unknownKeys)

/** Nothing until its text or a picture is shown. Its name goes with its text. */
export function sceneForPlayers(scene: Scene): Scene | undefined {
  const seen = withUnknownKeys(
    allowedOf(scene.shown ? SCENE : { ...SCENE, name: blank, text: blank }, scene),
    'builder',
  )
  return seen.shown || seen.pictures.length > 0 ? seen : undefined
}

function scenesForPlayers({ scenes: all, pictures = [] }: CampaignRecord): Pick<CampaignRecord, 'scenes' | 'pictures'> {
  const scenes = all?.flatMap((scene) => sceneForPlayers(scene) ?? [])
  return { scenes, pictures: scenes && picturesOf(scenes, pictures) }
}

/** The table's own state, without the lists that a file adds to it. */
export function tableForPlayers(table: TableState): TableState {
  const { journal, encounters, ...seen } = allowedOf(TABLE, { ...table, journal: [] })
  return withUnknownKeys(seen, 'builder')
}

export const hasSecrets = (character: Character): boolean =>
  !isDeepEqual(character, { ...character, ...allowedOf(CHARACTER, character) })

/** Whom players get without the KM picking them. */
export const isInParty = ({ kind, archived }: Pick<Character, 'kind' | 'archived'>): boolean =>
  kind === 'jk' && !archived

export const campaignForPlayers = ({ edition, campaign, houseRules, characters }: WholeCampaign): WholeCampaign => ({
  edition,
  campaign: {
    id: campaign.id,
    name: campaign.name,
    table: withUnknownKeys(allowedOf(TABLE, campaign.table), 'builder'),
    // Even a JK's roll names its foe and gives away the target.
    log: [],
    ...scenesForPlayers(campaign),
  },
  houseRules: houseRulesForPlayers(houseRules),
  characters: characters.filter(isInParty).map((character) => characterForPlayers(character)),
})
