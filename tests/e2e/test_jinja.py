"""Fettle's Jinja writes what `jinja2` writes, fails where it fails, and stops at its limits."""

import json
import random
import warnings

import pytest
import tokenizers
from decoders import TINY_LLAMA
from jinja2.sandbox import ImmutableSandboxedEnvironment
from programs import fettle

DATA = {
    "text": ' Héllo, wörld 🙂\n<b>it\'s</b>\t"so" \u00a0',
    "numbers": [3, -1, 2.5, 1e-07, 1e16, 0, 100000.0],
    "people": [{"name": "bo", "age": 7}, {"name": "Al", "age": 31, "pet": None}, {"name": "cy", "age": 7}],
    "schema": {"type": "object", "items": {"a": [], "b": {}}, "z": True, "é": "\u0001\u007f"},
}
MESSAGES = [{"role": "user", "content": "Hi", "data": DATA}]
# Fettle first tries a template on a dialogue of its own, which has none of this.
PRELUDE = "".join(f"{{% set {name} = messages[0].data.{name} %}}" for name in DATA)

EXPRESSIONS = r"""
text, numbers, people, schema, (1,), (), none, true, missing, 1_000, 1.5e3, 'a' "b", '\x41\u00e9\101\q\\'
7 // -2, -7 % 3, 7 / 2, 2 ** 10, 2 ** -1, 7.5 // 2, -7.5 % 2, 1 + 2 * 3 - -4, true + 1, 2 ** 3 ** 2, -2 | abs
1 < 2 <= 2, 1 == 1.0, 'a' < 'b', [1, 2] < [1, 3], (1, 2) == [1, 2], 'ö' in text, 3 not in numbers, 'z' in schema
0 or 'a', 1 and [], not 1 == 2, 'a' if 0, 1 if none else 2 if 1 else 3, 'a' ~ 1 ~ none ~ missing, 'ab' * 2, [0] * 3
text[1], text[-3:], text[::-2], numbers[1:-1], numbers[5:1:-2], numbers[-100:100], numbers[9], people.0.name
schema['items'], schema.items() | list, schema.keys() | list, schema.get('no'), schema.get('no', 1), schema.no
text.strip(), text.lstrip(' H'), text.rstrip(), text.split(), text.split('l', 1), text.rsplit('l', 1)
text.rsplit(none, 2), text.splitlines(), text.partition(','), text.replace('l', 'L', 2), 'ab'.replace('', '-')
text.find('w'), text.rfind('l'), text.count('l'), text.startswith((' H', 'x')), text.endswith('x'), '-'.join('abc')
text.upper(), 'straße'.upper(), text.lower(), text.title(), 'hI'.capitalize(), '12'.isdigit(), 'abc'.removeprefix('a')
'{} {a} {{'.format(1, a=[2]), '%s: %d%%' % ('a', 2), '%s' | format(none), numbers.index(0), numbers.count(3)
schema | tojson, schema | tojson(indent=2), text | tojson(ensure_ascii=true), numbers | tojson(separators=(',', ':'))
schema | tojson(sort_keys=true), {1: none, true: 2} | tojson, text | length, missing | length, text | trim | list
text | title, text | indent(2, true), text | e ~ '', ('<' + '<' | safe) ~ '', text | replace('l', 1), text | reverse
numbers | sort, numbers | max, numbers | min, numbers | sum, numbers | first, numbers | last, [] | first
people | map(attribute='name') | join(', '), people | sort(attribute='age', reverse=true), people | join('', 'age')
people | selectattr('age', '>', 10) | list, people | rejectattr('pet', 'defined') | list, numbers | select | list
people | map(attribute='pet', default='x') | list, ['a', 'B'] | map('upper') | list, ['a', 'A'] | unique | list
schema | dictsort, schema | items | list, numbers | reverse | list, 'yes' if [] | select else 'no', none | select | list
missing | default('a'), '' | default('a', true), none | default('a'), '3.7' | int, 'x' | int(5), '2' | float
2.567 | round(2), 2.5 | round, 2.1 | round(0, 'ceil'), 5 | string, range(5, 0, -2) | list, dict(a=1, b=[2])
1 is number, true is integer, none is none, text is iterable, schema is sequence, missing is iterable, 3 is odd
9 is divisibleby 3, 1 is in numbers, 'a' is lower, false is sameas false, 0 is false, schema is not mapping
""".strip().split("\n")

STATEMENTS = [
    "a\n  {% if 1 %}\n b\n  {% endif %}\nc\n",
    "a  {%- if 1 -%}  b  {%+ endif +%}\n  {# note #}\n  {{ 1 }}  {{- 2 -}}\n c {#- x -#} d\r\ne",
    " {% raw %}\n{{ a }} {% if %}\n  {% endraw %}\n{{ {'a': {'b': '}}'}} }}",
    "{% for n in numbers if n > 0 %}{{ loop.index, loop.revindex0, loop.last, loop.previtem }}{% endfor %}",
    "{% for a, (b, c) in [[1, 'xy']] %}{{ a, b, c, loop.cycle(5, 6), loop.length }}{% endfor %}",
    "{% for a in [] %}{% else %}no{% endfor %}",
    "{% for n in range(9) %}{% if n == 1 %}{% continue %}{% elif n == 4 %}{% break %}{% endif %}{{ n }}{% endfor %}",
    "{% for n in [1] %}{% break %}{% else %}early{% endfor %}",
    "{% set a = 1 %}{% for n in [1, 2] %}{{ a }}{% set a = a + n %}{{ a }}{% endfor %}{{ a }}",
    "{% set s = namespace(n=0) %}{% for p in people %}{% set s.n = s.n + p.age %}{% endfor %}{{ s.n }}",
    "{% set a, b = 1, 2 %}{% set c | upper %}x{{ a }}{% endset %}{% with a = b %}{{ a }}{% endwith %}{{ a, c }}",
    "{% macro f(n, m=2) %}{{ n * m }}{{ f(n - 1, m=n) if n }}{% endmacro %}{{ f(3) }}",
    "{% filter trim %} a {% endfilter %}",
    "{% macro f() %}<{{ caller(1) }}>{% endmacro %}{% call(n) f() %}{{ n + 1 }}{% endcall %}",
]
FAILING = ["missing.a", "'a' + 1", "1 // 0", "numbers.append(1)", "1 < 'a'", "[] | select | length", "missing | tojson"]


