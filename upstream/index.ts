import { runCommand } from './command'

// npm runs a script in the project's root, and names the folder that it was called from in INIT_CWD.
const { text, exitCode } = runCommand(process.argv.slice(2), process.env.INIT_CWD ?? process.cwd())
console.log(text)
process.exitCode = exitCode
