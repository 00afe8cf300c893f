"""Speech recognition that writes down sounds, with no prompt and no knowledge of the poems."""

import re
from collections.abc import Sequence

import torch
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from tools.voice.frames import Array

MODEL = "openai/whisper-small"
RATE = 16_000

_MOST_TOKENS = 48
_KANA = re.compile(r" ?[ぁ-ゖァ-ヶー、。]+")
# The model has no token for these, and spells them out in bytes.
_RARE_KANA = "ぬぼづぢゅ"


class Whisper:
    """May write only kana, as kanji would need a second guess at how they sound."""

    def __init__(self) -> None:
        torch.set_num_threads(1)
        self._processor = WhisperProcessor.from_pretrained(MODEL)
        model = WhisperForConditionalGeneration.from_pretrained(MODEL).eval()
        self._model = torch.ao.quantization.quantize_dynamic(model, {torch.nn.Linear})
        tokenizer = self._processor.tokenizer
        allowed = {tokenizer.eos_token_id, *tokenizer.encode(_RARE_KANA, add_special_tokens=False)}
        self._not_kana = [
            token
            for token in range(model.config.vocab_size)
            if token not in allowed and not _KANA.fullmatch(tokenizer.decode([token]))
        ]

    def transcribe(self, sounds: Sequence[Array]) -> list[str]:
        heard = self._processor(list(sounds), sampling_rate=RATE, return_tensors="pt")
        with torch.inference_mode():
            tokens = self._model.generate(
                heard.input_features,
                language="ja",
                task="transcribe",
                max_new_tokens=_MOST_TOKENS,
                suppress_tokens=self._not_kana,
            )
        return list(self._processor.batch_decode(tokens, skip_special_tokens=True))
