from ._batch import Batch as Batch
