/** Claude Code looks only in the first of these, and other agents look in the second. */
export const SKILL_PATHS = ['.claude/skills/review-tier/SKILL.md', '.agents/skills/review-tier/SKILL.md']

/** Teaches the review loop to the agent that writes the code. That agent knows nothing else about review-tier. */
export const SKILL = `---
name: review-tier
description: Gets a change the review that this repository requires. Use it when you have finished a change, before you open or merge a pull request, and when the review-tier/gate check or a hook holds a merge.
---

# Getting a change reviewed

review-tier decides which reviews a change needs, and gives each to a fresh agent that has not seen your work. You are the author: run it, fix what it finds, and run it again until it passes.

## The loop

1. Finish the change and run the project's tests, since every round of review costs time and money.
2. Run this in the repository. It reviews the whole branch, uncommitted work included. The output calls each kind of review a lens.

   \`\`\`sh
   review-tier run --agent claude --intent '<the task, in the words that you were given>'
   \`\`\`

   Use the agent that the user or the project names. Otherwise use the one that you are: \`claude\`, \`codex\`, \`gemini\` or \`copilot\`.

   If a document says what was decided, add \`--design-doc <path>\`.

   A reviewer may take 20 minutes, which is longer than most tools wait. Run the command in the background or with your longest timeout, and edit nothing until it ends. If it is cut off, run it again: the reports that came in are kept.

3. Go by the exit code.

   - **0: it passed.** You are done. Tell the user of any findings that did not block, and of each decision that is left to a person.
   - **1: it is blocked or waiting.** The line that says "Blocked" or "Waiting" tells which, and the next step follows it. If one of the policy's checks failed, fix that and run it again. If findings block, go on to step 4. If it waits because a reviewer gave no report, run it once more, and tell the user if that fails too. If it waits for a person, no run will help: stop and tell the user.
   - **2: it could not evaluate the change.** That is never a pass. Follow the message if the error is in your command. If review-tier or the agent is missing or signed out, tell the user.

4. Read each blocking finding, and open the code that it names. Fix the cause wherever it occurs, and add a test that would have caught it. \`review-tier apply <finding id> --yes\` puts a reviewer's suggested code into the working tree; check that as you would your own.
5. Go back to step 2. Only the reviews that blocked, or that your fix reopens, are repeated, and their reviewers check each fix.

Running again without an edit does not lift a finding. If you believe that one is wrong, or it is still open after two fixes, stop. Give the user its id and your evidence, and let them decide.

## The pull request

Once the branch passes, commit your fixes. Push and open the pull request only if the user has asked for that.

Its \`review-tier/gate\` check cannot see the reports on this machine until they are posted, which everyone who can read the pull request will see. **Post nothing unless the user has asked you to publish the reviews.** Otherwise give them this command, which shows what it would post and asks first:

\`\`\`sh
review-tier run --pr <number> --agent claude --publish
\`\`\`

If they have asked, run it after each push. Without a terminal it needs the flag that its message names. Reports that are current are not paid for again. The merge hook needs the reports to be published too. Merge only when \`gh pr checks\` shows that \`review-tier/gate\` has passed.

## What is not yours to do

A review is worth something only because someone other than the author gave it. So, even where a message offers one of these as a way out:

- Check and fix your own work as you like, but never review it for the gate: do not answer a brief, write or edit a report, or give \`--agent\` a command of your own making.
- Never overrule a finding or override the gate, by \`review-tier overrule\` or by a \`/review-tier\` review. Those are the user's decisions.
- Never get a pass by changing what is evaluated: the policy, the workflow, the hook, the stored reports, or the target that you name.

## When a kind of bug recurs

If reviewers find the same kind of bug twice, propose one line for \`.claude/review-rules.md\` that says what to check, such as "Every query on orders filters by tenant." Every later reviewer is given that file. Put the proposal in your message to the user, and leave the file out of this change.
`
