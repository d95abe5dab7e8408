"""The server's page, in Debian's Chromium, against the real server. FETTLE_SCREENSHOTS names a folder for pictures."""

import contextlib
import json
import os
from pathlib import Path

import pytest
from programs import ROOT, fettle, json_lines, wait_until
from selenium import webdriver
from selenium.webdriver import Keys
from serving import Server

EXAMPLES = ROOT / "resources/example"
DECODER = {"model.name": ROOT / "tests/fixtures/tiny-llama", "training.samples": 0, "training.answered_rows": 0}
MARKUP = "<img src=x onerror=alert(1)> & <b>bold</b>"


class Page:
    def __init__(self, driver, server):
        self.driver, self.server = driver, server

    def __getitem__(self, name):
        return self.driver.find_element("id", name)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent)"
        return self.driver.execute_script(script, selector)

    def fill(self, name, text):
        """As if pasted, so that no answer to a part of the text is shown."""
        wait_until(self[name].is_displayed)
        self[name].send_keys(Keys.CONTROL, "a")
        self.driver.execute_cdp_cmd("Input.insertText", {"text": text})

    def scores(self):
        wait_until(lambda: self.texts(".bars .score"))
        return list(zip(self.texts(".bars .name"), map(float, self.texts(".bars .score")), strict=True))

    def send(self, text):
        self.fill("message", text)
        self["message"].send_keys(Keys.ENTER)
        wait_until(self["send"].is_displayed)

    def shoot(self, name):
        for scheme in ("dark", "light") if "FETTLE_SCREENSHOTS" in os.environ else ():
            features = [{"name": "prefers-color-scheme", "value": scheme}]
            self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
            self.driver.save_screenshot(Path(os.environ["FETTLE_SCREENSHOTS"]) / f"serve-{name}-{scheme}.png")


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    options = webdriver.ChromeOptions()
    options.binary_location = "/usr/bin/chromium"
    # No name resolves, so nothing leaves this machine. Chromium's sandbox does not start as root.
    flags = ["--headless", "--disable-gpu", "--disable-dev-shm-usage", "--disable-background-networking"]
    flags += ["--disable-component-update", "--disable-sync", "--no-first-run", "--no-proxy-server"]
    flags += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", *["--no-sandbox"] * (os.getuid() == 0)]
    for flag in [*flags, f"--user-data-dir={tmp_path_factory.mktemp('browser')}"]:
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    with webdriver.Chrome(options, webdriver.ChromeService("/usr/bin/chromedriver")) as driver:
        size = {"width": 1280, "height": 720, "deviceScaleFactor": 1, "mobile": False}
        driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
        yield driver


@pytest.fixture
def visit(browser):
    """Serves a run and opens its page. No script may fail on it, and no text may become an element."""

    @contextlib.contextmanager
    def open_page(folder, *flags, env=None):
        with Server(folder, *flags, env=env) as server:
            browser.get(server.url)
            page = Page(browser, server)
            yield page
            assert page.texts("img, b") == []
            assert [entry for entry in browser.get_log("browser") if entry["source"] != "network"] == []

    return open_page


def predicted(run, request, *flags):
    return json_lines(fettle("predict", run.folder, "-", *flags, stdin=json.dumps(request) + "\n").stdout)[0]


def close_to(scores):
    return [(name, pytest.approx(score, abs=6e-4)) for name, score in sorted(scores, key=lambda pair: -pair[1])]


