"""Trains the kind of network that okey101.bots.hard.models runs, with Adam."""

import numpy as np

BATCH = 256
RATE = 0.01
DECAY = 0.008


class Learner:
    """Least squares on targets of about `scale`, or with no scale the log odds of targets of 0 and 1."""

    def __init__(self, features: np.ndarray, units: int, scale: float | None) -> None:
        self._random, self._scale = np.random.default_rng(0), scale
        self._mean, self._spread = features.mean(0, float), features.std(0, float) + 1e-3
        inner = self._random.normal(0, 0.1, (features.shape[1], units))
        self._parameters = [inner, self._random.normal(0, 0.5, units), np.resize([0.2, -0.2], units), np.zeros(1)]

    def _forward(self, inputs: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        inner, biases, outer, bias = self._parameters
        levels = inputs @ inner + biases
        roots = np.sqrt(levels * levels + 1)
        return (levels + roots) @ outer + bias, levels + roots, roots

    def predict(self, features: np.ndarray) -> np.ndarray:
        outputs, _, _ = self._forward((features - self._mean) / self._spread)
        return np.asarray(outputs * (self._scale or 1))

    def train(self, features: np.ndarray, targets: np.ndarray, epochs: int) -> None:
        inputs, targets = (features - self._mean) / self._spread, targets / (self._scale or 1)
        order = np.concatenate([self._random.permutation(len(inputs)) for _ in range(epochs)])
        batches = np.array_split(order, max(1, len(order) // BATCH))
        moments = [(np.zeros_like(it), np.zeros_like(it)) for it in self._parameters]
        for step, rows in enumerate(batches, 1):
            rate = RATE * min(step / 30, 1 - step / (len(batches) + 1))
            gradients = self._gradients(inputs[rows], targets[rows])
            for parameter, gradient, (mean, square) in zip(self._parameters, gradients, moments, strict=True):
                mean += 0.1 * (gradient - mean)
                square += 0.01 * (gradient * gradient - square)
                parameter -= rate * mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-8)

    def _gradients(self, inputs: np.ndarray, targets: np.ndarray) -> list[np.ndarray]:
        inner, _, outer, _ = self._parameters
        outputs, hidden, roots = self._forward(inputs)
        errors = ((outputs if self._scale else 1 / (1 + np.exp(-outputs))) - targets) / len(inputs)
        back = np.outer(errors, outer) * hidden / roots
        return [
            inputs.T @ back + DECAY * inner,
            back.sum(0),
            errors @ hidden + DECAY * outer,
            errors.sum(keepdims=True),
        ]

    def weights(self) -> dict[str, object]:
        """For raw features, and in the targets' own unit."""
        inner, biases, outer, bias = self._parameters
        inner, scale = inner / self._spread[:, None], self._scale or 1
        units = zip(outer * scale, biases - self._mean @ inner, inner.T, strict=True)
        return {
            "units": [[_short(weight), _short(start), [*map(_short, row)]] for weight, start, row in units],
            "bias": _short(bias[0] * scale),
        }


def _short(number: float) -> float:
    return float(f"{number:.5g}")
