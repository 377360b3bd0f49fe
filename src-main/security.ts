// The renderer is untrusted: it loads only the app's own files, goes nowhere, and is granted nothing.
import { existsSync, readFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import { app, protocol, session, type WebPreferences } from 'electron'

export const APP_ORIGIN = 'app://szilank'

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
}

export const LOCKED_DOWN: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  spellcheck: false,
}

/** The build's `out` folder. */
export const builtFile = (...path: string[]): string => join(app.getAppPath(), 'out', ...path)

function serve({ url }: Request): Response {
  // The URL parser has resolved every "..", and the path is never decoded, so it cannot leave the folder.
  const { pathname } = new URL(url)
  const type = CONTENT_TYPES[extname(pathname)]
  const file = builtFile('renderer', pathname)
  if (!type || !existsSync(file)) return new Response(null, { status: 404 })
  return new Response(readFileSync(file), {
    headers: { 'content-type': type, 'content-security-policy': CONTENT_SECURITY_POLICY },
  })
}

/** Call before the app is ready; resolves once it is. */
export async function lockDown(): Promise<void> {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
  ])
  // The default holds the product's name, whose accent breaks every request to a custom protocol.
  app.userAgentFallback = app.userAgentFallback.replace(/[^ -~]/g, '')
  app.on('web-contents-created', (_event, contents) => {
    // Only a reload, with which the page starts over after a restore.
    contents.on('will-navigate', (event) => event.url === contents.getURL() || event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  })
  await app.whenReady()
  const { defaultSession } = session
  // Otherwise Chromium downloads a dictionary, even with spellcheck off.
  defaultSession.setSpellCheckerLanguages([])
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  defaultSession.setPermissionCheckHandler(() => false)
  defaultSession.webRequest.onBeforeRequest({ urls: ['*://*/*', 'ws://*/*', 'wss://*/*'] }, (_details, answer) =>
    answer({ cancel: true }),
  )
  protocol.handle('app', serve)
}
