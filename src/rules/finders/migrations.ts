// Finds migrations and Terraform changes that would destroy stored data when they are applied.
import type { ClassifiedFile } from '../../classify/classify.js'
import { isAdded, isRemoved } from '../../classify/lines.js'
import { linesInSections } from '../../classify/sections.js'
import { directoryOf } from '../../diff/file.js'
import { patchOf, type HunkBody, type HunkLine } from '../../diff/patch.js'
import { joinExpressions } from '../../util/expressions.js'
import { matchAt, withheldAmong, type Finder } from '../matching/file-conditions.js'

const LOSES_DATA = joinExpressions(
  /\bdrop\s{1,9}(table|column|database|schema|partition)\b|\bdelete\s{1,9}from\b|\btruncate\s{1,9}[\w"`[]/,
  // SQL lets `ALTER TABLE users DROP email` leave out the word "column".
  /(\balter\s{1,9}table\b.{1,200}\s|^\s{0,80})drop\s{1,9}(?!(constraint|index|key|foreign|primary|default|not|check|view|trigger|function|procedure|type|sequence|policy|materialized|extension)\b)[\w"`[]/,
  // The equivalents in Rails, Django, Alembic, Knex, Sequelize, Laravel, Entity Framework, Liquibase and Ecto.
  /\b(drop|remove|delete)_?(table|column|field|model|reference)|Schema::drop|\bt\.remove |\bremove[ (]:/,
)

/** Matches the start of a migration's rollback, such as `def down` or `rollback:`. */
const ROLLBACK = joinExpressions(
  /^([\w.]{1,20} ){0,4}(\([^()]{1,80}\) )?((module\.)?exports\.|self\.|dir\.)?(down(grade)?(_\w{1,40}|\d{1,20}\w{0,80})?|rollback|backwards?|reverse(_\w{1,40})?|revert)( ?[(:={]| do$|$)/,
  /^(- )?<?rollback[>:]/,
)

const REVERSE_ARGUMENT = /\breverse_sql=.*/

/** Matches the comments that mark the up and down parts of SQL for goose, dbmate, sql-migrate, Play and MyBatis. */
const DIRECTION =
  /^(?:--|#)[ -]{0,9}(?:\+goose |\+migrate |migrate:|!|\/\/@)?(up|down|undo)s?(?: migration| notransaction| transaction:\w{1,9})?$/i

function rollbackLinesIn({ after, heading }: HunkBody): HunkLine[] {
  const inFunctions = linesInSections(after, heading, ({ text }) => ROLLBACK.test(text.trim()))
  let isDown = false
  return after.filter((line) => {
    const direction = DIRECTION.exec(line.text.trim())?.[1]
    if (direction !== undefined) isDown = direction.toLowerCase() !== 'up'
    return isDown || inFunctions.has(line)
  })
}

/** Finds added lines that delete data. Rollbacks are skipped, since undoing a new column means dropping it. */
export const lossOfData: Finder = (files) => {
  const losses = files.flatMap((entry) => {
    const rollback = new Set(patchOf(entry.file).sides.flatMap(rollbackLinesIn))
    const line = entry.code.find(
      (one) => isAdded(one) && !rollback.has(one) && LOSES_DATA.test(one.text.replace(REVERSE_ARGUMENT, '')),
    )
    return line ? matchAt(entry, line) : []
  })
  return [...losses, ...withheldAmong(files, ['added'])]
}

const BLOCK = /^\s{0,80}(?:resource\s{1,9}"?([\w-]{1,200})"?|(module))\s{1,9}"?([\w-]{1,200})"?\s{0,9}\{/
const MOVED_FROM = /^\s{0,80}from\s{0,40}= ?([\w.-]{1,400})$/

/** Returns the Terraform address of the block that a line opens, such as `aws_s3_bucket.logs`. */
function addressOf({ text }: HunkLine): string | undefined {
  const [, type, module, name] = BLOCK.exec(text) ?? []
  return name && `${type ?? module ?? ''}.${name}`
}

/** Finds removed resources, except those that are declared again in the directory or renamed by a `moved` block. */
export const removedResources: Finder = (files) => {
  const inDirectoryOf = ({ file }: ClassifiedFile, address = ''): string => `${directoryOf(file.path)}/${address}`
  const kept = new Set(
    files.flatMap((entry) => {
      const added = entry.code.filter(isAdded)
      const moves = added.flatMap(({ text }, index) => {
        const isMove = added[index - 1]?.text.trim() === 'moved {'
        return (isMove && MOVED_FROM.exec(text)?.[1]) || []
      })
      return [...added.flatMap((line) => addressOf(line) ?? []), ...moves].map((one) => inDirectoryOf(entry, one))
    }),
  )
  const removed = files.flatMap((entry) =>
    entry.code
      .filter((line) => isRemoved(line) && BLOCK.test(line.text) && !kept.has(inDirectoryOf(entry, addressOf(line))))
      .map((line) => matchAt(entry, line)),
  )
  return [...removed, ...withheldAmong(files, ['removed'])]
}
