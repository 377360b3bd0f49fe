// On zod's small build: these are read before the window is made, where each millisecond delays the launch.
import * as z from 'zod/mini'
import { LANGUAGES } from './core/text'
import { PAPERS } from './print-job'
import { THEMES } from './themes'

export const preferencesSchema = z.object({
  /** Unset, the system's is used. */
  language: z.optional(z.enum(LANGUAGES)),
  theme: z.optional(z.enum(THEMES)),
  campaignId: z.optional(z.guid()),
  paper: z.optional(z.enum(PAPERS)),
})
export type Preferences = z.infer<typeof preferencesSchema>
