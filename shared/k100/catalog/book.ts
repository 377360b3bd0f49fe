import { catalogOf } from '../../game/catalog/catalog'
import spells from '../../game/catalog/data/spells.json'
import fortelyok from './data/fortelyok.json'
import hatterek from './data/hatterek.json'
import links from './data/links.json'
import melee from './data/melee-weapons.json'
import races from './data/races.json'
import ranged from './data/ranged-weapons.json'
import skills from './data/skills.json'
import traditions from './data/traditions.json'

export const BOOK = catalogOf({ skills, fortelyok, traditions, races, hatterek, ranged, melee, spells, links })