def with_jinja2(source):
    def tojson(value, ensure_ascii=False, **style):
        return json.dumps(value, ensure_ascii=ensure_ascii, **style)

    sandbox = ImmutableSandboxedEnvironment(
        trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
    )
    sandbox.filters["tojson"] = tojson
    with warnings.catch_warnings(action="ignore"):
        return sandbox.from_string(source).render(messages=MESSAGES)


def run(source, folder, status):
    (folder / "template.jinja").write_bytes(source.encode())
    chosen = f"model.chat_template={folder}/template.jinja"
    return fettle("tokenize", TINY_LLAMA, "--chat", "--set", chosen, stdin=json.dumps(MESSAGES), status=status)


def with_fettle(source, folder):
    ids = json.loads(run(source, folder, 0).stdout)["ids"]
    return tokenizers.Tokenizer.from_file(str(TINY_LLAMA / "tokenizer.json")).decode(ids, skip_special_tokens=False)


@pytest.mark.parametrize("source", [f"{{{{ {line} }}}}" for line in EXPRESSIONS] + STATEMENTS)
def test_it_writes_what_jinja2_writes(source, tmp_path):
    assert with_fettle(PRELUDE + source, tmp_path) == with_jinja2(PRELUDE + source)


@pytest.mark.parametrize("expression", FAILING)
def test_it_fails_where_jinja2_fails(expression, tmp_path):
    source = f"{PRELUDE}{{{{ {expression} }}}}"
    with pytest.raises(Exception, match="."):
        with_jinja2(source)
    assert "template-refuses" in run(source, tmp_path, 2).stderr


def random_expression(draw, depth):
    if depth == 0:
        return draw.choice(["0", "2", "-3", "1.5", "'a b'", "''", "text", "numbers", "people[1]", "none", "true", "no"])
    a, b = (random_expression(draw, draw.randrange(depth)) for _ in range(2))
    sign = draw.choice(["+", "-", "*", "//", "~", "==", "<", ">=", "in", "not in", "and", "or"])
    change = draw.choice(["length", "string", "trim", "list", "tojson", "default(1)", "int", "upper", "first"])
    test = draw.choice(["defined", "string", "number", "not none", "iterable", "mapping"])
    forms = [
        f"{a} {sign} {b}",
        f"({a} {sign} {b})",
        f"{a} | {change}",
        f"({a} is {test})",
        f"({a})[{b}]",
        f"(({a}) ~ 1)[1:]",
    ]
    return draw.choice([*forms, f"({a} if {b} else 1)", f"(not {a})", f"[{a}, {b}]"])


def test_random_expressions(tmp_path):
    draw, sound = random.Random(5), []
    for _ in range(700):
        line = f"{{{{ {random_expression(draw, 4)} }}}}\n"
        try:
            with_jinja2(PRELUDE + line)
        except Exception:
            continue
        sound.append(line)
    assert len(sound) > 300
    source = PRELUDE + "\0".join(sound)
    ours, theirs = (text.split("\0") for text in (with_fettle(source, tmp_path), with_jinja2(source)))
    assert [row for row in zip(sound, ours, theirs, strict=True) if row[1] != row[2]] == []


def test_random_blanks_around_tags(tmp_path):
    draw = random.Random(6)

    def tag(opening, inside, closing):
        signs = ["", "", "-"] + ["+"] * (opening != "{{")
        blanks = "".join(draw.choices([" ", "\n", "\t", "x", "\r\n"], k=draw.randrange(4)))
        return f"{blanks}{opening}{draw.choice(signs)} {inside} {draw.choice(signs)}{closing}"

    kinds = [("{{", "1", "}}"), ("{#", "a", "#}"), ("{%", "set a = 1", "%}")]
    source = "".join(tag(*draw.choice(kinds)) for _ in range(500)) + "\n\n"
    assert with_fettle(source, tmp_path) == with_jinja2(source)


def test_a_template_that_cannot_be_used_is_refused_with_its_line(tmp_path):
    doubling = "{% set s = namespace(a='x') %}{% for i in range(99) %}{% set s.a = s.a ~ s.a %}{% endfor %}"
    for source, code, cause in [
        ("{% if %}", "template-invalid", "a value"),
        ("{% for a in b %}", "template-invalid", "endfor"),
        ("{% include 'other.jinja' %}", "template-unsupported", "the tag include"),
        ("{{ 'a' | wordwrap }}", "template-unsupported", "the filter wordwrap"),
        ("{% macro f() %}{{ f() }}{% endmacro %}{{ f() }}", "template-too-costly", "200 levels"),
        (doubling, "template-too-costly", "bytes of text"),
    ]:
        said = run("\n\n" + source, tmp_path, 2).stderr
        assert all(part in said for part in (code, cause, "line 3")), said
