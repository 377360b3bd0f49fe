// The campaign's pages, as the side bar lists them.
import { BookOpen, Dices, Drama, ScrollText, Swords } from '@lucide/vue'

export const PLACES = [
  { path: '/scenes', icon: Drama, label: 'scenes.title' },
  { path: '/table', icon: Dices, label: 'table.title' },
  { path: '/fight', icon: Swords, label: 'fight.title' },
  { path: '/journal', icon: ScrollText, label: 'evening.journal' },
  { path: '/rules', icon: BookOpen, label: 'rules.title' },
] as const
