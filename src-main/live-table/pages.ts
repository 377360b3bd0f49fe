// The built pages of a phone and of the players' screen. Nothing else is served over HTTP.
import type { RequestListener } from 'node:http'
import sirv from 'sirv'

const PAGES: Partial<Record<string, string>> = { '/': '/phone.html', '/screen.html': '/screen.html' }
const ASSET = /^\/assets\/[\w.-]+\.(js|css|woff2|svg)$/

/** Safari does not count a WebSocket as 'self'. */
const policyFor = (host: string): string =>
  [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "img-src 'self' data:",
    `connect-src ws://${host}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ')

export function pageServer(folder: string): RequestListener {
  const serve = sirv(folder, { etag: true, gzip: true, extensions: [] })
  return (request, response) => {
    const [path = ''] = (request.url ?? '').split('?')
    const isAsset = ASSET.test(path)
    const host = request.headers.host ?? ''
    request.url = isAsset ? path : PAGES[path]
    if (!request.url || !/^[\w.:-]+$/.test(host) || !['GET', 'HEAD'].includes(request.method ?? ''))
      return void response.writeHead(404).end()
    // An asset's name changes with its content.
    response.setHeader('cache-control', isAsset ? 'max-age=31536000, immutable' : 'no-cache')
    response.setHeader('content-security-policy', policyFor(host))
    response.setHeader('x-content-type-options', 'nosniff')
    serve(request, response)
  }
}
