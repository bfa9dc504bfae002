// Briefs, reports and results that are saved beside the code must not change the change that they are about.

export const BRIEF_HEADING = '# Review brief: '

const OUTPUT_NAME = /\.(json|jsonl|ndjson|md|txt|log|out)$/i
const RESULT_START = /^\{\s*("format":\s*"review-tier\/|"schemaVersion":\s*1,\s*"(subject|plan)":)/

/** In an agent's envelope the quotes are escaped. A report that is not valid is recognised too. */
const LENS_FIELD = /"lens\\?"\s*:/i
const COMMIT_FIELD = /"commit\\?"\s*:\s*\\?"([0-9a-f]{7,64})\\?"/i

/** The length of the digest that stands for the commit of uncommitted work. */
const DIGEST_LENGTH = 64

export function mayBeOwnOutput(path: string): boolean {
  return OUTPUT_NAME.test(path)
}

/** Whether a file is a brief, a result, a saved pull request or an agent's answer. */
export async function isOwnOutput(
  path: string,
  content: string,
  isKnownCommit: (id: string) => Promise<boolean>,
): Promise<boolean> {
  const text = content.trimStart()
  if (text.startsWith(BRIEF_HEADING) || RESULT_START.test(text)) return true
  const commit = COMMIT_FIELD.exec(text)?.[1]
  if (commit === undefined || !LENS_FIELD.test(text)) return false
  // A page of documentation may show a report as an example, and then its commit is made up.
  const mayBeDocumentation = /\.(md|txt)$/i.test(path) && !/^[{`]/.test(text)
  return !mayBeDocumentation || commit.length === DIGEST_LENGTH || isKnownCommit(commit)
}
