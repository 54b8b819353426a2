export { multiply } from './multiply';
export { exponentiate, maximum } from './softmax';
export { addComplexProduct, addCubedModulusGradient } from './complex';
export { adagrad, addProduct, addScaled, copy, dot, dotEach, gate, scale, zero } from './vectors';
