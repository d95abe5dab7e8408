"""Ids equal those of the tokenizers library."""

import json
import random
import re
import shutil
import unicodedata

import pytest
from programs import EXAMPLE, fettle, json_lines
from tokenizers import AddedToken, Regex, Tokenizer, models, normalizers, pre_tokenizers, processors, trainers

REAL = [
    "google-bert/bert-base-uncased",
    "google-bert/bert-base-cased",
    "sentence-transformers/all-mpnet-base-v2",
    "FacebookAI/roberta-base",
    "FacebookAI/xlm-roberta-base",
    "answerdotai/ModernBERT-base",
]
BLOCKS = [(0, 0x7F), (0x20, 0x7E), (0x61, 0x7A), (0x80, 0x24F), (0x300, 0x3FF)]
BLOCKS += [(0x400, 0x6FF), (0x900, 0xE7F), (0x1100, 0x11FF), (0x1E00, 0x2BFF), (0x3000, 0x33FF)]
BLOCKS += [(0x4E00, 0x9FFF), (0xAC00, 0xD7A3), (0xFB00, 0xFFFF), (0x1F1E6, 0x1FAFF), (0x10000, 0x2FFFF)]
PIECES = [" ", " ", "  ", "\n", "\r\n", "\t", "'s", "'ll", "[SEP]", "[MASK]", " <mask> ", "</s>", "<unk>"]
PIECES += ["[unused7]", "👩‍👩‍👧", "İΣ", "e\u0301", "▁", "x" * 101, " card", "Card "]


def random_texts(count):
    generator = random.Random(1)

    def piece():
        if generator.random() < 0.4:
            return generator.choice(PIECES)
        block = generator.choice(BLOCKS)
        drawn = (chr(generator.randint(*block)) for _ in range(generator.randint(1, 5)))
        return "".join(character for character in drawn if unicodedata.category(character) != "Cn")

    return ["".join(piece() for _ in range(generator.randint(0, 12))) for _ in range(count)]


def with_line_feeds(item):
    """Fettle makes every line end a line feed before it tokenizes a text."""
    return re.sub(r"\r{1,2}\n|\r", "\n", item) if isinstance(item, str) else tuple(map(with_line_feeds, item))


