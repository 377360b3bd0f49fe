// The command line; docs/command-line.md describes it. Nothing here needs Electron: its host supplies that.
import { existsSync } from 'node:fs'
import { Command, CommanderError, Option } from 'commander'
import { Refusal, failureOf } from '@shared/core/refusal'
import { LANGUAGES, languageOf, type Language } from '@shared/core/text'
import { EDITIONS, FIRST_EDITION } from '@shared/editions'
import { DAMAGE_TYPES } from '@shared/game/catalog/vocabulary'
import { DEFAULT_RUNS } from '@shared/game/fight/odds/simulate'
import { GROUP_KINDS } from '@shared/game/checks/check-rules'
import { SEEDS } from '@shared/game/generator/seeded-random'
import { SCALES } from '@shared/game/scales'
import { DOCUMENTS, PAPERS, showsCharacters } from '@shared/print-job'
import { describeFailure } from '@shared/wording/refusals'
import { version } from '../../package.json'
import type { Launch } from '../desktop'
import { pathOf } from '../files/path-of'
import { checkCommand } from './check'
import { convertCommand } from './convert'
import { EXPORT_FORMATS, exportCommand } from './export'
import { MAX_SEED, attackCommand, simulateCommand } from './fights'
import { hostPlace, type HostPlace, type TableLinks } from './host'
import { anyNumber, repeated, wholeNumber } from './options'
import { plainLines, write, type CommandOutput } from './output'
import { pdfCommand, type Printer } from './pdf'
import { sheetCommand } from './sheet'
import { shotCommand } from './shot'
import { bestCommand, groupCommand } from './teams'

const REFUSED = 2

/** Each resolves to an exit status. */
interface Host {
  openWindow(launch: Launch): Promise<number>
  printPdf(run: (print: Printer) => Promise<void>): Promise<number>
}

const advantageOption = (): Option =>
  new Option('--advantage <n>', 'steps of Előny, or below 0 of Hátrány').argParser(wholeNumber(SCALES.advantage))

const statusOption = (): Option =>
  new Option('--status <name>', 'a status, or "Name: grade"; may be repeated').argParser(repeated(String)).default([])

const withCheckOptions = (command: Command): Command =>
  command
    .requiredOption('--skill <name>', 'the skill, or "Name: subject"')
    .requiredOption('--attribute <name>', 'the attribute that it is rolled with')
    .requiredOption('--target <n>', 'the difficulty, usually 6 to 21', wholeNumber(SCALES.target))
    .option('--with <fortely>', 'a linked fortély that the KM calls for; may be repeated', repeated(String), [])
    .option('--modifier <n>', 'added to the roll', wholeNumber(SCALES.modifier))
    .addOption(advantageOption())

