import { type Eligibility } from './approvals/eligibility.js';
import { type PeopleHistory } from './approvals/reviews.js';
import type { AgentHistory } from './findings/findings.js';
import type { GateInput, Screening } from './model.js';
import type { Directory } from './people.js';
export interface History {
    people: PeopleHistory;
    agents: AgentHistory;
    screening: Screening;
    eligibility: Eligibility;
}
export declare function readHistory(input: GateInput, directory?: Directory): History;
