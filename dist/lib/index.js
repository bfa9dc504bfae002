import { lib } from '../chunks/index.js'

export const { ReviewTierError, evaluateGate, gitSource, githubSource, gitlabSource, parsePolicy, planReview, renderBrief, renderSummary, reviewAndPublish, reviewChange } = await lib()