def assert_same_ids(folder, inputs, max_length=None, reference=None):
    tokenizer = Tokenizer.from_file(str((reference or folder) / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(max_length) if max_length else tokenizer.no_truncation()
    lines = "".join(json.dumps(item) + "\n" for item in inputs)
    found = json_lines(
        fettle("tokenize", folder, *(["--max-length", max_length] if max_length else []), stdin=lines).stdout
    )
    expected = [encoding.ids for encoding in tokenizer.encode_batch_fast([with_line_feeds(item) for item in inputs])]
    wrong = [(item, ours, theirs) for item, ours, theirs in zip(inputs, found, expected, strict=True) if ours != theirs]
    assert not wrong, f"{len(wrong)} differ, such as {min(wrong, key=lambda case: len(case[1]))!a}"


def assert_same_offsets(folder, inputs, tokenizer=None):
    """Of texts without carriage returns, whose tokens Fettle changes."""
    tokenizer = tokenizer or Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    inputs = [with_line_feeds(item) for item in inputs]
    lines = "".join(json.dumps(item) + "\n" for item in inputs)
    found = json_lines(fettle("tokenize", folder, "--offsets", stdin=lines).stdout)
    expected = [
        {"ids": own.ids, "offsets": [list(place) for place in own.offsets], "words": own.word_ids}
        for own in tokenizer.encode_batch(inputs)
    ]
    wrong = [(item, ours, theirs) for item, ours, theirs in zip(inputs, found, expected, strict=True) if ours != theirs]
    assert not wrong, f"{len(wrong)} differ, such as {min(wrong, key=lambda case: len(case[0]))!a}"


@pytest.mark.parametrize("name", REAL)
def test_offsets(name, hub_model):
    texts = random_texts(1500)
    assert_same_offsets(hub_model(name), texts + list(zip(texts[:50], texts[50:], strict=False)))


@pytest.mark.slow
@pytest.mark.parametrize("name", [*REAL, "openai-community/gpt2"])
def test_offsets_of_every_character(name, hub_model):
    assigned = [chr(code) for code in range(0x32000) if unicodedata.category(chr(code)) not in ("Cn", "Cs", "Co")]
    texts = [" ".join(f"a{c}b" for c in assigned[i : i + 4]) for i in range(0, len(assigned), 4)]
    assert_same_offsets(hub_model(name), texts + random_texts(10000))


def test_offsets_count_carriage_returns(tiny_bert):
    text = "my\r\ncard \r\r\n😀\rwas\r\r\r\r\n\r\nlate"
    found = json.loads(fettle("tokenize", tiny_bert, "--offsets", stdin=json.dumps(text)).stdout)
    assert [text[start:end] for start, end in found["offsets"][1:-1]] == text.split()


@pytest.mark.parametrize("name", REAL)
def test_random_unicode_pairs_and_truncation(name, hub_model):
    texts = random_texts(6000)
    assert_same_ids(hub_model(name), texts)
    for max_length in (16, 23):
        assert_same_ids(hub_model(name), texts[:300] + list(zip(texts[:1000], texts[1000:], strict=False)), max_length)


@pytest.mark.parametrize("name", REAL)
def test_every_character(name, hub_model):
    assigned = [chr(code) for code in range(0x32000) if unicodedata.category(chr(code)) not in ("Cn", "Cs", "Co")]
    assert_same_ids(
        hub_model(name), [" ".join(f"a{c}b" for c in assigned[i : i + 4]) for i in range(0, len(assigned), 4)]
    )


@pytest.mark.slow
@pytest.mark.parametrize("name", REAL)
def test_every_line_of_the_public_data(name, hub_model, public_data):
    files = [file for file in sorted(public_data.rglob("*")) if file.suffix in (".csv", ".tsv", ".jsonl")]
    assert_same_ids(hub_model(name), [line for file in files for line in file.read_text(errors="replace").split("\n")])


@pytest.mark.parametrize("name", REAL[:5])
def test_folders_with_only_the_older_files(name, hub_model, tmp_path):
    folder = shutil.copytree(
        hub_model(name), tmp_path / "model", ignore=shutil.ignore_patterns("tokenizer.json", "*.safetensors")
    )
    # Only tokenizer.json records whether <mask> takes the space before it, and that MPNet has a second unknown token.
    texts = [text for text in random_texts(2000) if "<mask>" not in text and "<unk>" not in text]
    assert_same_ids(folder, texts + list(zip(texts[:100], texts[100:], strict=False)), reference=hub_model(name))


@pytest.mark.parametrize(
    ("model", "trainer", "normalizer", "pre_tokenizer"),
    [
        (
            models.Unigram(),
            trainers.UnigramTrainer(vocab_size=400, unk_token="<unk>", special_tokens=["<unk>"]),
            [normalizers.Strip(), normalizers.NFKC(), normalizers.Replace(Regex(" {2,}"), " ")],
            [pre_tokenizers.Metaspace(prepend_scheme="first")],
        ),
        (
            models.BPE(unk_token="<unk>", fuse_unk=True, continuing_subword_prefix="##"),
            trainers.BpeTrainer(vocab_size=400, special_tokens=["<unk>"], continuing_subword_prefix="##"),
            [normalizers.NFKD(), normalizers.StripAccents(), normalizers.Lowercase(), normalizers.Prepend("^")],
            [pre_tokenizers.Whitespace(), pre_tokenizers.Digits(individual_digits=True)],
        ),
        (
            models.BPE(),
            trainers.BpeTrainer(vocab_size=500, initial_alphabet=pre_tokenizers.ByteLevel.alphabet()),
            [normalizers.NFD()],
            [
                pre_tokenizers.Split(" ", "merged_with_previous"),
                pre_tokenizers.Punctuation("contiguous"),
                pre_tokenizers.ByteLevel(use_regex=False),
            ],
        ),
    ],
    ids=["unigram", "bpe", "bytes"],
)
def test_steps_that_the_real_tokenizers_lack(model, trainer, normalizer, pre_tokenizer, tmp_path):
    tokenizer = Tokenizer(model)
    tokenizer.normalizer = normalizers.Sequence(normalizer)
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence(pre_tokenizer)
    lines = EXAMPLE.read_text().splitlines()
    tokenizer.train_from_iterator(lines, trainer)
    tokenizer.add_tokens([AddedToken("[SEP]", rstrip=True, normalized=False), AddedToken("Card", single_word=True)])
    tokenizer.post_processor = processors.TemplateProcessing(
        "$A [SEP]", special_tokens=[("[SEP]", tokenizer.token_to_id("[SEP]"))]
    )
    tokenizer.save(str(tmp_path / "tokenizer.json"))
    assert_same_ids(tmp_path, lines + random_texts(2000))
    assert_same_offsets(tmp_path, random_texts(1000))


def test_a_text_of_megabytes_and_a_line_that_is_no_json(hub_model):
    folder = hub_model("FacebookAI/roberta-base")
    assert_same_ids(folder, ["ab" * 500_000, "word " * 200_000], 16)
    said = fettle("tokenize", folder, stdin='"fine"\nnot json\n', status=2).stderr
    assert "Line 2 is neither" in said
    assert "line-invalid" in said