def test_a_classifier_is_tried_with_a_token(make_run, visit, tmp_path):
    rows = [{"text": "my order is late", "label": MARKUP}, {"text": "I was charged twice", "label": "__proto__"}] * 8
    (tmp_path / "rows.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    run = make_run({"data.train": tmp_path / "rows.jsonl"}).train()
    with visit(run.folder, "--name", MARKUP, env={"FETTLE_SERVE_TOKEN": "a-token-for-this-test"}) as page:
        page.fill("token", "another")
        assert not page["error"].is_displayed()
        page["token"].send_keys(Keys.ENTER)
        wait_until(lambda: "did not accept" in page["error"].text)
        page.shoot("token")
        page.fill("token", "a-token-for-this-test")
        page["token"].send_keys(Keys.ENTER)
        page.fill("first", "my order is late")
        assert page.scores() == close_to(predicted(run, "my order is late")["scores"].items())
        assert page.texts(".verdict") == page.texts(".chosen .name") == page.texts("h1") == [MARKUP]
        assert not any(page[name].is_displayed() for name in ("second", "unlock", "error"))
        assert "token" not in page.driver.current_url
        page.shoot("labels")

        page.server.terminate()
        page.server.wait()
        page.fill("first", "I was charged twice")
        wait_until(lambda: "does not answer" in page["error"].text)
        assert page["result"].text == ""


@pytest.mark.slow
@pytest.mark.parametrize(
    "settings",
    [
        {"data.label": "topics"},
        {"data.label": "stars", "data.task": "regression"},
        {"data.label": "stars", "data.task": "single_label", "data.text": "review", "data.text_pair": "topics"},
    ],
    ids=["several-labels", "score", "pair"],
)
def test_other_classifiers(make_run, visit, settings, request):
    run = make_run({"data.train": EXAMPLES / "reviews.csv"} | settings).train()
    asked = {"text": "Cheap, but it came late"} | ({"text_pair": "price"} if "data.text_pair" in settings else {})
    expected = predicted(run, asked)
    with visit(run.folder) as page:
        page.fill("first", asked["text"])
        if "text_pair" in asked:
            wait_until(lambda: "second text" in page["result"].text)
            page.fill("second", asked["text_pair"])
        if settings.get("data.task") == "regression":
            shown = wait_until(lambda: page.texts(".verdict"))
            assert float(*shown) == pytest.approx(expected["prediction"], abs=6e-4)
        else:
            assert page.scores() == close_to(expected["scores"].items())
            chosen = expected["prediction"] if isinstance(expected["prediction"], list) else [expected["prediction"]]
            assert set(page.texts(".chosen .name")) == set(chosen)
        page.shoot(request.node.callspec.id)


@pytest.mark.slow
def test_entities_are_marked_where_they_stand(make_run, visit, tmp_path):
    text = "😀😀 <b>My</b> card was due\ntoday, and has still not arrived."
    spans = [
        [text.index(word), text.index(word) + len(word), label] for word, label in [("card", MARKUP), ("today", "date")]
    ]
    rows = tmp_path / "rows.jsonl"
    rows.write_text((json.dumps({"text": text, "spans": spans}) + "\n") * 8)
    run = make_run({"data.train": rows, "data.validation": rows, "training.max_steps": 60}).train()
    with visit(run.folder) as page:
        page.fill("first", text)
        assert {name for name, _ in page.scores()} == {f"card · {MARKUP}", "today · date"}
        assert page.texts(".text") == [text]
        assert page.texts("mark") == ["card", "today"]
        page.shoot("entities")


@pytest.mark.slow
@pytest.mark.parametrize("task", ["embedding", "reranking"])
def test_passages_are_ranked(make_run, visit, tmp_path, task):
    run = make_run({"data.train": EXAMPLES / "help.jsonl", "data.task": task, "training.max_steps": 5}).train()
    passages = ["Money goes back to the way you paid.", MARKUP, "Standard shipping takes three days."]
    (tmp_path / "corpus.jsonl").write_text("".join(json.dumps({"text": text}) + "\n" for text in passages))
    query = "bold shipping money"
    found = json.loads(fettle("retrieve", run.folder, tmp_path / "corpus.jsonl", query, "--json").stdout)["results"]
    with visit(run.folder) as page:
        page.fill("first", query)
        page.fill("second", "\n\n".join(passages))
        assert [name for name, _ in page.scores()] == [result["text"] for result in found]
        assert ("vector has 32 numbers" in page["result"].text) == (task == "embedding")
        page.shoot(task)


@pytest.mark.slow
def test_masks_are_filled(make_run, visit):
    run = make_run({"data.train": EXAMPLES / "articles.jsonl", "data.task": "language_modeling"}).train()
    expected = predicted(run, "[MASK] <b>order</b> is [MASK]")
    with visit(run.folder) as page:
        page.fill("first", "[MASK] <b>order</b> is ")
        page.scores()
        page["add-mask"].click()
        wait_until(lambda: len(page.scores()) == 10)
        assert page.texts(".text") == [expected["prediction"]]
        assert page.texts(".bars .name") == [guess["token"] for mask in expected["masks"] for guess in mask]
        page.shoot("masks")


@pytest.mark.slow
def test_a_chat_streams_and_remembers(make_run, visit):
    run = make_run(DECODER | {"data.train": EXAMPLES / "replies.jsonl", "training.max_steps": 60}).train()
    with visit(run.folder) as page:
        page.fill("most-tokens", "12")
        page.fill("system", "Be brief.")
        for text in ("Where is my order?", "<b>Thanks</b>"):
            page.send(text)
        turns = page.texts(".turn > p:first-child")
        assert turns[::2] == ["Where is my order?", "<b>Thanks</b>"]
        roles = ["system", "user", "assistant", "user"]
        messages = [{"role": role, "content": text} for role, text in zip(roles, ["Be brief.", *turns], strict=False)]
        assert turns[3] == predicted(run, {"messages": messages}, "--max-new-tokens", 12)["prediction"] != ""
        page.shoot("chat")

        page.send("far too long " * 2000)
        assert page["error"].is_displayed()
        assert page.texts(".turn > p:first-child") == turns
        assert page["message"].get_property("value").startswith("far too long")
        page["start-over"].click()
        assert page.texts(".turn") == []


@pytest.mark.slow
def test_a_text_is_continued_and_stopped(make_run, visit):
    run = make_run(DECODER | {"data.train": EXAMPLES / "articles.jsonl", "data.task": "language_modeling"}).train()
    with visit(run.folder) as page:
        page.fill("most-tokens", "12")
        page.send("Gift cards <b>")
        assert page.texts(".written") == [predicted(run, "Gift cards <b>", "--max-new-tokens", 12)["prediction"]]
        assert not page["system"].is_displayed()
        page.shoot("text")
        # In one go, so that Stop comes before the answer however quick the model is.
        page.driver.execute_script("for (const id of ['send', 'stop']) document.getElementById(id).click()")
        wait_until(page["send"].is_displayed)
        assert len(page.texts(".written")) == 1
        assert not page["error"].is_displayed()


@pytest.mark.slow
def test_picture_for_the_manual(visit):
    if "FETTLE_TOUR_RUN" not in os.environ:
        pytest.skip("FETTLE_TOUR_RUN names no run of the example")
    with visit(os.environ["FETTLE_TOUR_RUN"]) as page:
        page.fill("first", "I sent the jacket back two weeks ago and still have not got my money")
        assert page.scores()
        page.shoot("example")
