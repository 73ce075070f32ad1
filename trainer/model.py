"""The network in PyTorch, its losses, and its file. It mirrors csrc/ai/network.inc."""

import json
import struct
import zlib
from collections.abc import Mapping
from dataclasses import astuple

from torch import Tensor, nn
from torch.nn import functional

from trainer.selfplay import Shape

ONE = 1024
MAX_ACTIVATION, MAX_WEIGHT = (4 * ONE - 1) / ONE, (2 * ONE - 1) / ONE
VALUE_WEIGHT = 1.0  # of Toepen's value loss, beside its policy's


class Model(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        self.first = nn.EmbeddingBag(shape.inputs, shape.wide, mode="sum", include_last_offset=True)
        self.second = nn.Linear(shape.wide, shape.narrow)
        self.last = nn.Linear(shape.narrow, shape.outputs)
        nn.init.normal_(self.first.weight, std=0.05)
        nn.init.zeros_(self.last.weight)
        nn.init.zeros_(self.last.bias)

    def forward(self, inputs: Tensor, offsets: Tensor) -> Tensor:
        wide = functional.hardtanh(self.first(inputs, offsets), 0, MAX_ACTIVATION)
        return self.last(functional.hardtanh(self.second(wide), 0, MAX_ACTIVATION))

    def clip_weights(self) -> None:
        """Keeps them in the range in which the core's sums cannot overflow."""
        for layer in (self.second, self.last):
            layer.weight.data.clamp_(-MAX_WEIGHT, MAX_WEIGHT)

    def to_bytes(self, made_by: Mapping[str, object]) -> bytes:
        note = json.dumps(made_by).encode()
        layers = self.first.weight, self.second.weight, self.last.weight, self.second.bias, self.last.bias
        weights = b"".join((layer.detach() * ONE).round().numpy().astype("<i2").tobytes() for layer in layers)
        data = struct.pack("<8s6I", b"pytoepnn", *astuple(self.shape), len(note)) + note + weights
        return data + struct.pack("<I", zlib.adler32(data))


def value_loss(outputs: Tensor, targets: Tensor, trained: Tensor, entropy_bonus: float) -> Tensor:
    """Tock's: the one output is the logit of a chance."""
    return functional.binary_cross_entropy_with_logits(outputs, targets)


def _log_policy(outputs: Tensor, legal: Tensor) -> Tensor:
    return functional.log_softmax(outputs[:, :-1].masked_fill(~legal, -30), dim=1)


def policy_loss(outputs: Tensor, targets: Tensor, trained: Tensor, entropy_bonus: float) -> Tensor:
    """Toepen's: the policy's expected gain over all legal moves with an entropy bonus, and the last output's error."""
    legal = trained[:, :-1]
    logs = _log_policy(outputs, legal)
    gain = (logs.exp() * legal * (targets[:, :-1] - entropy_bonus * logs)).sum(dim=1)
    error = trained[:, -1] * (outputs[:, -1] - targets[:, -1]) ** 2
    return (VALUE_WEIGHT * error - gain).mean()


def divergence(outputs: Tensor, other_outputs: Tensor, trained: Tensor) -> Tensor:
    """The Kullback-Leibler divergence of one Toepen policy from another."""
    legal = trained[:, :-1]
    logs = _log_policy(outputs, legal)
    return (logs.exp() * legal * (logs - _log_policy(other_outputs, legal))).sum(dim=1).mean()
