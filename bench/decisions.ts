import { breastCancer, therapy } from './decisions/breast-cancer.js';
import { cost } from './decisions/cost.js';
import { nafld } from './decisions/nafld.js';
import { orderRule } from './decisions/order-rule.js';
import { pbcseq } from './decisions/pbcseq.js';
import type { Topic } from './figure.js';

export const decisions: Topic = {
  'pbcseq: death within two years': pbcseq,
  'breast-cancer: recurrence-free survival': breastCancer,
  'breast-cancer: the recorded therapy': therapy,
  'nafld: the next diagnosis': nafld,
  'clinic: a rule of order': orderRule,
  'the cost of a forecast': cost,
};
