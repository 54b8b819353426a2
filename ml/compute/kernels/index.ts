export { dots } from './dots';
export { logarithms } from './logarithm';
export { rectifiedLayer } from './rectified-layer';
export { multiply } from './multiply';
export { sift, sketch } from './sketch';
export { exponentiate, maximum } from './softmax';
export { addComplexProduct, addCubedModulusGradient } from './complex';
export { adagrad, addProduct, addScaled, copy, dot, gate, scale, zero } from './vectors';
