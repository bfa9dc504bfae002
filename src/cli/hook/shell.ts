// Lists the commands of a shell script, without running any of it.
import { homedir } from 'node:os'
import { basename, isAbsolute, resolve } from 'node:path'
import { forEachChild, parse, type Command, type SyntaxNode } from 'unbash'

/** The state that a script's earlier commands have set up for its later ones. */
export interface Shell {
  /** Undefined after a `cd` to a folder that cannot be known without running the script. */
  cwd: string | undefined
  variables: Record<string, string | undefined>
}

export interface Call extends Shell {
  /** The program's name without its folder. It is empty if the command only sets variables. */
  program: string
  /** The arguments without their quotes. Variables and substitutions are not expanded. */
  args: string[]
  /** The words before the program, as in `env A=1 timeout 60`. */
  setup: string[]
  /** All the words of the command, including here-documents. */
  text: string
  /** The calls inside the command's substitutions, such as `$(…)`. */
  inner: Call[]
}

export interface Script {
  /** All calls in source order, including those in branches that would not run. */
  calls: Call[]
  /** The words that belong to no command, such as the list of a loop. */
  otherWords: string[]
  hasSyntaxError: boolean
}

const SHELLS = ['sh', 'bash', 'zsh', 'dash', 'ksh']
/** These programs run the rest of their arguments as a command: once, immediately, and without adding arguments. */
const WRAPPERS = ['env', 'sudo', 'timeout', 'command', 'exec', 'time', 'nice', 'nohup']
const SUBSHELL_NODES: SyntaxNode['type'][] = ['Subshell', 'CommandExpansion', 'ProcessSubstitution']

/** Whether a word's value is only known once the script runs. */
export function isComputed(word: string): boolean {
  return /[$`*{]/.test(word)
}

function programName(word = ''): string {
  return basename(word).replace(/\.exe$/, '')
}

function copyOf({ cwd, variables }: Shell): Shell {
  return { cwd, variables: { ...variables } }
}

function assign(shell: Shell, words: string[]): void {
  for (const word of words) {
    const [, name, value] = /^(\w+)=(.*)$/s.exec(word) ?? []
    if (name !== undefined) shell.variables[name] = value
  }
}

function folderAfter({ program, args, cwd }: Call): string | undefined {
  const [folder = '~'] = args.filter((arg) => !/^-./.test(arg))
  if (program === 'popd' || folder === '-' || isComputed(folder)) return undefined
  const path = folder.replace(/^~(?=\/|$)/, homedir())
  if (isAbsolute(path)) return path
  return cwd && resolve(cwd, path)
}

/** Returns the words under a node. Substitutions are not expanded. */
function wordsIn(node: SyntaxNode | undefined): string[] {
  if (node === undefined) return []
  if (node.type === 'Word') return [node.value]
  if (node.type === 'HereDoc') return [node.body.text]
  const words: string[] = []
  forEachChild(node, (child) => {
    words.push(...wordsIn(child))
  })
  return node.type === 'Assignment' ? [`${node.name}=${words.join(' ')}`] : words
}

/** Counts the words before the program. A wrapper's flag, other than `-u NAME`, is treated as an unknown program. */
function lengthOfSetup(words: string[]): number {
  if (!WRAPPERS.includes(programName(words[0]))) return 0
  const isSetup = (word: string, index: number): boolean =>
    WRAPPERS.includes(programName(word)) || /^(\w+=.*|[\d.]+[smh]?|-u)$/s.test(word) || words[index - 1] === '-u'
  const length = words.findIndex((word, index) => !isSetup(word, index))
  return Math.max(length, 0)
}

function callOf(command: Command, outer: Shell, inner: Call[]): Call {
  const words = [command.name, ...command.args].flatMap(wordsIn)
  const setup = [...command.prefix.flatMap(wordsIn), ...words.splice(0, lengthOfSetup(words))]
  const [name, ...args] = words
  const shell = copyOf(outer)
  assign(shell, setup)
  return { ...shell, program: programName(name), args, setup, text: wordsIn(command).join(' '), inner }
}

/** Returns the script passed to `eval` or `sh -c`, unless it contains variables or substitutions. */
function scriptIn({ program, args }: Call): string | undefined {
  const [flag = '', ...rest] = args
  const isShell = SHELLS.includes(program) && /^-[elux]*c$/.test(flag) && rest.length === 1
  const script = program === 'eval' ? args.join(' ') : isShell ? rest[0] : undefined
  return script === undefined || /[$`]/.test(script) ? undefined : script
}

class ScriptReader implements Script {
  calls: Call[] = []
  otherWords: string[] = []
  hasSyntaxError = false

  visit(node: SyntaxNode, outer: Shell, isInCommand = false): void {
    const shell = SUBSHELL_NODES.includes(node.type) ? copyOf(outer) : outer
    if (node.type === 'Script' && node.errors?.length) this.hasSyntaxError = true
    if (!isInCommand && (node.type === 'Word' || node.type === 'HereDoc')) this.otherWords.push(...wordsIn(node))
    const hasStages = node.type === 'Pipeline' && node.commands.length > 1
    const firstInner = this.calls.length
    // Substitutions in a command's words run before the command does.
    forEachChild(node, (child) => {
      this.visit(child, hasStages ? copyOf(shell) : shell, isInCommand || node.type === 'Command')
    })
    if (node.type === 'Command') this.read(node, callOf(node, shell, this.calls.slice(firstInner)), shell)
  }

  private read({ redirects }: Command, call: Call, shell: Shell): void {
    const script = scriptIn(call)
    if (script !== undefined) {
      this.otherWords.push(...call.setup, ...redirects.flatMap(wordsIn))
      this.visit(parse(script), call.program === 'eval' ? shell : call)
      return
    }
    this.calls.push(call)
    if (['', 'export'].includes(call.program)) assign(shell, [...call.setup, ...call.args])
    if (['cd', 'pushd', 'popd'].includes(call.program)) shell.cwd = folderAfter(call)
  }
}

export function readScript(text: string, start: Shell): Script {
  const reader = new ScriptReader()
  reader.visit(parse(text), copyOf(start))
  return reader
}
