"""`fettle serve` under bad requests, at its limits, with failing workers and impatient clients, and when it stops."""

import gzip
import json
import os
import random
import re
import shutil
import signal
import subprocess

import numpy as np
import pytest
from decoders import TINY_LLAMA
from programs import EXAMPLE, is_alive, read_csv, refusal, wait_until
from safetensors.numpy import load_file, save_file
from serving import Server, answer_of, is_close

BODIES = [{"inputs": row["message"]} for row in read_csv(EXAMPLE)[:12]]
STORY = {"prompt": "my order", "max_tokens": 450, "temperature": 0.2, "seed": 1}


@pytest.fixture(scope="module")
def server(tiny_bert):
    limits = ["--max-body-bytes", 100_000, "--max-client-batch-size", 4, "--max-concurrent-requests", len(BODIES)]
    with Server(tiny_bert, *limits) as running:
        yield running


@pytest.fixture(scope="module")
def alone(server):
    return [(200, server.post("/answer", body)) for body in BODIES]


def all_right(connections, alone):
    return is_close([list(answer_of(each)) for each in connections], [list(each) for each in alone[: len(connections)]])


def test_requests_share_a_batch_until_the_server_is_full(server, alone):
    before = server.metric("batches_total")
    with server.frozen():
        first = server.pile_up("/answer", BODIES[:-1])
        assert server.refusal("/answer", {"inputs": ["late", 3]}) == (400, "parameter-invalid")
        last = server.pile_up("/answer", BODIES[-1:])
        response = server.start_request("/answer", BODIES[0]).getresponse()
        assert (response.status, response.getheader("Retry-After")) == (429, "1")
        assert json.load(response)["code"] == "server-busy"
        assert server.ask("/health")[0] == 200
    assert all_right(first + last, alone)
    assert server.metric("batches_total") - before <= 3


def test_a_waiting_request_leaves_with_its_client(server):
    with server.frozen():
        for connection in server.pile_up("/predict", BODIES[:3]):
            connection.close()
        wait_until(lambda: server.metric('requests_total{route="/predict",status="499"}') == 3)
        assert server.metric("active_requests") == 0


