import { clipboard, shell } from 'electron'
import { chooseFiles, chooseSavePath } from '../files/dialogs'
import { printPdf } from '../print/pdf'
import { sendToPrinter } from '../print/printer'
import type { Platform } from '../service/platform'
import type { Desktop } from './desktop'

export const electronPlatform = ({ window, settings, waitingFiles }: Desktop): Platform => ({
  language: () => settings.language,
  openCampaignId: () => settings.values.campaignId,
  takeWaitingFiles: () => waitingFiles.splice(0),
  chooseFiles: (...request) => chooseFiles(window, ...request),
  chooseSavePath: (...request) => chooseSavePath(window, ...request),
  copyText: async (text) => clipboard.writeText(text),
  openFolder: (path) => void shell.openPath(path),
  openAddress: (address) => shell.openExternal(address),
  printPdf,
  sendToPrinter,
})
