// What each forge provides to the registry. Every command loads this, so network code is loaded only by `connect`.
import type { Dialect } from '../diff/code-owners.js'
import type { SharedFile } from '../policy/references.js'
import type { Address } from './address.js'
import type { Forge } from './interface/forge.js'
import type { SharedContent } from './interface/source.js'
import type { ForgeTraits } from './interface/traits.js'
import type { Protection } from './protection.js'

/** A repository on a forge. */
export interface Place {
  forge: ForgeKind
  /** The server's web address, including any port and sub-path, without a trailing slash. */
  server: string
  repository: string
}

/** A branch that changes may have been opened from. */
export interface HeadBranch {
  branch: string
  /** The commit at the branch's tip, if it is known. */
  commit: string
  /** The account that owns the branch. */
  owner?: string
}

/** Access to one repository with the user's own token. */
export interface Session {
  openChange(number: number): Forge
  readSharedFile(file: SharedFile): Promise<SharedContent>
  /** Returns the numbers of the open changes from a branch. Fails with the code `not-found` if there are none. */
  findOpenChanges?(head: HeadBranch): Promise<number[]>
  /** Reads how the default branch is protected, and what must change for it to require the gate. */
  readProtection(): Promise<Protection>
}

/** Describes the forge's command-line tool, such as `gh`, so that the hook can recognise a merge. */
export interface ForgeProgram {
  name: string
  /** The subcommands that merge, such as `pr merge`. */
  mergeCommands: string[]
  /** The flags of those subcommands that take a value. The value must not be parsed as the change to merge. */
  valueFlags: Record<string, { type: 'string'; short?: string }>
  /** Matches the API endpoint that merges, and captures the groups `repository` and `number`. */
  mergeEndpoint?: RegExp
  repositoryVariable: string
  hostVariable: string
  /** The git remotes in which the tool looks for the repository, in order of preference. */
  remotes: string[]
}

export interface ForgeKind {
  traits: ForgeTraits
  dialect: Dialect
  /** Files and folders that identify a clone as this forge's, for when its remote does not. */
  marks: string[]
  program: ForgeProgram
  /** Returns the server to use when nothing names another. */
  defaultServer(): string
  /** Returns the repository that is named by the environment variables of the forge's CI. */
  placeOfEnvironment(): Place | undefined
  /** Returns undefined unless the host is the forge's public server, or the user's own settings allow it. */
  placeAt(address: Address): Place | undefined
  /** Whether the host is certainly this forge's. It is needed only if `placeAt` also accepts unknown hosts. */
  isOwnHost?(address: Address): boolean
  /** Returns a sentence that tells the user how to allow a server. */
  howToAllow(site: string): string
  /** Parses a link to one of this forge's changes. Returns undefined for any other link. */
  readLink(link: Address): { repository: Address; number: number } | undefined
  linkTo(place: Place, number: number): string
  /** Sends the token only to a server that the user's settings name, or else to the forge's public one. */
  connect(place: Place): Promise<Session>
}
