import { type Change } from '../change/model.js';
import type { Conditions } from '../policy/model.js';
import type { Size } from './size.js';
import { type ConditionResult } from './truth.js';
export interface MeasuredChange {
    change: Change;
    size: Size;
}
export declare function testConditions(conditions: Conditions, measured: MeasuredChange): ConditionResult;
