// Lists the calls of gh and git that a shell script makes, without running any of it.
import { homedir } from 'node:os'
import { basename, isAbsolute, resolve } from 'node:path'
import { forEachChild, parse, type Command, type SyntaxNode } from 'unbash'

/** What a script's earlier commands have set up for its later ones. */
interface Shell {
  /** Undefined after a move to a folder that only running the script would tell. */
  cwd: string | undefined
  variables: Record<string, string | undefined>
}

export interface Call extends Shell {
  program: 'gh' | 'git'
  /** Without their quotes. Variables and substitutions stand as they were written. */
  args: string[]
  /** The text that the script visibly feeds it, from a here-document or through a pipe. */
  input: string
}

export interface Script {
  calls: Call[]
  hasSyntaxError: boolean
}

const SHELLS = ['sh', 'bash', 'zsh', 'dash', 'ksh']
/** These only talk about their arguments. Any other program may run them, as env, sudo and timeout do. */
const ONLY_MENTIONS = ['echo', 'printf', ':', 'grep', 'rg', 'man', 'which', 'type']
/** These add arguments of their own to the command that they run. */
const ADDS_ARGUMENTS = ['xargs', 'parallel']
const OWN_SHELL: SyntaxNode['type'][] = ['Subshell', 'CommandExpansion', 'ProcessSubstitution']

/** Whether a word's value is only known once the script runs. */
export function isComputed(word: string): boolean {
  return /[$`*{]/.test(word)
}

function programName(word: string): string {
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

function folderAfter([name, ...args]: string[], cwd: string | undefined): string | undefined {
  const [folder = '~'] = args.filter((arg) => !/^-./.test(arg))
  if (name === 'popd' || folder === '-' || isComputed(folder)) return undefined
  const path = folder.replace(/^~(?=\/|$)/, homedir())
  if (isAbsolute(path)) return path
  return cwd && resolve(cwd, path)
}

function wordsOf(nodes: readonly (SyntaxNode | undefined)[]): string[] {
  return nodes.flatMap((node) => {
    if (node?.type === 'Word') return node.value
    if (node?.type === 'Assignment') return `${node.name}=${wordsOf([node.value]).join('')}`
    return []
  })
}

function inputOf({ redirects }: Command): string[] {
  return redirects.flatMap((redirect) => {
    if (redirect.type === 'HereDoc') return redirect.body.text
    return redirect.type === 'HereString' ? wordsOf([redirect.target]) : []
  })
}

/** What a stage of a pipeline may print: its own arguments, as echo does, or its input, as cat does. */
function outputOf(stage: SyntaxNode | undefined): string[] {
  return stage?.type === 'Command' ? [wordsOf(stage.args).join(' '), ...inputOf(stage)] : []
}

class ScriptReader implements Script {
  calls: Call[] = []
  hasSyntaxError = false

  visit(node: SyntaxNode, outer: Shell, piped: string[] = []): void {
    const shell = OWN_SHELL.includes(node.type) ? copyOf(outer) : outer
    if (node.type === 'Script' && node.errors?.length) this.hasSyntaxError = true
    if (node.type === 'Pipeline' && node.commands.length > 1) {
      for (const [index, stage] of node.commands.entries()) {
        this.visit(stage, copyOf(shell), outputOf(node.commands[index - 1]))
      }
      return
    }
    // Substitutions in a command's words run before the command does.
    forEachChild(node, (child) => {
      this.visit(child, shell)
    })
    if (node.type === 'Command') this.readCommand(node, shell, [...piped, ...inputOf(node)].join('\n'))
  }

  private readCommand(command: Command, shell: Shell, input: string): void {
    const words = wordsOf([command.name, ...command.args])
    const assignments = wordsOf(command.prefix)
    const [name] = words
    if (name === undefined || name === 'export') assign(shell, [...assignments, ...words])
    else if (['cd', 'pushd', 'popd'].includes(name)) shell.cwd = folderAfter(words, shell.cwd)
    else if (name === 'eval') this.visit(parse(words.slice(1).join(' ')), shell)
    else if (!ONLY_MENTIONS.includes(programName(name))) this.readCall([...assignments, ...words], copyOf(shell), input)
  }

  /** Looks past whatever wraps the call, such as `env GH_REPO=a/b timeout 60`. */
  private readCall(words: string[], shell: Shell, input: string): void {
    const programs = words.map(programName)
    // A variable that is followed by `pr` or `api` may well hold the path of gh.
    const mayBeGh = (index: number): boolean =>
      isComputed(words[index] ?? '') && /^(pr|api)$/.test(words[index + 1] ?? '')
    const start = programs.findIndex((name, index) => ['gh', 'git', ...SHELLS].includes(name) || mayBeGh(index))
    const program = programs[start]
    if (program === undefined) return
    const wrapper = words.slice(0, start)
    const args = words.slice(start + 1)
    assign(shell, wrapper)
    if (wrapper.some((word) => /^(-C|--chdir)/.test(word))) shell.cwd = undefined
    if (wrapper.some((word) => ADDS_ARGUMENTS.includes(programName(word)))) args.push('$@')

    if (!SHELLS.includes(program)) {
      this.calls.push({ ...shell, program: program === 'git' ? 'git' : 'gh', args, input })
      return
    }
    const flag = args.findIndex((arg) => /^-[a-z]+$/.test(arg) && arg.includes('c'))
    const script = flag < 0 ? input : args.slice(flag).find((arg) => !arg.startsWith('-'))
    this.visit(parse(script ?? ''), shell)
  }
}

/** Lists the calls in the order of the text, whichever branches would be taken. */
export function readScript(text: string, start: Shell): Script {
  const reader = new ScriptReader()
  reader.visit(parse(text), copyOf(start))
  return reader
}
