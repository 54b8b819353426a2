export { dots } from './dots';
export { logarithms } from './logarithm';
export { rectifiedLayer } from './rectified-layer';
export { multiply, multiplyShorts } from './multiply';
export { sift, sketch } from './sketch';
export { exponentiate, maximum } from './softmax';
export { addSoftmaxGradient } from './softmax-gradient';
export { addComplexProduct, addCubedModulusGradient } from './complex';
export {
  adagrad,
  adagradRows,
  addProduct,
  addScaled,
  copy,
  dot,
  gate,
  roundToShorts,
  scale,
  zero,
} from './vectors';