export async function runProgram(args: string[], host: Host): Promise<number> {
  let status = 0
  let help = ''
  let language: Language = languageOf(Intl.DateTimeFormat().resolvedOptions().locale)
  let asJson = false
  const show = async (report: Promise<CommandOutput>): Promise<void> => {
    const { json, lines, remarks } = await report
    await write(process.stdout, asJson ? `${JSON.stringify(json)}\n` : plainLines(lines))
    if (remarks && !asJson) await write(process.stderr, plainLines(remarks))
  }

  const program = new Command('szilank')
    .description('Character sheets for the Szilánk role-playing game. With no command it opens the window.')
    .version(version)
    .option('--data-dir <folder>', "where the window keeps its database (default: the user's data folder)")
    .option(
      '--host <address[:port]>',
      "open the table for the players' devices there; port 0 picks a free one",
      hostPlace,
    )
    .option('--json', 'print one JSON object')
    .addOption(new Option('--lang <language>', "of messages and PDFs (default: the system's)").choices(LANGUAGES))
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeOut: (text) => (help += text), writeErr: () => undefined })
    .exitOverride()
    .hook('preAction', (command) => {
      language = command.opts().lang ?? language
      asJson = command.opts().json === true
    })
    .argument('[files...]', 'to import in the window')
    .action(
      async (given: string[], { dataDir, host: place }: { dataDir?: string; host?: HostPlace }, root: Command) => {
        const files = given.map(pathOf)
        const unknown = files.find((file) => !existsSync(file))
        if (unknown) root.error(`"${unknown}" is neither a command nor a file`)
        const tell = (json: TableLinks): Promise<void> => show(Promise.resolve({ json, lines: [] }))
        status = await host.openWindow({ dataDir, files, host: place && { place, tell } })
      },
    )
  const command = (usage: string, description: string): Command => program.command(usage).description(description)

  command('sheet <file>', "a character's derived values and problems").action((file) =>
    show(sheetCommand(file, language)),
  )

  withCheckOptions(command('check <file>', 'the odds of a skill check'))
    .option('--helper <file>', 'a character who may lend a missing fortély; may be repeated', repeated(String), [])
    .option('--vallalas <n>', 'a Vállalás of at most 3', wholeNumber(SCALES.vallalas))
    .option('--then <n>', 'the target of a further roll; may be repeated', repeated(wholeNumber(SCALES.target)), [])
    .addOption(statusOption())
    .action((file, options) => show(checkCommand(file, options, language)))

  withCheckOptions(command('group <files...>', 'the odds of a check that a group makes together'))
    .addOption(
      new Option('--kind <kind>', 'the weakest rolls a physical one, the best a mental one')
        .choices(GROUP_KINDS)
        .makeOptionMandatory(),
    )
    .action((files, options) => show(groupCommand(files, options, language)))

  withCheckOptions(command('best <files...>', 'who should roll a check, and who should help')).action(
    (files, options) => show(bestCommand(files, options, language)),
  )

  command('shot <file>', 'the odds of a shot or throw')
    .requiredOption('--weapon <name>', "one of the character's ranged weapons")
    .requiredOption('--distance <metres>', 'to the target', anyNumber(SCALES.metres))
    .requiredOption('--multiplier <n>', 'the finished Szorzó', wholeNumber(SCALES.modifier))
    .option('--aim <rounds>', 'spent aiming', wholeNumber(SCALES.aimRounds))
    .option('--snap', 'Hirtelen lövés')
    .option('--unfamiliar', 'a bow or crossbow without belövés')
    .option('--zeroing <n>', 'how much of that penalty belövés has ended', wholeNumber({ min: 0, max: 30 }))
    .option('--modifier <n>', 'added to CÉ', wholeNumber(SCALES.modifier))
    .addOption(advantageOption())
    .addOption(statusOption())
    .action((file, options) => show(shotCommand(file, options, language)))

  command('generate', 'make a whole character from an archetype')
    .addOption(new Option('--edition <id>', 'the rules').choices(EDITIONS.map(({ id }) => id)).makeOptionMandatory())
    .option('--list', 'list the archetypes instead')
    .option('--archetype <id>', 'what kind of character')
    .option('--level <n>', 'from 1 to 21', wholeNumber(SCALES.level))
    .option('--race <name>', 'by default a human')
    .option('--seed <n>', 'the same seed makes the same character (default: a random one)', wholeNumber(SEEDS))
    .option('--out <file>', 'the character file to write')
    .action(async (options, generate: Command) => {
      const missing = !options.list && ['archetype', 'level', 'out'].find((name) => options[name] === undefined)
      if (missing) generate.error(`required option '--${missing}' not specified`)
      const { generateCommand, listCommand } = await import('./generate')
      await show(options.list ? listCommand(language) : generateCommand(options, language))
    })

  command('convert <file>', 'write a copy of a character for a later edition')
    .addOption(
      new Option('--to <edition>', "the copy's edition").choices(EDITIONS.map(({ id }) => id)).makeOptionMandatory(),
    )
    .requiredOption('--out <file>', 'the character file to write')
    .action((file, options) => show(convertCommand(file, options, language)))
  command('export <file>', "a character as the web builder's file or share link")
    .addOption(new Option('--as <format>', 'what to write').choices(EXPORT_FORMATS).makeOptionMandatory())
    .option('--out <file>', 'the file to write; without it a link is printed')
    .action((file, options, own: Command) => {
      if (options.as !== 'link' && options.out === undefined) own.error("required option '--out <file>' not specified")
      return show(exportCommand(file, options, language))
    })

  command('attack <attacker> <defender>', 'the odds and the outcome of a melee blow')
    .requiredOption('--weapon <name>', "one of the attacker's melee weapons")
    .option('--against <name>', "the defender's weapon (default: the one in hand)")
    .option('--tactic <name>', 'a tactic, or "Name: grade"; may be repeated', repeated(String), [])
    .option('--defender-tactic <name>', 'the same of the defender', repeated(String), [])
    .option('--situation <name>', 'a situation or status; may be repeated', repeated(String), [])
    .option('--defender-situation <name>', 'the same of the defender', repeated(String), [])
    .option('--shared-situation <name>', 'a situation of both; may be repeated', repeated(String), [])
    .addOption(new Option('--type <type>', "of the damage (default: the weapon's first)").choices(DAMAGE_TYPES))
    .option('--ve-lost <n>', "in place of the defender's own", wholeNumber(SCALES.wounds))
    .option('--nth <n>', 'which attack of the round it is', wholeNumber({ min: 1, max: 99 }))
    .option('--roll <n>', 'the face kept of the attack; 00 is 100', wholeNumber({ min: 1, max: 100 }))
    .option('--damage-roll <n>', 'the face kept of the damage', wholeNumber({ min: 1, max: 20 }))
    .option('--armour-roll <n>', 'the k10 of partial armour (default: 1)', wholeNumber({ min: 1, max: 10 }))
    .action((attacker, defender, options) => show(attackCommand([attacker, defender], options, language)))

  command('simulate <files...>', "each side's chance in a fight")
    .requiredOption('--against <files...>', 'the other side')
    .option('--situation <name>', 'a situation of the first side; may be repeated', repeated(String), [])
    .option('--against-situation <name>', 'the same of the other side', repeated(String), [])
    .option('--shared-situation <name>', 'the same of everyone', repeated(String), [])
    .option('--runs <n>', 'how many fights to play', wholeNumber({ min: 1, max: 1_000_000 }), DEFAULT_RUNS)
    .option('--seed <n>', 'repeats a result', wholeNumber({ min: 0, max: MAX_SEED }))
    .action((files, options) => show(simulateCommand(files, options, language)))

  command('pdf [files...]', 'print character sheets')
    .requiredOption('--out <pdf>', 'the file to write')
    .addOption(new Option('--document <kind>', 'what to print').choices(DOCUMENTS).default('sheets'))
    .addOption(new Option('--paper <size>', 'the paper').choices(PAPERS).default('A4'))
    .addOption(
      new Option('--edition <id>', "of a blank sheet or the KM's screen")
        .choices(EDITIONS.map(({ id }) => id))
        .default(FIRST_EDITION.id),
    )
    .option('--ledger', 'add the KP ledger', false)
    .option('--km-notes', "print and attach the KM's notes too", false)
    .action(async (files, options, pdf: Command) => {
      if (files.length === 0 && showsCharacters(options)) pdf.error("missing required argument 'files'")
      status = await host.printPdf((print) => show(pdfCommand(files, options, language, print)))
    })

  try {
    await program.parseAsync(args, { from: 'user' })
    return status
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) {
      await write(process.stdout, help)
      return 0
    }
    const cause =
      error instanceof CommanderError
        ? error.message.replace(/^error: /, '')
        : error instanceof Refusal
          ? describeFailure(failureOf(error), language)
          : String(error) // The command line keeps no log.
    await write(process.stderr, plainLines([`szilank: ${cause}`]))
    return error instanceof CommanderError || error instanceof Refusal ? REFUSED : 1
  }
}
