// `npm run package` builds the unpacked app into dist/; `npm run package -- --installers` adds this system's installers.
import { packageApp } from './package/app.mjs'
import { SetupError, runScript } from './setup/shell.mjs'

const args = process.argv.slice(2)

await runScript(async () => {
  if (args.some((arg) => arg !== '--installers')) throw new SetupError('the only option is --installers.')
  console.log(await packageApp({ installers: args.length > 0 }))
  return 0
})
// Left to end by itself, the process would get status 0 from electron-builder's exit hook.
process.exit()