@pytest.mark.parametrize(
    ("body", "status", "code", "cause"),
    [
        (b'{"inputs": "late",}', 400, "json-invalid", "line 1, column 19"),
        (b"", 400, "json-invalid", "end of input"),
        (b'{"inputs": "caf\xe9"}', 400, "json-invalid", "UTF-8"),
        (b'{"inputs": "\\ud83d"}', 400, "json-invalid", "surrogate"),
        (b'{"inputs": "a"}\0 more', 400, "json-invalid", "zero byte"),
        (b"[" * 9999, 400, "json-too-deep", "64"),
        (["late"], 400, "parameter-invalid", "JSON object"),
        ({"text": "late"}, 400, "parameter-invalid", '"inputs" must be'),
        ({"inputs": []}, 400, "parameter-invalid", '"inputs" must be'),
        ({"inputs": "late", "raw_scores": "yes"}, 400, "parameter-invalid", "true or false"),
        ({"inputs": "late", "raw_score": True}, 400, "parameter-unsupported", "raw_score"),
        ({"inputs": "late", "truncation_direction": "Left"}, 400, "parameter-unsupported", "truncation_direction"),
        ({"inputs": [["late"]] * 5}, 413, "inputs-too-many", "limit is 4"),
        (b"{" + b'"":0,' * 10_001, 413, "fields-too-many", "10"),
        ({"inputs": "late " * 1_000_000}, 413, "body-too-large", "100"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_body_is_refused_with_its_cause(server, body, status, code, cause):
    got, answer = server.ask("/predict", body)
    assert (got, answer["code"]) == (status, code)
    assert cause in answer["error"]


def test_a_body_may_come_in_chunks_or_packed_but_not_beyond_the_limit(server, alone):
    small, large = json.dumps(BODIES[0]).encode(), json.dumps({"inputs": "late " * 30_000}).encode()
    packed = {"Content-Encoding": "gzip"}
    assert server.ask("/answer", iter([small[:9], small[9:]])) == alone[0]
    assert server.ask("/answer", gzip.compress(small), packed) == alone[0]
    assert server.ask("/answer", small, {"Range": "bytes=0-3", "Accept-Encoding": "br, gzip"}) == alone[0]
    assert server.refusal("/answer", iter([large])) == (413, "body-too-large")
    assert server.refusal("/answer", gzip.compress(large), packed) == (413, "body-too-large")


def test_what_is_no_request_for_a_route(server):
    assert server.refusal("/predict") == (405, "method-wrong")
    assert server.refusal("/health", b"{}", method="DELETE") == (405, "method-wrong")
    assert server.refusal("/" + "x" * 8000, b"{}") == (404, "route-unknown")
    assert server.refusal("/predict", b"{}", {"Content-Length": "two"}) == (400, "http-invalid")
    assert server.refusal("/info", headers={f"X-{i}": "x" * 999 for i in range(90)}) == (400, "http-invalid")
    assert server.ask("/health", headers={"Range": "bytes=" + "-," * 4000 + "-"})[0] in (200, 400)
    assert b"http-invalid" in server.exchange(b"hello\r\n\r\n")


def test_damaged_requests_get_an_answer_or_a_refusal(server):
    generator = random.Random(0)
    whole = json.dumps({"inputs": [["a", "b"], {"text": "c"}], "parameters": {"top_k": 2, "truncate": False}})
    parts, others = re.findall(r'"\w*"|\w+|\S', whole), ["null", "[]", "{}", "-1", "1e99", '""', "true", ",", '"top_k"']
    statuses = set()
    for _ in range(300):
        changed = [generator.choice(others) if generator.random() < 0.04 else part for part in parts]
        statuses.add(server.ask("/", " ".join(changed).encode())[0])
    assert statuses == {200, 400}


def test_foreign_web_pages_are_refused(server):
    own = f"localhost:{server.port}"
    assert server.ask("/predict", BODIES[0], {"Host": own, "Origin": f"http://{own}"})[0] == 200
    assert server.ask("/info", headers={"Host": "[::1]:9"})[0] == 200
    for headers in (
        {"Origin": "https://example.org"},
        {"Origin": "null"},
        {"Host": own, "Origin": "http://localhost:1"},
        {"Host": "example.org", "Origin": "http://example.org"},
        {"Host": "127.0.0.1.example.org"},
    ):
        assert server.refusal("/predict", BODIES[0], headers) == (403, "origin-refused")
    inner = b"GET /info HTTP/1.1\r\n\r\n"
    head = b"POST /predict HTTP/1.1\r\nOrigin: null\r\nContent-Length: %d\r\n\r\n" % len(inner)
    assert re.findall(rb"HTTP/1.1 (\d+)", server.exchange(head + inner)) == [b"403"]


def test_the_page_may_run_only_its_own_script(server):
    policy = server.start_request("/").getresponse().getheader("Content-Security-Policy")
    assert policy.startswith("default-src 'none'; script-src 'sha256-")
    assert "unsafe" not in policy


def test_metrics_have_the_form_that_prometheus_reads(server, alone):
    from prometheus_client.parser import text_string_to_metric_families

    families = {family.name: family for family in text_string_to_metric_families(server.ask("/metrics")[1])}
    times = [sample for sample in families["fettle_request_seconds"].samples if sample.labels["route"] == "/answer"]
    counts = [sample.value for sample in families["fettle_requests"].samples if sample.labels["route"] == "/answer"]
    buckets = [sample.value for sample in times if sample.name.endswith("_bucket")]
    assert buckets == sorted(buckets)
    assert buckets[-1] == sum(counts) >= len(alone)


def test_a_server_that_cannot_start(server, tiny_bert, tmp_path):
    def refused(*flags):
        return refusal("serve", tiny_bert, "--port", server.port, *flags, env={"FETTLE_SERVE_TOKEN": ""})

    (tmp_path / "token").write_text("\n")
    assert refused() == ["port-unavailable"]
    assert refused("--bind", "0.0.0.0") == ["server-token-needed"]
    assert refused("--bind", "my-laptop") == ["address-invalid"]
    assert refused("--token-file", tmp_path / "token") == ["server-token-invalid"]


def test_a_token_guards_all_but_health_and_the_page(tiny_bert, tmp_path):
    (tmp_path / "token").write_text("right-token\n")
    (tmp_path / "scratch").mkdir()
    with Server(tiny_bert, "--token-file", tmp_path / "token", env={"TMPDIR": str(tmp_path / "scratch")}) as server:
        assert server.ask("/health")[0] == server.ask("/")[0] == 200
        for path, body in (("/predict", BODIES[0]), ("/", BODIES[0]), ("/metrics", None), ("/v1/models", None)):
            for wrong in ({}, {"Authorization": "Bearer right"}, {"Authorization": "right-token"}):
                assert server.refusal(path, body, wrong) == (401, "server-token-wrong")
            assert server.ask(path, body, {"Authorization": "Bearer right-token", "Host": "proxy.example"})[0] == 200
        worker = server.worker()
    assert (server.returncode, is_alive(worker), list((tmp_path / "scratch").iterdir())) == (0, False, [])


def is_closed(server):
    try:
        server.ask("/health")
    except ConnectionError:
        return True
    return False


def test_neither_a_killed_worker_nor_a_stop_loses_a_request(tiny_bert, alone, tmp_path):
    with Server(tiny_bert, stderr=subprocess.PIPE, env={"TMPDIR": str(tmp_path)}) as server:
        idle = server.start_request("/health")
        idle.getresponse().read()
        with server.frozen() as worker:
            waiting = server.pile_up("/answer", BODIES)
            server.terminate()
            wait_until(lambda: is_closed(server))
            os.kill(worker, signal.SIGKILL)
        assert all_right(waiting, alone)
        assert server.wait() == 0
        assert "worker-restarted" in re.findall(r"\[(.*)\]", server.stderr.read().decode())


@pytest.fixture(scope="module")
def writer(tmp_path_factory):
    with Server(TINY_LLAMA, env={"TMPDIR": str(tmp_path_factory.mktemp("scratch"))}) as running:
        yield running


def streamed_text(lines):
    *events, last = (line.removeprefix(b"data: ") for line in lines if line.strip())
    assert last.strip() == b"[DONE]"
    return "".join(json.loads(event)["choices"][0]["text"] for event in events)


@pytest.mark.parametrize("stream", [False, True])
def test_a_client_that_hangs_up_ends_its_generation(writer, stream):
    cancelled, tokens = writer.metric("cancelled_generations_total"), writer.metric("generated_tokens_total")
    with writer.frozen():
        [connection] = writer.pile_up("/v1/completions", [{"prompt": "my order", "max_tokens": 450, "stream": stream}])
        wait_until(lambda: writer.metric("active_generations") == 1)
        connection.close()
        wait_until(lambda: writer.metric("cancelled_generations_total") == cancelled + 1)
    wait_until(lambda: writer.metric("active_generations") == 0)
    assert writer.metric("generated_tokens_total") - tokens < 450


def test_a_stream_goes_on_after_its_worker_is_killed(writer):
    wanted, worker = writer.post("/v1/completions", STORY)["choices"][0]["text"], writer.worker()
    response = writer.start_request("/v1/completions", STORY | {"stream": True}).getresponse()
    first = response.readline()
    os.kill(worker, signal.SIGKILL)
    assert streamed_text([first, *response]) == wanted
    wait_until(lambda: writer.metric("worker_restarts_total") == writer.metric("worker_up") == 1)


@pytest.mark.slow
@pytest.mark.parametrize("signals", [1, 2])
def test_a_stop_finishes_a_stream_and_a_second_gives_it_up(writer, signals):
    with Server(TINY_LLAMA) as server:
        with server.frozen():
            [connection] = server.pile_up("/v1/completions", [STORY | {"stream": True}])
            server.send_signal(signal.SIGINT)
            wait_until(lambda: is_closed(server))
            if signals == 2:
                server.send_signal(signal.SIGINT)
                assert server.wait() == 3
                assert b"[DONE]" not in connection.getresponse().read()
                return
        assert streamed_text(connection.getresponse()) == writer.post("/v1/completions", STORY)["choices"][0]["text"]
        assert server.wait() == 0


@pytest.mark.slow
def test_a_model_that_cannot_be_loaded_again_until_it_is_back(tiny_bert, alone, tmp_path):
    model = shutil.copytree(tiny_bert, tmp_path / "model")
    with Server(model, env={"TMPDIR": str(tmp_path)}, stderr=subprocess.PIPE) as server:
        with server.frozen() as worker:
            [waiting] = server.pile_up("/answer", BODIES[:1])
            model.rename(tmp_path / "away")
            os.kill(worker, signal.SIGKILL)
        assert answer_of(waiting)[0] == 503
        assert server.refusal("/health") == server.refusal("/answer", BODIES[0]) == (503, "model-unavailable")
        (tmp_path / "away").rename(model)
        wait_until(lambda: server.ask("/health")[0] == 200)
        assert server.ask("/answer", BODIES[0]) == alone[0]

        (model / "model.safetensors").touch()
        os.kill(server.worker(), signal.SIGKILL)
        assert server.refusal("/answer", BODIES[0]) == (503, "model-unavailable")
        server.terminate()
        assert "served-model-replaced" in server.stderr.read().decode()


@pytest.mark.slow
def test_a_request_that_the_worker_dies_of_spoils_no_other(tiny_bert, tmp_path):
    """A layer's 65,536 activations for each of 8,192 tokens take 2 GiB, which is all that the worker may have."""
    model, grown = shutil.copytree(tiny_bert, tmp_path / "model"), {64: 65_536, 322: 8192}
    config = json.loads((model / "config.json").read_text())
    (model / "config.json").write_text(
        json.dumps(config | {"intermediate_size": 65_536, "max_position_embeddings": 8192})
    )
    weights = load_file(model / "model.safetensors")
    save_file(
        {k: np.resize(w, [grown.get(n, n) for n in w.shape]) for k, w in weights.items()}, model / "model.safetensors"
    )
    with Server(
        model, "--device", "cpu", prefix=["prlimit", f"--data={2 << 30}"], env={"TMPDIR": str(tmp_path)}
    ) as server:
        alone = [(200, server.post("/answer", body)) for body in BODIES[:4]]
        with server.frozen():
            before = server.pile_up("/answer", BODIES[:2])
            [large] = server.pile_up("/answer", [{"inputs": "," * 8190}])
            after = server.pile_up("/answer", BODIES[2:4])
        assert all_right(before + after, alone)
        status, answer = answer_of(large)
        assert (status, answer["code"]) == (500, "model-failed")
