const MEAN_MEMORY = 0.9;
const SQUARE_MEMORY = 0.99;

/** Adam with decoupled weight decay (Loshchilov and Hutter, 2019). Each step uses up the gradient. */
export function adam(values: Float32Array, gradient: Float32Array, decay: number): (rate: number) => void {
  const means = new Float32Array(values.length);
  const squares = new Float32Array(values.length);
  let steps = 0;
  return (rate) => {
    steps++;
    const size = (rate * Math.sqrt(1 - SQUARE_MEMORY ** steps)) / (1 - MEAN_MEMORY ** steps);
    for (let i = 0; i < values.length; i++) {
      means[i] += (1 - MEAN_MEMORY) * (gradient[i] - means[i]);
      squares[i] += (1 - SQUARE_MEMORY) * (gradient[i] * gradient[i] - squares[i]);
      values[i] -= (size * means[i]) / (Math.sqrt(squares[i]) + 1e-8) + rate * decay * values[i];
    }
    gradient.fill(0);
  };
}
