import { type Change } from '../change/model.js';
import type { Conditions } from '../policy/model.js';
import { type Outcome } from './outcome.js';
import type { Size } from './size.js';
export interface Subject {
    change: Change;
    size: Size;
}
export declare function testConditions(conditions: Conditions, subject: Subject): Outcome;
