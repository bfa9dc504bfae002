import type { Change } from '../change/model.js'

const DESIGN_PATH = /(^|[/_-])(designs?|adrs?|rfcs?|specs?|proposals?|decisions)[/._-]/i
const PROSE_FILE = /\.(md|mdx|rst|adoc|txt|pdf)(#|$)/i
/** A link that says what it is: `[the spec for carts](docs/cart.md)`, or `Design doc: url`. */
const NAMED_LINK =
  /\b(?:design|spec|specification|rfc|adr)(?:(?![a-z])[^[\]\n]{0,80}\]\((?!#)|(?: doc| document)?: {0,3}<?(?=https?:\/\/))([^\s<>()]{1,500})/i

function isDesignDoc(path: string): boolean {
  return path.length <= 500 && DESIGN_PATH.test(path) && PROSE_FILE.test(path)
}

export function findDesignDoc({ designDoc, description, files }: Change): string | undefined {
  if (designDoc) return designDoc
  const words = description.split(/[\s<>()[\]`'",]+/).map((word) => word.replace(/[.:;]$/, ''))
  const touched = files.filter(({ status }) => status !== 'removed').map(({ path }) => path)
  return NAMED_LINK.exec(description)?.[1] ?? words.find(isDesignDoc) ?? touched.find(isDesignDoc)
}
