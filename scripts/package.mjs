// `npm run package` builds the unpacked app into dist/. `--portable` adds an archive of it, `--installers` this system's installers.
import { packageApp } from './package/app.mjs'
import { SetupError, runScript } from './setup/shell.mjs'

const args = process.argv.slice(2)

await runScript(async () => {
  if (args.some((arg) => arg !== '--installers' && arg !== '--portable')) {
    throw new SetupError('the options are --portable and --installers.')
  }
  const { folder, archive } = await packageApp({
    installers: args.includes('--installers'),
    portable: args.includes('--portable'),
  })
  console.log(archive ?? folder)
  return 0
})
// Left to end by itself, the process would get status 0 from electron-builder's exit hook.
process.exit()
