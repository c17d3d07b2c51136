import pytest
import torch
from accelerate.state import AcceleratorState
from transformers import AutoModel, BertConfig, PreTrainedTokenizerFast

from splat_rasa.engine.checkpoint import locate, read_tokenizer


@pytest.fixture(autouse=True)
def fresh_accelerator():
    """Accelerate allows a process one precision."""
    AcceleratorState._reset_state(reset_partial_state=True)


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    """A folder with a random BERT of two thin layers, and the embedded model's tokenizer."""
    folder = tmp_path_factory.mktemp("encoder")
    torch.manual_seed(0)
    config = BertConfig(hidden_size=48, num_hidden_layers=2, num_attention_heads=4, intermediate_size=96)
    AutoModel.from_config(config).save_pretrained(folder)
    PreTrainedTokenizerFast(tokenizer_object=read_tokenizer(locate(None))).save_pretrained(folder)
    return str(folder)
