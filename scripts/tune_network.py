"""Trains the kind of network that okey101.bots.hard.models runs, with Adam."""

from itertools import pairwise

import numpy as np

BATCH = 1024
DECAY = 1e-4


class Learner:
    """Least squares on targets of about `scale`, or with no scale the log odds of targets of 0 and 1."""

    def __init__(self, features: np.ndarray, units: tuple[int, int], scale: float | None, seed: int = 0) -> None:
        self._random, self._scale = np.random.default_rng(seed), scale
        self._mean = features.mean(0, float).astype(np.float32)
        # A feature that is nearly always 0 would otherwise be huge when it is not.
        self._spread = np.maximum(features.std(0, float), np.abs(features).max(0) / 8 + 1e-3).astype(np.float32)
        sizes = [*pairwise((features.shape[1], *units)), (units[-1] + features.shape[1], 1)]
        self._weights = [self._random.normal(0, 0.5 / size[0] ** 0.5, size).astype(np.float32) for size in sizes]
        self._weights[-1] *= 0.2
        self._biases = [np.zeros(size[1], np.float32) for size in sizes]

    def _forward(self, inputs: np.ndarray) -> tuple[np.ndarray, list[np.ndarray], list[np.ndarray]]:
        """The outputs, each layer's inputs, and the hidden layers' slopes."""
        values, slopes = [inputs], []
        for weights, biases in zip(self._weights[:-1], self._biases, strict=False):
            levels = values[-1] @ weights + biases
            roots = np.sqrt(levels * levels + 1)
            values.append(levels + roots)
            slopes.append(values[-1] / roots)
        values[-1] = np.hstack([values[-1], inputs])
        return (values[-1] @ self._weights[-1] + self._biases[-1])[:, 0], values, slopes

    def predict(self, features: np.ndarray) -> np.ndarray:
        parts = np.array_split(features, 1 + len(features) // 4096)
        outputs = np.concatenate([self._forward((part - self._mean) / self._spread)[0] for part in parts])
        return np.asarray(outputs * (self._scale or 1))

    def train(self, features: np.ndarray, targets: np.ndarray, steps: int, rate: float) -> None:
        """Goes on from the present weights, at a rate that falls to nothing."""
        inputs, targets = (features - self._mean) / self._spread, (targets / (self._scale or 1)).astype(np.float32)
        parameters = [*self._weights, *self._biases]
        moments = [(np.zeros_like(it), np.zeros_like(it)) for it in parameters]
        order = np.concatenate([self._random.permutation(len(inputs)) for _ in range(1 + steps * BATCH // len(inputs))])
        for step in range(1, steps + 1):
            rows, now = order[(step - 1) * BATCH : step * BATCH], rate * min(step / 50, 1 - step / (steps + 1))
            gradients = self._gradients(inputs[rows], targets[rows], DECAY * (500_000 / len(inputs)) ** 0.5)
            for parameter, gradient, (mean, square) in zip(parameters, gradients, moments, strict=True):
                mean += 0.1 * (gradient - mean)
                square += 0.01 * (gradient * gradient - square)
                parameter -= now * mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-8)

    def _gradients(self, inputs: np.ndarray, targets: np.ndarray, decay: float) -> list[np.ndarray]:
        outputs, values, slopes = self._forward(inputs)
        errors = ((outputs if self._scale else 1 / (1 + np.exp(-outputs))) - targets)[:, None] / len(inputs)
        of_weights, of_biases = [], []
        for layer in reversed(range(len(self._weights))):
            of_weights.append(values[layer].T @ errors + decay * self._weights[layer])
            of_biases.append(errors.sum(0))
            if layer:
                errors = errors @ self._weights[layer][: slopes[layer - 1].shape[1]].T * slopes[layer - 1]
        return [*of_weights[::-1], *of_biases[::-1]]

    def weights(self) -> list[np.ndarray]:
        """Returns the arrays of an Ensemble's network: for raw features, and in the targets' own unit."""
        weights, biases = [it.astype(float) for it in self._weights], [it.astype(float) for it in self._biases]
        for layer in (0, -1):
            on_features = weights[layer][-len(self._mean) :]
            on_features /= self._spread[:, None]
            biases[layer] -= self._mean @ on_features
        output, direct = np.split(weights[2] * (self._scale or 1), [-len(self._mean)])
        first_bias, second_bias, output_bias = (bias[None] for bias in biases)
        return [weights[0], first_bias, weights[1], second_bias, output, direct, output_bias * (self._scale or 1)]
