import { app } from 'electron'
import type { Replies } from '@shared/api'
import { systemLanguage } from '../settings'
import type { Desktop } from './desktop'

type FirstScreen = Replies['app.start']

export const firstScreenReply = (
  { settings, dataDir }: Desktop,
  found: Pick<FirstScreen, 'listing' | 'failure'>,
): FirstScreen => ({
  preferences: settings.values,
  systemLanguage: systemLanguage(),
  version: app.getVersion(),
  dataDir,
  ...found,
})
